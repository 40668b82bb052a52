#include "core/history/history.h"

#include <algorithm>

namespace gridwave {

std::vector<State> History::pathTo(Rank arrival, std::size_t limit, Rank earliest) const
{
    // The states are looked up afterwards, so that those waits for memory can overlap.
    std::vector arrivals{arrival};
    while (arrivals.size() < limit && arrivals.back() >= earliest
           && parentOf(arrivals.back()) != arrivals.back())
        arrivals.push_back(parentOf(arrivals.back()));
    std::vector<State> path(arrivals.size());
    std::transform(arrivals.rbegin(), arrivals.rend(), path.begin(),
                   [this](Rank any) { return stateAt(any); });
    return path;
}

std::optional<Route> History::route(const Puzzle& puzzle, const Map& map) const
{
    const std::optional<Rank> goal = goalTurn();
    return goal ? std::optional(routeAlong(puzzle, map, pathTo(arrivalAt(*goal)))) : std::nullopt;
}

} // namespace gridwave
