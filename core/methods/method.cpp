#include "core/methods/method.h"

#include <algorithm>

namespace gridwave {

const Method& methodFor(const Puzzle& puzzle)
{
    return *std::ranges::find_if(allMethods(),
                                 [&](const Method& method) { return method.isExactFor(puzzle); });
}

std::optional<Route> bestRoute(const SearchTask& task)
{
    const std::unique_ptr<const History> history = methodFor(task.puzzle).search(task);
    return history ? history->route(task.puzzle, task.map) : std::nullopt;
}

std::vector<State> startsMeantBy(State from, const Puzzle& puzzle, const Map& map)
{
    return puzzle.hasManyEnds() && from == puzzle.startOf(map) ? puzzle.startsOf(map)
                                                               : std::vector{from};
}

std::optional<Route> shortestRoute(const Puzzle& puzzle, const Map& map, State from,
                                   const IsCancelled& isCancelled)
{
    return bestRoute(
        {puzzle, map, startsMeantBy(from, puzzle, map), Extent::ToTarget, isCancelled});
}

} // namespace gridwave
