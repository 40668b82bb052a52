#include "core/map/lifted.h"

#include "core/map/reshape.h"

#include <limits>

namespace gridwave {

Lifted::Lifted(const Map& map, Area area, Map lyingBeneath)
    : origin(area), piece(reframed(map, area, Tile::Blocked)), beneath(std::move(lyingBeneath)),
      covered(area.rows, area.columns)
{
    // A mark that leaves with the piece must not stay behind as well.
    for (const Tile mark : {Tile::Start, Tile::Target}) {
        if (piece.find(mark, 1).empty())
            continue;
        for (const Cell cell : beneath.find(mark, std::numeric_limits<std::size_t>::max()))
            beneath.set(cell, Tile::Floor);
    }
}

} // namespace gridwave
