#pragma once

#include "core/formats/rows.h"

namespace gridwave {

// Turns the lines of one map into tiles.

/// Throws at the first stray character or row of the wrong length.
Map mapOf(Rows& rows, const Dialect& dialect);

/// Throws unless the map has exactly one start and one target.
void requireFinished(const Map& map, const Rows& rows, const Dialect& dialect);

} // namespace gridwave
