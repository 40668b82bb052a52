#include "core/replay/frame.h"

#include <algorithm>

namespace gridwave {

Frame::Frame(std::shared_ptr<const Analysis> analysis, Event event, Rank taken, int tried)
    : analysis_(std::move(analysis)), history_(analysis_), moment_{event, taken}
{
    const Trace& trace = analysis_->trace();
    moment_.lastTaken = std::max<Rank>(taken, 1) - 1;
    moment_.reached = trace.reachedAfter(turn());
    if (trace.goal() && *trace.goal() < taken)
        moment_.answer = trace.depthOf(*trace.goal());
    if (!hasCurrent())
        return;
    // The trace keeps no tried moves. Asking the rules again is cheaper than storing them.
    for (const Move move : puzzle().moves().first(static_cast<std::size_t>(tried)))
        tryMove(move);
}

Frame::Frame(std::shared_ptr<const Analysis> analysis, std::shared_ptr<const History> history,
             Moment moment)
    : analysis_(std::move(analysis)), history_(std::move(history)), moment_(std::move(moment))
{
    if (history_->isFirstInFirstOut())
        return;
    for (Rank arrival = moment_.reached; arrival-- > 0;) {
        if (history_->turnOf(arrival) >= moment_.taken)
            stack_.push_back(arrival);
    }
}

void Frame::tryMove(Move move)
{
    const Step step = puzzle().step(map(), current().value(), move);
    Outcome outcome = Outcome::Refused;
    if (step.isLegal())
        outcome = statusOf(step.to) == Status::Unseen ? Outcome::Queued : Outcome::AlreadyReached;
    if (outcome == Outcome::Queued)
        ++moment_.reached;
    moment_.attempts.push_back({move, step, outcome});
}

std::optional<State> Frame::current() const
{
    return hasCurrent() ? std::optional(history_->stateAt(moment_.lastTaken)) : std::nullopt;
}

std::span<const Attempt> Frame::latestAttempts() const
{
    return event() == Event::Tried ? std::span(attempts()).last(1) : std::span(attempts());
}

Status Frame::statusOf(State state) const
{
    const Rank arrival = map().contains(state.cell) ? arrivalOf(state) : Trace::unreached;
    if (arrival >= moment_.reached)
        return Status::Unseen;
    if (hasCurrent() && arrival == moment_.lastTaken)
        return Status::Current;
    return history_->turnOf(arrival) >= moment_.taken ? Status::Waiting : Status::Done;
}

std::optional<State> Frame::parentOf(State state) const
{
    const Rank arrival = arrivalOf(state);
    return arrival == 0 ? std::nullopt
                        : std::optional(history_->stateAt(history_->parentOf(arrival)));
}

std::vector<State> Frame::pathTo(State state, std::size_t maxStates) const
{
    std::vector<State> path{state};
    for (Rank arrival = arrivalOf(state); arrival != 0 && path.size() < maxStates;) {
        arrival = history_->parentOf(arrival);
        path.push_back(history_->stateAt(arrival));
    }
    std::ranges::reverse(path);
    return path;
}

Rank Frame::arrivalInQueue(int place) const
{
    return stack_.empty() ? moment_.taken + static_cast<Rank>(place)
                          : stack_[static_cast<std::size_t>(place)];
}

std::optional<int> Frame::placeInQueue(State state) const
{
    if (statusOf(state) != Status::Waiting)
        return std::nullopt;
    return stack_.empty()
        ? static_cast<int>(arrivalOf(state) - moment_.taken)
        : static_cast<int>(std::ranges::find(stack_, arrivalOf(state)) - stack_.begin());
}

int Frame::layerSize(int depth) const
{
    const Trace& trace = analysis_->trace();
    return static_cast<int>(trace.layerStart(depth + 1) - trace.layerStart(depth));
}

} // namespace gridwave
