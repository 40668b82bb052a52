#pragma once

#include "core/puzzles/puzzle_list.h"

namespace gridwave {

/// Whether the generator, the gallery of mistakes, the checker, the exercises and the worksheets
/// take it. A puzzle asks for them all by having a letter for its class codes.
inline bool isTaught(const Puzzle& puzzle)
{
    return puzzle.codeLetter().has_value();
}

inline std::vector<const Puzzle*> taughtPuzzles()
{
    std::vector puzzles(allPuzzles().begin(), allPuzzles().end());
    std::erase_if(puzzles, [](const Puzzle* puzzle) { return !isTaught(*puzzle); });
    return puzzles;
}

} // namespace gridwave
