#pragma once

#include "core/formats/layouts/cells.h"
#include "core/formats/layouts/numbers.h"

namespace gridwave {

// A blank may be a cell, a gap between cells, or a margin. An editor may have trimmed blank cells.

/// Whether there are blanks inside the rows, other than between all cells alike.
bool hasBlankCells(const Grid& grid);

/// The ways that make sense, the likeliest first. There is always one, though it may be damaged.
std::vector<Cells> waysToRead(const Grid& grid, const Meaning& meaning, Blanks said);

/// The way that has this size, if any.
std::optional<Cells> wayOfSize(const Grid& grid, const Meaning& meaning, const Announcement& size);

} // namespace gridwave
