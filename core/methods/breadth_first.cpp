#include "core/methods/breadth_first.h"

#include "core/history/trace_history.h"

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

} // namespace

std::unique_ptr<const History> breadthFirstHistoryOf(const SearchTask& task)
{
    std::optional<Trace> trace = traceOf(task);
    return trace ? std::make_unique<TraceHistory>(task.puzzle, task.map, std::move(*trace))
                 : nullptr;
}

std::optional<Finish> breadthFirstFinishOf(const SearchTask& task)
{
    const std::unique_ptr<const History> history = breadthFirstHistoryOf(task);
    if (!history)
        return std::nullopt;
    const Rank expanded = history->goalTurn().value_or(history->turnCount());
    const Rank reached = history->reachedBefore(expanded);
    return Finish{history->route(task.puzzle, task.map),
                  {static_cast<int>(expanded), static_cast<int>(reached),
                   static_cast<int>(history->mostWaiting(reached))}};
}

Method breadthFirst()
{
    return {"bfs", Frontier::Queue, Exact::WithoutCosts, nullptr};
}

} // namespace gridwave
