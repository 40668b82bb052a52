#pragma once

#include "core/puzzles/puzzle_list.h"

namespace gridwave {

/// Whether its answer is a count of moves from one start, over poses alone. The generator, the
/// gallery of mistakes, the checker and the worksheets take that for granted.
inline bool isPlain(const Puzzle& puzzle)
{
    return !puzzle.hasCosts() && !puzzle.hasManyEnds() && puzzle.memoryCount() == 1;
}

inline std::vector<const Puzzle*> plainPuzzles()
{
    std::vector puzzles(allPuzzles().begin(), allPuzzles().end());
    std::erase_if(puzzles, [](const Puzzle* puzzle) { return !isPlain(*puzzle); });
    return puzzles;
}

} // namespace gridwave
