#pragma once

#include "core/puzzles/puzzle.h"

#include <QString>

class QWidget;

namespace gridwave {

/// Asks what worksheets and where, writes them, and offers to open them.
void offerWorksheets(QWidget* parent, const Puzzle& suggested, const QString& folder);

} // namespace gridwave
