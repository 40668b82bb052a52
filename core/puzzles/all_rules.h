#pragma once

#include "core/games/block/block.h"
#include "core/games/bridges/bridges.h"
#include "core/games/dungeon/dungeon.h"
#include "core/games/eight/eight.h"
#include "core/games/graph/graph.h"
#include "core/games/jugs/jugs.h"
#include "core/games/maze/maze.h"
#include "core/games/numberline/numberline.h"
#include "core/games/stairs/stairs.h"

#include <algorithm>
#include <map>

namespace gridwave {

/// The one list of puzzles. Gives `make`, a template over a rules type, each in turn.
template <typename Make>
auto forAllRules(Make make)
{
    return std::array{
        make.template operator()<BlockRules>(),   make.template operator()<StairsRules>(),
        make.template operator()<MazeRules>(),    make.template operator()<DungeonRules>(),
        make.template operator()<BridgesRules>(), make.template operator()<GraphRules>(),
        make.template operator()<JugsRules>(),    make.template operator()<NumberLineRules>(),
        make.template operator()<EightRules>(),
    };
}

/// Lets a program bring a puzzle that is not in the list. Only before its threads start.
void addPuzzle(const Puzzle& puzzle);

/// One `Part::of<R>()` for each puzzle, by its name. A listed puzzle that lacks one does not link.
template <typename Part>
auto& partsByName()
{
    static auto parts = [] {
        auto listed =
            forAllRules([]<Rules R> { return std::pair(R::facts.name, Part::template of<R>()); });
        return std::map(std::move_iterator(listed.begin()), std::move_iterator(listed.end()));
    }();
    return parts;
}

} // namespace gridwave
