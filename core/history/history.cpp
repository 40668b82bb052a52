#include "core/history/history.h"

#include <algorithm>

namespace gridwave {

std::optional<Rank> History::joinedGoal() const
{
    const std::optional<Rank> turn = testsOnJoining() ? goalTurn() : std::nullopt;
    return turn && parentOf(arrivalAt(*turn)) != arrivalAt(*turn) ? std::optional(arrivalAt(*turn))
                                                                  : std::nullopt;
}

std::vector<State> History::pathTo(Rank arrival, std::size_t limit, Rank earliest) const
{
    // The states are looked up afterwards, so that those waits for memory can overlap.
    std::vector arrivals{arrival};
    while (arrivals.size() < limit && arrivals.back() >= earliest
           && parentOf(arrivals.back()) != arrivals.back())
        arrivals.push_back(parentOf(arrivals.back()));
    if (sideOf(arrival) == Side::Start)
        std::ranges::reverse(arrivals);
    std::vector<State> path(arrivals.size());
    std::ranges::transform(arrivals, path.begin(), [this](Rank any) { return stateAt(any); });
    return path;
}

std::vector<State> History::pathThrough(Rank arrival, std::size_t limit, Rank earliest) const
{
    if (!meeting() || arrival != arrivalAt(goalTurn().value()))
        return pathTo(arrival, limit, earliest);
    const bool isFirstHalf = sideOf(arrival) == Side::Start;
    std::vector<State> path = pathTo(isFirstHalf ? arrival : *meeting(), limit, earliest);
    const std::vector<State> rest = pathTo(isFirstHalf ? *meeting() : arrival, limit, earliest);
    path.insert(path.end(), rest.begin() + 1, rest.end());
    return path;
}

std::optional<Route> History::route(const Puzzle& puzzle, const Map& map) const
{
    const std::optional<Rank> goal = goalTurn();
    return goal ? std::optional(routeAlong(puzzle, map, pathThrough(arrivalAt(*goal))))
                : std::nullopt;
}

} // namespace gridwave
