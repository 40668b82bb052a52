#include "core/history/history.h"

#include <algorithm>

namespace gridwave {

std::vector<State> History::pathTo(Rank arrival, std::size_t limit) const
{
    std::vector path{stateAt(arrival)};
    for (Rank parent = parentOf(arrival); parent != arrival && path.size() < limit;
         parent = parentOf(arrival)) {
        arrival = parent;
        path.push_back(stateAt(arrival));
    }
    std::ranges::reverse(path);
    return path;
}

std::optional<Route> History::route(const Puzzle& puzzle, const Map& map) const
{
    const std::optional<Rank> goal = goalTurn();
    return goal ? std::optional(routeAlong(puzzle, map, pathTo(arrivalAt(*goal)))) : std::nullopt;
}

} // namespace gridwave
