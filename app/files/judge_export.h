#pragma once

#include "app/files/saver.h"

namespace gridwave {

/// Writes a document's maps as judge text, and beside it the answers.
void exportForJudge(QWidget* window, const Levels& levels, Saver& saver);

} // namespace gridwave
