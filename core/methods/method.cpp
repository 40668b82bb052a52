#include "core/methods/method.h"

#include "core/methods/backtrack_history.h"
#include "core/methods/breadth_first.h"
#include "core/methods/method_history.h"
#include "core/methods/search.h"

#include <utility>

namespace gridwave {

namespace {

/// Memories multiply the states, so the size of the map is no bound on such a search.
SearchTask withinLimit(SearchTask task)
{
    if (task.puzzle.memoryCount() == 1)
        return task;
    task.isCancelled = [isCancelled = task.isCancelled, expanded = Rank{0}]() mutable {
        if (std::exchange(expanded, expanded + expansionsBetweenChecks) > TooManyStates::forRoute)
            throw TooManyStates(TooManyStates::forRoute);
        return isCancelled && isCancelled();
    };
    return task;
}

} // namespace

const char* sentenceOf(Obstacle obstacle)
{
    constexpr std::array sentences{
        translatable("Words",
                     "It needs an estimate of the way to a target, and this map has none."),
        translatable("Words",
                     "It needs to go backwards from a target, which this map does not allow."),
        translatable("Words", "It needs every move to cost the same."),
        translatable("Words", "It needs every move to cost 0 or 1."),
    };
    return sentences.at(static_cast<std::size_t>(obstacle));
}

std::optional<Obstacle> Method::obstacleOn(const Puzzle& given, const Map& map) const
{
    const std::shared_ptr<const Puzzle> held = given.on(map);
    const Puzzle& puzzle = *held;
    if (usesEstimate() && !puzzle.hasEstimate())
        return Obstacle::NoEstimate;
    if (frontier == Frontier::TwoQueues && !puzzle.hasStepBack())
        return Obstacle::NoStepBack;
    if (frontier == Frontier::TwoQueues && puzzle.hasCosts())
        return Obstacle::UnequalCosts;
    if (frontier == Frontier::Deque && puzzle.highestCost(map) > 1)
        return Obstacle::CostsAboveOne;
    return std::nullopt;
}

const Method* findMethod(std::string_view name)
{
    const auto found = std::ranges::find(allMethods(), name, &Method::name);
    return found == allMethods().end() ? nullptr : &*found;
}

const Method& methodFor(const Puzzle& puzzle, const Map& map)
{
    const std::shared_ptr<const Puzzle> onMap = puzzle.on(map);
    if (!onMap->hasCosts())
        return *findMethod("bfs");
    return *findMethod(onMap->highestCost(map) > 1 ? "dijkstra" : "zero-one");
}

std::optional<Finish> finishOf(const Method& method, const SearchTask& asked)
{
    const SearchTask task = withinLimit(asked);
    if (!method.loop)
        return breadthFirstFinishOf(task);
    Search search(task);
    search.testOnJoining(method.testsOnJoining(task.map));
    method.loop(search);
    return search.wasCancelled() ? std::nullopt
                                 : std::optional(Finish{search.route(), search.tally()});
}

std::unique_ptr<const History> historyOf(const Method& method, const SearchTask& asked)
{
    const SearchTask task = withinLimit(asked);
    if (!method.loop)
        return breadthFirstHistoryOf(task);
    Search search(task);
    search.testOnJoining(method.testsOnJoining(task.map));
    method.loop(search);
    if (search.wasCancelled())
        return nullptr;
    if (std::cmp_greater(search.tally().reached, task.mostRecorded)) {
        const std::optional<Route> route = search.route();
        throw TooLargeToRecord(route ? std::optional(costOfRoute(task.puzzle, task.map, *route))
                                     : std::nullopt);
    }
    if (method.backtracks())
        return std::make_unique<BacktrackHistory>(search);
    return std::make_unique<MethodHistory>(method, search);
}

} // namespace gridwave
