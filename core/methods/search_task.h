#pragma once

#include "core/puzzles/puzzle.h"

#include <limits>

namespace gridwave {

/// What a method is asked to search. The map must outlive the history that it gives.
struct SearchTask {
    const Puzzle& puzzle;
    const Map& map;
    std::vector<State> starts;
    Extent extent = Extent::ToTarget;
    IsCancelled isCancelled{};
    /// A search that reaches more states than this is not recorded, and does not go past its goal.
    Rank mostRecorded = std::numeric_limits<Rank>::max();

    StateSpace space() const { return {map.area(), puzzle.planeCount()}; }
};

/// A puzzle's estimate on one map, which is for the nearest of its targets.
class Estimator {
public:
    Estimator(const Puzzle& puzzle, const Map& map)
        : puzzle_(puzzle), targets_(map.find(Tile::Target, std::numeric_limits<std::size_t>::max()))
    {
    }

    const std::vector<Cell>& targets() const { return targets_; }

    int of(State state) const
    {
        int least = targets_.empty() ? 0 : std::numeric_limits<int>::max();
        for (const Cell target : targets_)
            least = std::min(least, puzzle_.estimateTo(state, target));
        return least;
    }

private:
    const Puzzle& puzzle_;
    std::vector<Cell> targets_;
};

} // namespace gridwave
