#pragma once

#include "core/map/cell.h"

#include <cstdint>
#include <iterator>
#include <random>

namespace gridwave {

using Seed = std::uint64_t;

/// A seeded source that gives the same numbers on every system. The standard fixes its engines but
/// not its distributions, so we use none, and no floating point.
///
/// Never roll twice among the arguments of one call: compilers evaluate those in different orders.
class Dice {
public:
    /// One seed gives many unrelated streams, such as one for each map.
    explicit Dice(Seed seed, unsigned stream = 0)
    {
        std::seed_seq words{static_cast<std::uint32_t>(seed),
                            static_cast<std::uint32_t>(seed >> 32U), stream};
        engine_.seed(words);
    }

    int between(int low, int high)
    {
        return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }
    Cell cellIn(Area area)
    {
        return {between(area.top, area.bottom() - 1), between(area.left, area.right() - 1)};
    }
    template <typename Range>
    auto pick(const Range& range)
    {
        return *std::next(std::begin(range), between(0, static_cast<int>(std::size(range)) - 1));
    }

private:
    std::mt19937 engine_;
};

} // namespace gridwave
