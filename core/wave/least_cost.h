#pragma once

#include "core/methods/method.h"
#include "core/wave/fewest_moves.h"

namespace gridwave {

/// What `fewestMoves` gives, for any starts and with a way to cancel, which gives nothing.
std::optional<int> leastCost(const SearchTask& task,
                             Instructions instructions = Instructions::Fastest);

/// The same from the starts of a finished map.
inline std::optional<int> leastCost(const Level& level, const IsCancelled& isCancelled)
{
    return leastCost({*level.puzzle, level.map, level.puzzle->startsOf(level.map), Extent::ToTarget,
                      isCancelled});
}

} // namespace gridwave
