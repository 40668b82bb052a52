#pragma once

#include "core/generate/dice.h"
#include "core/puzzles/puzzle.h"

namespace gridwave {

/// Corridors have a few loops, and a perfect maze has exactly one way between any two cells.
enum class Style : std::uint8_t { Corridors, Rooms, Scattered, Perfect };

/// Whether the puzzle's mover can turn a corner in a perfect maze, whose passages are one cell
/// wide.
bool fitsPerfectMaze(const Puzzle& puzzle);
/// Whether the cells that are not blocked hang together, without a loop.
bool isPerfectMaze(const Map& map);

/// The part of a map that is inside the border, if the puzzle's judge wants one.
Area innerArea(const Puzzle& puzzle, Area map);

/// A map with neither start nor target that keeps the judge's promises. Its size counts the border.
Map randomTerrain(const Puzzle& puzzle, Area size, Style style, Dice& dice);

/// One corridor that winds from top to bottom: a long route on a map of any size.
Map windingTerrain(const Puzzle& puzzle, Area size, int corridorWidth);

/// Any tile but the start and the target.
Tile randomTile(const Puzzle& puzzle, Dice& dice);

/// Paints a cell, unless it holds a mark or that would break a promise of the judge's.
bool tryToPaint(const Puzzle& puzzle, Map& map, Cell cell, Tile tile);

/// Moves the start, or places it. False, with nothing changed, if it does not fit there.
bool tryToStartAt(const Puzzle& puzzle, Map& map, State start);

} // namespace gridwave
