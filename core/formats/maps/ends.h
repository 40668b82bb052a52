#pragma once

#include "core/formats/grids/grid.h"
#include "core/formats/legends/dialect.h"
#include "core/puzzles/level.h"

namespace gridwave {

// The start and the target of a map that does not mark them.

/// Puts a mark on a cell, and floor wherever the map had that mark.
void moveEnd(Map& map, Tile mark, Cell cell);

/// Places the ends that a legend gives. Throws at `place` if one is not on the floor.
void placeEnds(Map& map, const Puzzle& puzzle, const Legend& legend, const Diagnostic& place);
/// A maze that has been given other moves or another goal becomes the puzzle that has the choice.
void fitPuzzleToSettings(Level& level);

/// Whether the map's edge is wall, but for a door or two.
bool isWalledIn(const Map& map);

/// Marks the missing ends if the border has just as many gaps. Gives whether it did.
bool markGapsAsEnds(Map& map);

/// The first fault in a map's start or target, placed among its rows. Its second value is the
/// options that would mend it. The dialect gives the symbols that it speaks of.
std::optional<Diagnostic> faultInEnds(const Level& level, std::span<const Row> rows,
                                      const Dialect& dialect);

} // namespace gridwave
