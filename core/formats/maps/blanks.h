#pragma once

#include "core/formats/grids/numbers.h"
#include "core/formats/maps/cells.h"

namespace gridwave {

// A blank may be a cell, a gap between cells, or a margin. An editor may have trimmed blank cells.

/// The ways that make sense, the likeliest first. There is always one, though it may be damaged.
std::vector<Cells> waysToRead(const Grid& grid, const Meaning& meaning, Blanks said);

/// The way that has this size, if any.
std::optional<Cells> wayOfSize(const Grid& grid, const Meaning& meaning, const Announcement& size);

} // namespace gridwave
