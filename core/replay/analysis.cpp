#include "core/replay/analysis.h"

namespace gridwave {

std::shared_ptr<const Analysis> Analysis::of(const SharedLevel& level,
                                             const IsCancelled& isCancelled)
{
    return of(level, methodFor(*level->puzzle), isCancelled);
}

std::shared_ptr<const Analysis> Analysis::of(const SharedLevel& level, const Method& method,
                                             const IsCancelled& isCancelled)
{
    const Puzzle& puzzle = *level->puzzle;
    const SearchTask task{puzzle, level->map, puzzle.startsOf(level->map), Extent::WholeMap,
                          isCancelled};
    std::shared_ptr<const History> history = task.starts.empty() ? nullptr : method.search(task);
    return history ? std::make_shared<const Analysis>(level, method, std::move(history)) : nullptr;
}

Analysis::Analysis(SharedLevel level, const Method& method, std::shared_ptr<const History> history)
    : level_(std::move(level)), method_(method), history_(std::move(history)),
      solution_(history_->route(puzzle(), map()))
{
    if (puzzle().memoryCount() == 1)
        return;
    isPoseReached_.resize(poses().size());
    for (Rank arrival = 0; arrival < history_->arrivalCount(); ++arrival) {
        const State state = history_->stateAt(arrival);
        isPoseReached_[poses().numberOf({state.cell, puzzle().poseOf(state)})] = true;
    }
}

std::optional<int> Analysis::answer() const
{
    const std::optional<Rank> goal = history_->goalTurn();
    return goal ? std::optional(history_->distanceOf(history_->arrivalAt(*goal), {}))
                : std::nullopt;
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
