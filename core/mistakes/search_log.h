#pragma once

#include "core/mistakes/search_variant.h"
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

    Rank longestQueue() const;

    /// For asking what a method would do from the middle of someone's work.
    struct Excerpt {
        std::optional<State> start{}; ///< In place of the map's.
        Rank rightUntil = 0;          ///< So many arrivals are made by the right method.
        std::optional<Rank> turns{};  ///< It stops after so many, and not at the goal.
    };

    /// The map must be finished.
    static SearchLog of(const Puzzle& puzzle, const Map& map, const SearchVariant& variant);
    static SearchLog of(const Puzzle& puzzle, const Map& map, const SearchVariant& variant,
                        const Excerpt& excerpt);
};

} // namespace gridwave
