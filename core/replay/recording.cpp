#include "core/replay/recording.h"

#include "core/puzzles/mapless.h"

#include <algorithm>

namespace gridwave {

namespace {

Tick mostMovesIn(const Puzzle& puzzle)
{
    const MaplessRules* rules = puzzle.facts().mapless;
    return rules ? std::max<Tick>(1, static_cast<Tick>(rules->mostMovesOfAState()))
                 : std::ssize(puzzle.moves());
}

} // namespace

Recording::Recording(std::shared_ptr<const Analysis> analysis,
                     std::shared_ptr<const History> history, Extent extent)
    : analysis_(std::move(analysis)), history_(std::move(history)), extent_(extent),
      ticksPerTurn_(1 + mostMovesIn(analysis_->puzzle()))
{
    if (const std::optional<Rank> goal = history_->joinedGoal())
        joiningTick_ = tickOfArrival(*goal);
}

Tick Recording::lastTick() const
{
    return stopsAtTarget() ? *targetTick() : history_->turnCount() * ticksPerTurn_ + 1;
}

Moment Recording::momentAt(Tick tick, StepSize size) const
{
    tick = std::clamp<Tick>(tick, 0, lastTick());
    if (tick == 0)
        return {Event::Started, 0, history_->reachedBefore(0)};
    const Rank turn = takenBy(tick) - 1;
    if (tick == lastTick() && !stopsAtTarget()) // A route's last pop is like a further turn's.
        return {Event::Exhausted, turn + (history_->movesAt(turn) ? 2 : 1),
                history_->arrivalCount(), history_->arrivalAt(turn)};

    const Tick tried = (tick - 1) % ticksPerTurn_;
    const std::size_t moveCount =
        analysis_->puzzle().movesFrom(history_->stateAt(history_->arrivalAt(turn))).size();
    Moment moment{eventAt(turn, tried, size), turn + 1, history_->reachedBefore(turn),
                  history_->arrivalAt(turn),
                  history_->attemptsAt(turn, std::min(static_cast<std::size_t>(tried), moveCount))};
    moment.reached += static_cast<Rank>(std::ranges::count_if(moment.attempts, &Attempt::joins));
    if (moment.event == Event::Tried && moment.attempts.empty()) // It has no move to try.
        moment.event = Event::Expanded;
    if (moment.event == Event::FinishedLayer)
        moment.attempts.clear();
    return moment;
}

Event Recording::eventAt(Rank turn, Tick tried, StepSize size) const
{
    if (tried == 0 && history_->goalTurn() == turn && !joiningTick_)
        return Event::Found;
    if (joiningTick_ == turn * ticksPerTurn_ + 1 + tried)
        return Event::Tried;
    if (!history_->wasExpanded(turn))
        return Event::Expanded;
    const std::optional<MoveRange> moves = history_->movesAt(turn);
    const Event beginning = history_->beginsWithRetreat(turn) ? Event::Retreated : Event::Took;
    if (tried == 0)
        return beginning;
    if (size == StepSize::Move || tried < ticksPerTurn_ - 1)
        return moves && moves->first == moves->end ? beginning : Event::Tried;
    const bool endsLayer = size == StepSize::Layer && turn + 1 == layerStart(layerOf(turn) + 1);
    return endsLayer ? Event::FinishedLayer : Event::Expanded;
}

Rank Recording::queueLengthAt(Tick tick) const
{
    const Moment moment = momentAt(tick);
    return history_->waitingCount(moment.taken, moment.reached);
}

std::span<const int> Recording::stepsBeforeTurn() const
{
    return history_ == analysis_->history_ ? analysis_->stepsBeforeTurn_ : std::span<const int>();
}

Tick Recording::moveStepsTo(Tick tick) const
{
    const std::span<const int> before = stepsBeforeTurn();
    if (before.empty() || tick <= 0)
        return tick;
    const auto turn = static_cast<std::size_t>((tick - 1) / ticksPerTurn_);
    return turn + 1 >= before.size()
        ? before.back() + 1
        : std::min<Tick>(before[turn] + 1 + (tick - 1) % ticksPerTurn_, before[turn + 1]);
}

Tick Recording::tickAfterMoveSteps(Tick steps) const
{
    const std::span<const int> before = stepsBeforeTurn();
    if (before.empty() || steps <= 0)
        return steps;
    const auto ofTurn = std::ranges::lower_bound(before, steps) - 1;
    return (ofTurn - before.begin()) * ticksPerTurn_ + steps - *ofTurn;
}

Tick Recording::next(Tick tick, StepSize size, int steps) const
{
    const auto expanded = static_cast<Rank>(tick / ticksPerTurn_);
    if (size == StepSize::Move || expanded >= history_->turnCount())
        return std::min(tickAfterMoveSteps(moveStepsTo(tick) + steps), lastTick());
    if (size == StepSize::State)
        return tickAfter(expanded + static_cast<Rank>(steps));
    const std::int64_t layer = std::int64_t{layerOf(expanded)} + steps;
    return layer > layerCount() ? lastTick() : tickAfter(layerStart(static_cast<int>(layer)));
}

Tick Recording::previous(Tick tick, StepSize size) const
{
    if (size == StepSize::Move || tick <= 0)
        return tickAfterMoveSteps(std::max<Tick>(moveStepsTo(tick) - 1, 0));
    const auto expanded = static_cast<Rank>((tick - 1) / ticksPerTurn_);
    if (size == StepSize::State || expanded == history_->turnCount())
        return tickAfter(expanded);
    return tickAfter(layerStart(layerOf(expanded)));
}

Tick Recording::stepCount(StepSize size) const
{
    if (size == StepSize::Move)
        return moveStepsTo(lastTick());
    const Tick toEmptyQueue = stopsAtTarget() ? 0 : 1;
    return (size == StepSize::State ? Tick{takenCount()} : layerCount()) + toEmptyQueue;
}

std::optional<Tick> Recording::targetTick() const
{
    if (joiningTick_)
        return joiningTick_;
    const std::optional<Rank> goal = history_->goalTurn();
    return goal ? std::optional(*goal * ticksPerTurn_ + 1) : std::nullopt;
}

Rank Recording::firstArrivalOf(State state) const
{
    return analysis_->map().contains(state.cell) ? history_->arrivalOf(state, 0, 0)
                                                 : History::never;
}

Tick Recording::tickOfArrival(Rank arrival) const
{
    const State state = history_->stateAt(arrival);
    const Rank turn = history_->turnThatFound(arrival);
    const std::vector<Attempt> attempts = history_->attemptsAt(
        turn, analysis_->puzzle().movesFrom(history_->stateAt(history_->arrivalAt(turn))).size());
    const auto joining = std::ranges::find_if(attempts, [&](const Attempt& attempt) {
        return attempt.joins() && attempt.step.to == state;
    });
    return turn * ticksPerTurn_ + 2 + (joining - attempts.begin());
}

std::optional<Tick> Recording::tickThatReaches(State state) const
{
    const Rank arrival = firstArrivalOf(state);
    if (arrival == History::never)
        return std::nullopt;
    if (arrival < history_->reachedBefore(0))
        return 0;
    const Rank turn = history_->turnThatFound(arrival);
    if (history_->parentOf(arrival) == arrival) // Backtracking takes up its starts one by one.
        return (turn + 1) * ticksPerTurn_ + 1;
    const Tick tick = tickOfArrival(arrival);
    return tick <= lastTick() ? std::optional(tick) : std::nullopt;
}

Rank Recording::takenBy(Tick tick) const
{
    return std::min(static_cast<Rank>((tick + ticksPerTurn_ - 1) / ticksPerTurn_),
                    history_->turnCount());
}

Rank Recording::queueLengthAfter(Rank count) const
{
    if (joiningTick_ && stopsAtTarget() && count >= takenCount())
        return queueLengthAt(lastTick());
    // The target is taken but not expanded when the search stops at it.
    const Rank expanded = stopsAtTarget() ? std::min(count, *history_->goalTurn()) : count;
    return history_->waitingCount(count, history_->reachedBefore(expanded));
}

} // namespace gridwave
