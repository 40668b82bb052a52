#pragma once

#include "core/puzzles/puzzle.h"

#include <string>

namespace gridwave {

/// A way across a map: `moves[i]` leads from `states[i]` to `states[i + 1]`.
struct Route {
    std::vector<State> states;
    std::vector<Move> moves;

    int length() const { return static_cast<int>(moves.size()); }

    /// Such as "LDDR".
    std::string letters() const;
};

/// Finds the move between each two states of a path.
Route routeAlong(const Puzzle& puzzle, const Map& map, std::vector<State> path);

/// Nothing if the target cannot be reached, or if cancelled.
std::optional<Route> shortestRoute(const Puzzle& puzzle, const Map& map, State from,
                                   const IsCancelled& isCancelled = {});

/// What a judge expects to be printed: "10", or "Impossible" for no route.
std::string answerLine(std::optional<int> moves);

} // namespace gridwave
