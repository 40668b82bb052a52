#include "core/replay/replay.h"

namespace gridwave {

Replay::Replay(std::shared_ptr<const Analysis> analysis, Extent extent)
    : analysis_(std::move(analysis)), extent_(extent),
      ticksPerState_(1 + std::ssize(analysis_->puzzle().moves()))
{
}

Tick Replay::lastTick() const
{
    return stopsAtTarget() ? *targetTick() : trace().size() * ticksPerState_ + 1;
}

Frame Replay::frameAt(Tick tick, StepSize stepSize) const
{
    tick = std::clamp<Tick>(tick, 0, lastTick());
    if (tick == 0)
        return {analysis_, Event::Started, 0, 0};
    if (tick == lastTick() && !stopsAtTarget())
        return {analysis_, Event::Exhausted, trace().size(), 0};
    const Rank taken = takenBy(tick);
    const auto tried = static_cast<int>((tick - 1) % ticksPerState_);
    return {analysis_, eventAt(taken, tried, stepSize), taken, tried};
}

Event Replay::eventAt(Rank taken, int tried, StepSize stepSize) const
{
    if (tried == 0)
        return trace().goal() == taken - 1 ? Event::Found : Event::Took;
    if (stepSize == StepSize::Move || tried < ticksPerState_ - 1)
        return Event::Tried;
    const bool endsLayer = taken == trace().layerStart(trace().depthOf(taken - 1) + 1);
    return stepSize == StepSize::Layer && endsLayer ? Event::FinishedLayer : Event::Expanded;
}

Tick Replay::next(Tick tick, StepSize stepSize, int steps) const
{
    const auto expanded = static_cast<Rank>(tick / ticksPerState_);
    if (stepSize == StepSize::Move || expanded >= trace().size())
        return std::min(tick + steps, lastTick());
    if (stepSize == StepSize::State)
        return tickAfter(expanded + static_cast<Rank>(steps));
    const int depth = trace().depthOf(expanded) + steps;
    return depth > trace().layerCount() ? lastTick() : tickAfter(trace().layerStart(depth));
}

Tick Replay::stepCount(StepSize stepSize) const
{
    if (stepSize == StepSize::Move)
        return lastTick();
    const Tick toEmptyQueue = stopsAtTarget() ? 0 : 1;
    if (stepSize == StepSize::State)
        return takenCount() + toEmptyQueue;
    return trace().depthOf(takenCount() - 1) + 1 + toEmptyQueue;
}

Tick Replay::previous(Tick tick, StepSize stepSize) const
{
    if (stepSize == StepSize::Move || tick <= 0)
        return std::max<Tick>(tick - 1, 0);
    const auto expanded = static_cast<Rank>((tick - 1) / ticksPerState_);
    if (stepSize == StepSize::State || expanded == trace().size())
        return tickAfter(expanded);
    return tickAfter(trace().layerStart(trace().depthOf(expanded)));
}

std::optional<Tick> Replay::targetTick() const
{
    const std::optional<Rank> goal = trace().goal();
    return goal ? std::optional(*goal * ticksPerState_ + 1) : std::nullopt;
}

std::optional<Tick> Replay::tickThatReaches(State state) const
{
    if (!analysis_->map().contains(state.cell) || !trace().contains(state))
        return std::nullopt;
    const Rank rank = trace().rankOf(state);
    if (rank == 0)
        return 0;
    const Route lastMove =
        routeAlong(analysis_->puzzle(), analysis_->map(), trace().pathTo(rank, 2));
    const auto moves = analysis_->puzzle().moves();
    const Tick triedBefore = std::ranges::find(moves, lastMove.moves.front()) - moves.begin();
    const Tick tick = trace().parentOf(rank) * ticksPerState_ + 2 + triedBefore;
    return tick <= lastTick() ? std::optional(tick) : std::nullopt;
}

Rank Replay::takenCount() const
{
    return takenBy(lastTick());
}

Rank Replay::takenBy(Tick tick) const
{
    return std::min(static_cast<Rank>((tick + ticksPerState_ - 1) / ticksPerState_),
                    trace().size());
}

Tick Replay::tickAfter(Rank count) const
{
    return std::min(count * ticksPerState_, lastTick());
}

Rank Replay::queueLengthAfter(Rank count) const
{
    // The target is taken but not expanded when the search stops at it.
    const Rank expanded = stopsAtTarget() ? std::min(count, *trace().goal()) : count;
    return trace().reachedAfter(expanded) - count;
}

} // namespace gridwave
