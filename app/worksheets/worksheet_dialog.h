#pragma once

#include "core/puzzles/puzzle.h"

#include <QString>

class QWidget;

namespace gridwave {

/// Asks what worksheets and where, and writes them. Gives the path, or an empty one.
QString makeWorksheets(QWidget* parent, const Puzzle& suggested, const QString& folder);

} // namespace gridwave
