#pragma once

#include "core/puzzles/level.h"

namespace gridwave {

/// What is known of a map's shortest route.
struct Answer {
    enum class Kind : std::uint8_t { Searching, Unfinished, NoRoute, Route, OutOfMemory, Hidden };

    Kind kind = Kind::Searching;
    int moves = 0;

    static Answer of(std::optional<int> moves)
    {
        return moves ? Answer{Kind::Route, *moves} : Answer{Kind::NoRoute};
    }

    /// Searches, so it belongs on a worker.
    static Answer of(const Level& level);

    friend bool operator==(Answer, Answer) = default;
};

} // namespace gridwave
