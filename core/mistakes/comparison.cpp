#include "core/mistakes/comparison.h"

#include "core/mistakes/log_history.h"

#include <algorithm>

namespace gridwave {

Comparison::Comparison(std::shared_ptr<const Analysis> analysis, const Mistake& mistake)
    : analysis_(std::move(analysis)), mistake_(&mistake), right_(analysis_, Extent::ToTarget),
      wrong_(std::make_shared<const LogHistory>(analysis_->puzzle(), analysis_->map(),
                                                mistake.variants.front())),
      firstDifference_(findFirstDifference())
{
}

Result Comparison::rightResult() const
{
    return {rightAt(lastTick()).answer()};
}

Result Comparison::wrongResult() const
{
    return wrong_->log().result;
}

bool Comparison::isExposed() const
{
    return mistake_->changesAnswer
        ? wrongResult() != rightResult()
        : wrongAt(lastTick()).longestQueue() > rightAt(lastTick()).longestQueue();
}

Tick Comparison::lastWrongTick() const
{
    const Tick expanded = std::ssize(wrong_->log().turns) - (wrongResult().moves ? 1 : 0);
    return expanded * ticksPerState() + 1;
}

Frame Comparison::wrongAt(Tick tick, StepSize stepSize) const
{
    return {analysis_, wrong_, wrongMomentAt(std::clamp<Tick>(tick, 0, lastWrongTick()), stepSize)};
}

Moment Comparison::wrongMomentAt(Tick tick, StepSize stepSize) const
{
    const SearchLog& log = wrong_->log();
    if (tick == 0)
        return {Event::Started};
    if (tick == lastWrongTick())
        return {log.result.moves ? Event::Found : Event::Exhausted,
                static_cast<Rank>(log.turns.size()),
                static_cast<Rank>(log.arrivals.size()),
                log.turns.back().arrival,
                {},
                log.result.moves};

    const auto number = static_cast<Rank>((tick - 1) / ticksPerState());
    const SearchLog::Turn& turn = log.turns[number];
    const bool isDropped = turn.firstAttempt
        == (number + 1 < log.turns.size() ? log.turns[number + 1].firstAttempt
                                          : log.attempts.size());
    const Tick tried = isDropped ? 0 : (tick - 1) % ticksPerState();
    Moment moment{Event::Tried, number + 1, turn.reachedBefore, turn.arrival};
    if (tried == 0)
        moment.event = isDropped ? Event::Expanded : Event::Took;
    else if (tried == ticksPerState() - 1 && stepSize != StepSize::Move)
        moment.event = Event::Expanded;
    const auto first = log.attempts.begin() + static_cast<std::ptrdiff_t>(turn.firstAttempt);
    moment.attempts.assign(first, first + tried);
    moment.reached +=
        static_cast<Rank>(std::ranges::count(moment.attempts, Outcome::Queued, &Attempt::outcome));
    return moment;
}

std::optional<Tick> Comparison::findFirstDifference() const
{
    for (Tick tick = 0; tick <= std::min(lastRightTick(), lastWrongTick()); ++tick) {
        const Frame right = rightAt(tick);
        const Moment wrong = wrongMomentAt(tick, StepSize::Move);
        // Two refusals come to the same thing, whatever their reasons.
        const bool areAlike = std::ranges::equal(right.attempts(), wrong.attempts, {},
                                                 &Attempt::outcome, &Attempt::outcome);
        if (!areAlike || right.event() != wrong.event
            || analysis_->stateAt(right.moment().lastTaken) != wrong_->stateAt(wrong.lastTaken))
            return tick;
    }
    return std::nullopt;
}

std::pair<Rank, Rank> Comparison::queueLengthsAt(Tick tick) const
{
    const Moment wrong = wrongMomentAt(std::min(tick, lastWrongTick()), StepSize::Move);
    return {static_cast<Rank>(rightAt(tick).queueLength()), wrong.reached - wrong.taken};
}

} // namespace gridwave
