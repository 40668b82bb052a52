#pragma once

#include "app/window/menus.h"

namespace gridwave {

/// Writes the document as judge text, and beside it the answers.
void exportForJudge(const Parts& parts);

} // namespace gridwave
