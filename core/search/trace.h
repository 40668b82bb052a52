#pragma once

#include "core/search/state.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace gridwave {

/// A state's place in the order of arrival: the start has rank 0.
using Rank = std::uint32_t;

/// Everything a breadth-first search did, in 12 bytes a state.
///
/// States leave the queue in the order in which they joined it, so one list serves as the queue
/// at every moment: after k expansions it is the ranks from k up to `reachedAfter(k)`.
class Trace {
public:
    static constexpr Rank unreached = std::numeric_limits<Rank>::max();

    Trace(StateSpace space, State start);

    /// Puts a state at the back of the queue.
    void append(State state, Rank parent)
    {
        if (parent >= layerStarts_.back())
            layerStarts_.push_back(size());
        const StateSpace::Number number = space_.numberOf(state);
        rank_[number] = size();
        order_.push_back(number);
        parent_.push_back(parent);
    }

    void setGoal(Rank rank) { goal_ = rank; }

    /// The first goal that left the queue.
    std::optional<Rank> goal() const { return goal_; }

    Rank size() const { return static_cast<Rank>(order_.size()); }
    State stateAt(Rank rank) const { return space_.stateOf(order_[rank]); }

    /// The start is its own parent.
    Rank parentOf(Rank rank) const { return parent_[rank]; }

    /// The state must be on the map.
    Rank rankOf(State state) const { return rank_[space_.numberOf(state)]; }
    bool contains(State state) const { return rankOf(state) != unreached; }

    std::span<const Rank> ranksFrom(State first, std::size_t count) const
    {
        return {&rank_[space_.numberOf(first)], count};
    }

    int depthOf(Rank rank) const;

    /// Quicker, if the answer is within a few layers of `guess`.
    int depthOf(Rank rank, int guess) const;
    int layerCount() const { return static_cast<int>(layerStarts_.size()); }

    /// The first rank at this depth; `size()` past the last layer.
    Rank layerStart(int depth) const;

    /// How many states had joined the queue once `expansions` states had been expanded.
    Rank reachedAfter(Rank expansions) const;

    /// The states from the start to `rank`, or the last `limit` of them.
    std::vector<State> pathTo(Rank rank, std::size_t limit = unreached) const;

private:
    StateSpace space_;
    std::vector<StateSpace::Number> order_;
    std::vector<Rank> parent_;
    std::vector<Rank> rank_;
    std::vector<Rank> layerStarts_;
    std::optional<Rank> goal_;
};

} // namespace gridwave
