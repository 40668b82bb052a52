#pragma once

#include "core/puzzles/route.h"

namespace gridwave {

/// What is known of a map's shortest route.
struct Answer {
    enum class Kind : std::uint8_t { Searching, Unfinished, NoRoute, Route, OutOfMemory };

    Kind kind = Kind::Searching;
    int moves = 0;

    static Answer of(const std::optional<Route>& route)
    {
        return route ? Answer{Kind::Route, route->length()} : Answer{Kind::NoRoute};
    }

    friend bool operator==(Answer, Answer) = default;
};

} // namespace gridwave
