#pragma once

#include "core/mistakes/method.h"
#include "core/replay/frame.h"

namespace gridwave {

/// A search that marks nothing may never end, so it is stopped after taking this many states.
constexpr Rank stepLimit = 10'000;

/// How a search ended.
struct Result {
    std::optional<int> moves{};
    bool wasStopped = false;

    friend bool operator==(Result, Result) = default;
};

/// Everything that a search by any method did, written down plainly. See `History` for the words.
struct SearchLog {
    struct Arrival {
        State state;
        int depth;
        Rank parent;
        Rank turn = Trace::unreached;
    };
    struct Turn {
        Rank arrival;
        Rank reachedBefore;
        std::size_t firstAttempt;
    };

    std::vector<Arrival> arrivals;
    std::vector<Turn> turns;
    std::vector<Attempt> attempts;
    Result result;

    /// The map must be finished.
    static SearchLog of(const Puzzle& puzzle, const Map& map, const Method& method);
};

} // namespace gridwave
