#pragma once

#include "core/puzzles/level.h"
#include "core/wave/fewest_moves.h"

#include <functional>

namespace gridwave {

/// How maps of one kind are made and changed, for `levelNear`.
struct Breeding {
    std::function<std::optional<Level>(int tries)> fresh;
    std::function<void(Level&, bool isFresh)> change;
    std::function<bool(const Level&)> isAllowed;
};

/// Takes the best of a few fresh maps, and then keeps each change that leaves its answer no farther
/// from `wanted`. Gives the nearest that it has come by the time `mayGoOn` says no.
inline std::optional<Level> levelNear(int wanted, const Breeding& breeding,
                                      const std::function<bool()>& mayGoOn)
{
    constexpr int freshStarts = 20;
    std::optional<Level> best;
    int leastMiss = std::numeric_limits<int>::max();
    for (int tries = 0; leastMiss > 0 && (mayGoOn() || (!best && tries < freshStarts)); ++tries) {
        const bool isFresh = tries < freshStarts || !best;
        std::optional<Level> level = isFresh ? breeding.fresh(tries) : best;
        if (!level)
            continue;
        breeding.change(*level, isFresh);
        const std::optional<int> answer = answerOf(*level);
        if (answer && std::abs(*answer - wanted) <= leastMiss && breeding.isAllowed(*level)) {
            leastMiss = std::abs(*answer - wanted);
            best = std::move(level);
        }
    }
    return best;
}

} // namespace gridwave
