#include "core/replay/frame.h"

namespace gridwave {

Frame::Frame(std::shared_ptr<const Analysis> analysis, Event event, Rank taken, int tried)
    : analysis_(std::move(analysis)), event_(event),
      hasCurrent_(event != Event::Started && event != Event::FinishedLayer
                  && event != Event::Exhausted),
      taken_(taken), reached_(trace().reachedAfter(hasCurrent_ ? taken - 1 : taken))
{
    if (!hasCurrent_)
        return;
    // The trace keeps no tried moves. Asking the rules again is cheaper than storing them.
    for (const Move move : puzzle().moves().first(static_cast<std::size_t>(tried)))
        tryMove(move);
}

void Frame::tryMove(Move move)
{
    const Step step = puzzle().step(map(), trace().stateAt(taken_ - 1), move);
    Outcome outcome = Outcome::Refused;
    if (step.isLegal())
        outcome = statusOf(step.to) == Status::Unseen ? Outcome::Queued : Outcome::AlreadyReached;
    if (outcome == Outcome::Queued)
        ++reached_;
    attempts_.push_back({move, step, outcome});
}

std::optional<State> Frame::current() const
{
    return hasCurrent_ ? std::optional(trace().stateAt(taken_ - 1)) : std::nullopt;
}

int Frame::depth() const
{
    return taken_ == 0 ? 0 : trace().depthOf(taken_ - 1);
}

std::span<const Attempt> Frame::latestAttempts() const
{
    return event_ == Event::Tried ? std::span(attempts_).last(1) : std::span(attempts_);
}

std::optional<State> Frame::parentOf(State state) const
{
    const Rank rank = trace().rankOf(state);
    return rank == 0 ? std::nullopt : std::optional(trace().stateAt(trace().parentOf(rank)));
}

std::vector<State> Frame::pathTo(State state, std::size_t maxStates) const
{
    return trace().pathTo(trace().rankOf(state), maxStates);
}

std::optional<int> Frame::placeInQueue(State state) const
{
    if (statusOf(state) != Status::Waiting)
        return std::nullopt;
    return static_cast<int>(trace().rankOf(state) - taken_);
}

int Frame::layerSize(int depth) const
{
    return static_cast<int>(trace().layerStart(depth + 1) - trace().layerStart(depth));
}

std::optional<int> Frame::answer() const
{
    const std::optional<Rank> goal = trace().goal();
    return goal && *goal < taken_ ? std::optional(trace().depthOf(*goal)) : std::nullopt;
}

} // namespace gridwave
