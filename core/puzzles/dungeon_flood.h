#pragma once

#include "core/puzzles/dungeon.h"

namespace gridwave {

// The dungeon's search for when no route is needed. It keeps no history, so it is several times
// quicker than a method. Both functions take a maze too, and may throw `TooManyStates`.

/// To the map's goal, which must not be "everywhere". Nothing if there is no route, or if
/// cancelled.
std::optional<int> leastCostInDungeon(const Map& map, std::span<const State> starts,
                                      const IsCancelled& isCancelled = {});

/// The least cost from the map's starts to each cell, with any keys.
struct CellDistances {
    static constexpr int unreached = -1;

    int columns = 0;
    std::vector<int> inReadingOrder{};
    std::optional<Cell> farthest{}; ///< The last to be reached, if all are that are no wall.

    int at(Cell cell) const
    {
        const int place = cell.row * columns + cell.column;
        return inReadingOrder[static_cast<std::size_t>(place)];
    }
};

CellDistances distancesInDungeon(const Map& map, const IsCancelled& isCancelled = {});

} // namespace gridwave
