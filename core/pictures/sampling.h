#pragma once

#include "core/pictures/lattice.h"

namespace gridwave {

/// Lays two lattices over an area, out to the lines nearest its sides, and reads each cell.
///
/// If they have a thickness, their lines are cells too. Gives nothing beyond `maxMapSide`.
std::optional<TracedMap> sampleCells(const WallPixels& walls, Area area, const Lattice& columns,
                                     const Lattice& rows);

} // namespace gridwave
