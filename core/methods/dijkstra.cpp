#include "core/methods/log_writer.h"

#include <queue>

namespace gridwave {
namespace {

/// Takes the cheapest waiting state each time, and of equals the one that has waited longest.
std::unique_ptr<const History> searchCheapestFirst(const SearchTask& task)
{
    using Waiting = std::pair<int, Rank>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
    LogWriter log(task, Frontier::PriorityQueue);
    for (const State start : task.starts)
        queue.emplace(0, log.start(start));

    while (!queue.empty()) {
        const auto [distance, arrival] = queue.top();
        queue.pop();
        if (log.wasImproved(arrival))
            continue;
        const State state = log.take(arrival);
        if (log.isOver())
            break;
        for (const Move move : task.puzzle.moves()) {
            const Step step = task.puzzle.step(task.map, state, move);
            const int total =
                step.isLegal() ? distance + task.puzzle.costOf(task.map, state, step.to) : 0;
            if (step.isLegal() && total < log.distanceOf(step.to))
                queue.emplace(total, log.join(move, step, total, total));
            else
                log.passOver(move, step);
        }
    }
    return std::move(log).finish();
}

} // namespace

Method dijkstra()
{
    return {"dijkstra", [](const Puzzle&) { return true; }, searchCheapestFirst};
}

} // namespace gridwave
