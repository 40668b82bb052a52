#pragma once

#include "core/methods/method.h"
#include "core/wave/fewest_moves.h"

namespace gridwave {

/// What `fewestMoves` gives, for any starts and with a way to cancel, which gives nothing.
std::optional<int> leastCost(const SearchTask& task,
                             Instructions instructions = Instructions::Fastest);

/// The route that the puzzle's own method finds. Nothing if there is none, or if cancelled.
std::optional<Route> bestRoute(const SearchTask& task,
                               Instructions instructions = Instructions::Fastest);

/// The least cost from the starts of a finished map.
inline std::optional<int> leastCost(const Level& level, const IsCancelled& isCancelled)
{
    return leastCost({*level.puzzle, level.map, level.puzzle->startsOf(level.map), Extent::ToTarget,
                      isCancelled});
}

} // namespace gridwave
