#pragma once

#include "core/puzzles/puzzle.h"

namespace gridwave {

/// What takes a scan of a whole map to find, for those who need it again and again.
struct Landmarks {
    std::optional<State> start{};
    std::optional<Cell> target{};
    Area used{}; ///< See `usedArea`.

    static Landmarks of(const Puzzle& puzzle, const Map& map)
    {
        const std::vector<Cell> targets = map.find(Tile::Target, 1);
        return {puzzle.startOf(map), targets.empty() ? std::nullopt : std::optional(targets[0]),
                usedArea(map)};
    }
};

} // namespace gridwave
