#pragma once

#include "core/puzzles/level.h"
#include "core/puzzles/maze.h"

namespace gridwave::testing {

/// A maze in which each move has a cost of its own, so that cheaper ways turn up late.
template <int Least, int Most>
class TollRoads : public MazeRules {
public:
    using MazeRules::MazeRules;

    static int costOf(State from, State to)
    {
        const int mix = from.cell.row * 7 + from.cell.column * 3 + to.cell.row * to.cell.column
            + to.cell.column;
        return Least + mix % (Most - Least + 1);
    }
    static int highestCost() { return Most; }
    static int estimateTo(State from, Cell target)
    {
        return Least * MazeRules::estimateTo(from, target);
    }

    static Level on(const Map& map)
    {
        static const PuzzleOf<TollRoads> puzzle;
        return {&puzzle, map};
    }
};

} // namespace gridwave::testing
