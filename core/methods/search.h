#pragma once

#include "core/methods/method.h"

namespace gridwave {

/// One way to a state.
struct Way {
    State state;
    Rank parent; ///< The arrival that it sets out from. A start is its own parent.
    int cost;    ///< Of the whole way.
};

/// All that a method's loop works with but its frontier: the puzzle's moves, the visited array, and
/// a note of who joined and who left. A frontier holds arrivals, which are places in that note.
class Search {
public:
    explicit Search(const SearchTask& task);

    const std::vector<State>& starts() const { return task_.starts; }
    std::vector<State> goals() const;
    int estimateOf(State state) const { return estimator_.of(state); }

    // These two give the arrival to put into the frontier.

    Rank start(State state, Side side = Side::Start);
    /// If the state is waiting already, this way takes the other's place.
    Rank join(const Way& way) { return arrive(way, sideOf(way.parent)); }

    /// Notes that an arrival has left the frontier. True if the loop should stop there.
    bool takeAndTest(Rank arrival);
    /// Where its legal moves lead, in the puzzle's order; backwards on the target's side.
    std::span<const Way> waysOnFrom(Rank arrival);

    /// Whether that side has not reached the state before.
    bool isNew(const Way& way) const { return knownAt(way) == History::never; }
    bool isNewOrCheaper(const Way& way) const
    {
        const Rank known = knownAt(way);
        return known == History::never || way.cost < ways_[known].cost;
    }
    /// Whether a cheaper way has taken this one's place, leaving it to wait for nothing.
    bool wasImproved(Rank arrival) const { return knownAt(ways_[arrival]) != arrival; }

    // What it came to.

    const SearchTask& task() const { return task_; }
    const std::vector<Way>& ways() const { return ways_; }
    /// The arrivals in the order in which they left.
    const std::vector<Rank>& taken() const { return taken_; }
    Side sideOf(Rank arrival) const { return sides_.empty() ? Side::Start : sides_[arrival]; }
    std::optional<Rank> goalTurn() const { return goalTurn_; }
    std::optional<Rank> meeting() const { return meeting_; }
    bool wasCancelled() const { return wasCancelled_; }
    /// Whether it stopped with more to do.
    bool wasStopped() const { return wasStopped_; }
    /// As it stood when the goal was taken.
    Tally tally() const { return goalTurn_ ? tallyAtGoal_ : tally_; }
    std::optional<Route> route() const;

private:
    Rank arrivalCount() const { return static_cast<Rank>(ways_.size()); }
    const detail::StateIndex& visitedBy(Side side) const
    {
        return side == Side::Start ? visited_ : *visitedBackwards_;
    }
    Rank knownAt(const Way& way) const { return visitedBy(sideOf(way.parent)).find(way.state); }
    Rank arrive(const Way& way, Side side);
    bool isGoal(Rank arrival);
    std::size_t legalStepsBackFrom(State from);

    const SearchTask& task_;
    const bool hasCosts_ = task_.puzzle.hasCosts();
    Estimator estimator_;
    detail::StateIndex visited_; ///< Each state's latest arrival.
    std::optional<detail::StateIndex> visitedBackwards_;
    std::vector<Way> ways_;   ///< By arrival.
    std::vector<Side> sides_; ///< The same, or empty if there is only the start's.
    std::vector<Rank> taken_;
    std::vector<State> steps_; ///< With the next, room for one state's moves.
    std::vector<Way> waysOn_;
    Tally tally_;
    Tally tallyAtGoal_;
    std::optional<Rank> goalTurn_;
    std::optional<Rank> meeting_;
    bool wasCancelled_ = false;
    bool wasStopped_ = false;
};

// These two are most of a search's time, and are here so that a loop can have them inline.

inline std::span<const Way> Search::waysOnFrom(Rank arrival)
{
    const Way& from = ways_[arrival];
    const std::size_t count = sideOf(arrival) == Side::Start
        ? task_.puzzle.legalStepsFrom(task_.map, from.state, steps_)
        : legalStepsBackFrom(from.state);
    for (std::size_t i = 0; i < count; ++i)
        waysOn_[i] = {
            steps_[i], arrival,
            from.cost + (hasCosts_ ? task_.puzzle.costOf(task_.map, from.state, steps_[i]) : 1)};
    return std::span(waysOn_).first(count);
}

inline Rank Search::arrive(const Way& way, Side side)
{
    detail::StateIndex& visited = side == Side::Start ? visited_ : *visitedBackwards_;
    tally_.reached += visited.find(way.state) == History::never ? 1 : 0;
    tally_.largestFrontier =
        std::max(tally_.largestFrontier, tally_.reached - static_cast<int>(taken_.size()));
    visited.set(way.state, arrivalCount());
    ways_.push_back(way);
    if (visitedBackwards_)
        sides_.push_back(side);
    return arrivalCount() - 1;
}

} // namespace gridwave
