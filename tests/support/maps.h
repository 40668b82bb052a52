#pragma once

#include "core/formats/problems/problem.h"
#include "core/generate/dice.h"
#include "core/puzzles/level.h"
#include "core/puzzles/puzzle_list.h"
#include "core/puzzles/route.h"

namespace gridwave::testing {

/// The first map of a text.
Level levelOf(std::string_view text);

/// All the maps of an input in a problem's form.
std::vector<Level> casesIn(std::string_view input, const std::shared_ptr<const Problem>& problem);

/// A document of one map, from rows joined by "/" and lines such as "moves 8\n".
std::string documentOf(const std::string& puzzle, std::string sketch, const std::string& lines);

inline std::string dungeonOf(const std::string& sketch, const std::string& settings = {})
{
    return documentOf("dungeon", sketch, settings);
}

inline std::string bridgesOf(const std::string& sketch, const std::string& links = {})
{
    return documentOf("bridges", sketch, links);
}

/// A map's rows in our own alphabet, joined by "/".
std::string sketchOf(const Level& level);

/// A finished map, which may or may not have a route.
Level randomLevel(const Puzzle& puzzle, Dice& dice, int maxSide = 9);
Level randomLevel(const Puzzle& puzzle, Dice& dice, int rows, int columns);

/// Those that have a map.
std::span<const Puzzle* const> mapPuzzles();
/// The block, the stairs and the maze, which have one start, one target and no costs or memory.
std::span<const Puzzle* const> firstPuzzles();

/// Calls `check` with so many seeded maps of each puzzle, until it fails.
void forRandomLevels(int count, const std::function<void(const Level&)>& check, int maxSide = 9,
                     std::span<const Puzzle* const> puzzles = mapPuzzles());

/// Whether its moves lead from a start to the goal, by the rules.
bool replays(const Route& route, const Level& level);
/// -1 for no route, as the naive solver has it.
int costOf(const std::optional<Route>& route, const Level& level);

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
