#include "core/replay/analysis.h"

#include "core/wave/least_cost.h"

namespace gridwave {

std::shared_ptr<const Analysis> Analysis::of(const SharedLevel& level,
                                             const IsCancelled& isCancelled)
{
    return of(level, methodFor(*level->puzzle), isCancelled);
}

std::shared_ptr<const Analysis> Analysis::of(const SharedLevel& level, const Method& method,
                                             const IsCancelled& isCancelled, Extent extent)
{
    const Puzzle& puzzle = *level->puzzle;
    SearchTask task{puzzle, level->map, puzzle.startsOf(level->map), extent, isCancelled};
    if (&method != &methodFor(puzzle))
        task.mostRecorded = mostRecorded;
    std::shared_ptr<const History> history =
        task.starts.empty() ? nullptr : historyOf(method, task);
    if (!history)
        return nullptr;
    const std::optional<int> least =
        method.isExactFor(puzzle) ? std::nullopt : gridwave::leastCost(*level, isCancelled);
    return std::make_shared<const Analysis>(level, method, std::move(history), least);
}

Analysis::Analysis(SharedLevel level, const Method& method, std::shared_ptr<const History> history,
                   std::optional<int> leastCost)
    : level_(std::move(level)), method_(method), history_(std::move(history)),
      solution_(history_->route(puzzle(), map())),
      answer_(solution_ ? std::optional(costOfRoute(puzzle(), map(), *solution_)) : std::nullopt),
      leastCost_(leastCost ? leastCost : answer_), estimator_(puzzle(), map())
{
    if (puzzle().memoryCount() == 1)
        return;
    isPoseReached_.resize(poses().size());
    for (Rank arrival = 0; arrival < history_->arrivalCount(); ++arrival) {
        const State state = history_->stateAt(arrival);
        isPoseReached_[poses().numberOf({state.cell, puzzle().poseOf(state)})] = true;
    }
}

bool Analysis::hasReached(Cell cell, int pose) const
{
    if (!map().contains(cell))
        return false;
    return isPoseReached_.empty() ? history_->arrivalOf({cell, pose}, 0, 0) != History::never
                                  : isPoseReached_[poses().numberOf({cell, pose})];
}

bool Analysis::canReach(Cell cell) const
{
    for (int pose = 0; const Cell reach : puzzle().facts().reach) {
        if (hasReached(cell, pose) || hasReached(cell - reach, pose))
            return true;
        ++pose;
    }
    return indexOf(map().at(cell)) >= commonTileCount && isCrossed(cell);
}

bool Analysis::isCrossed(Cell cell) const
{
    for (const Move move : puzzle().moves()) {
        for (State from{cell - offsetOf(move)}; from.plane < puzzle().poseCount(); ++from.plane) {
            const Step step =
                hasReached(from.cell, from.plane) ? puzzle().step(map(), from, move) : Step{from};
            if (step.isLegal() && step.to.cell == cell + offsetOf(move)
                && step.to.cell != from.cell)
                return true;
        }
    }
    return false;
}

} // namespace gridwave
