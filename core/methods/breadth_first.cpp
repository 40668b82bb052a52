#include "core/history/trace_history.h"
#include "core/methods/method.h"

namespace gridwave {
namespace {

/// Any puzzle on one map, in the form that the search loop takes.
struct RulesOfTask {
    const SearchTask& task;
    std::span<const Move> moves = task.puzzle.moves();

    Step step(State from, Move move) const { return task.puzzle.step(task.map, from, move); }
    bool isGoal(State state) const { return task.puzzle.isGoal(task.map, state); }
};

std::optional<Trace> traceOf(const SearchTask& task)
{
    if (task.starts.size() == 1) // The puzzle has the loop compiled with its own rules.
        return task.puzzle.search(task.map, task.starts.front(), task.extent, task.isCancelled);
    Trace trace(task.space(), task.starts.front());
    for (const State start : std::span(task.starts).subspan(1))
        trace.addStart(start);
    return breadthFirstSearchFrom(RulesOfTask{task}, std::move(trace), task.extent,
                                  task.isCancelled);
}

std::unique_ptr<const History> searchBreadthFirst(const SearchTask& task)
{
    std::optional<Trace> trace = traceOf(task);
    return trace ? std::make_unique<TraceHistory>(task.puzzle, task.map, std::move(*trace))
                 : nullptr;
}

} // namespace

Method breadthFirst()
{
    return {"bfs", [](const Puzzle& puzzle) { return !puzzle.hasCosts(); }, searchBreadthFirst};
}

} // namespace gridwave
