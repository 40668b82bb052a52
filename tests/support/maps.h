#pragma once

#include "core/generate/dice.h"
#include "core/puzzles/level.h"

namespace gridwave::testing {

/// The first map of a text.
Level levelOf(std::string_view text);

/// A map's rows in our own alphabet, joined by "/".
std::string sketchOf(const Level& level);

/// A finished map, which may or may not have a route.
Level randomLevel(const Puzzle& puzzle, Dice& dice, int maxSide = 9);
Level randomLevel(const Puzzle& puzzle, Dice& dice, int rows, int columns);

/// Calls `check` with so many seeded maps of each puzzle, until it fails.
void forRandomLevels(int count, const std::function<void(const Level&)>& check, int maxSide = 9);

/// On the way is a fragile tile that the block must not stand on.
constexpr std::string_view blockText = "4 7\n"
                                       "#######\n"
                                       "#X..E.#\n"
                                       "#.E.O.#\n"
                                       "##....#\n";

/// Needs one wait.
constexpr std::string_view stairsText = "3 5\n"
                                        "S.-.*\n"
                                        "***|*\n"
                                        "T...*\n";

constexpr std::string_view mazeText = "3 4\n"
                                      "S#.T\n"
                                      ".#.#\n"
                                      "...#\n";

} // namespace gridwave::testing
