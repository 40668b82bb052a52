#pragma once

#include "core/generate/dice.h"
#include "core/puzzles/level.h"

namespace gridwave {

constexpr int mostStudents = 500;
/// What makes worksheets equally hard: each has this answer, and on each the target is the last of
/// this many states to join the queue.
constexpr int worksheetMoves = 7;
constexpr int worksheetStates = 20;

/// All different. Where the puzzle has mistakes of its own, each map exposes one.
std::vector<Level> worksheetMaps(const Puzzle& puzzle, int count, Seed seed);

} // namespace gridwave
