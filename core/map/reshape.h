#pragma once

#include "core/map/map.h"

#include <array>

namespace gridwave {

/// What each tile becomes under a quarter turn of the map.
using TileTurns = std::array<Tile, maxTileCount>;

constexpr TileTurns noTileTurns{Tile::Blocked, Tile::Floor, Tile::Start, Tile::Target,
                                ownTile(0),    ownTile(1),  ownTile(2),  ownTile(3)};

/// The part of the map under `frame`, with `fill` where the frame reaches past it. This one
/// function copies, crops and resizes.
Map reframed(const Map& map, Area frame, Tile fill);

enum class Turn : std::uint8_t { Clockwise, Anticlockwise, MirrorLeftRight, MirrorTopBottom };

Map turned(const Map& map, Turn turn, const TileTurns& quarterTurns);
Turn inverseOf(Turn turn);

/// The smallest area that holds every tile that is not blocked; the whole map if there is none.
Area usedArea(const Map& map);

} // namespace gridwave
