#pragma once

#include "core/puzzles/block.h"
#include "core/puzzles/maze.h"
#include "core/puzzles/stairs.h"

#include <algorithm>

namespace gridwave {

/// The one list of puzzles. Gives `make`, a template over a rules type, each in turn.
template <typename Make>
auto forAllRules(Make make)
{
    return std::array{
        make.template operator()<BlockRules>(),
        make.template operator()<StairsRules>(),
        make.template operator()<MazeRules>(),
    };
}

/// `Part::of<R>()` for a puzzle's rules. A puzzle that lacks one does not link.
template <typename Part>
const Part& partOf(const Puzzle& puzzle)
{
    static const auto parts =
        forAllRules([]<Rules R> { return std::pair(R::facts.name, Part::template of<R>()); });
    return *std::ranges::find_if(parts, [&](const auto& part) {
                return part.first == puzzle.name();
            })->second;
}

} // namespace gridwave
