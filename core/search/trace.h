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
        rank_[space_.numberOf(state)] = size();
        order_.push_back(packed(state));
        parent_.push_back(parent);
    }

    void setGoal(Rank rank) { goal_ = rank; }

    /// The first goal that left the queue.
    std::optional<Rank> goal() const { return goal_; }

    Rank size() const { return static_cast<Rank>(order_.size()); }
    State stateAt(Rank rank) const { return unpacked(order_[rank]); }

    /// The start is its own parent.
    Rank parentOf(Rank rank) const { return parent_[rank]; }

    /// The state must be on the map.
    Rank rankOf(State state) const { return rank_[space_.numberOf(state)]; }
    bool contains(State state) const { return rankOf(state) != unreached; }

    /// The ranks of a row's states, cell after cell and within each cell by plane.
    std::span<const Rank> ranksInRow(int row) const
    {
        return {&rank_[space_.numberOf({{row, 0}})], space_.numberOf({{1, 0}})};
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
    /// A state in four bytes, from which it can be had back without dividing.
    struct Packed {
        std::uint32_t row : 14;
        std::uint32_t column : 14;
        std::uint32_t plane : 4;
    };

    static Packed packed(State state)
    {
        return {static_cast<std::uint32_t>(state.cell.row) & 0x3FFFU,
                static_cast<std::uint32_t>(state.cell.column) & 0x3FFFU,
                static_cast<std::uint32_t>(state.plane) & 0xFU};
    }

    static State unpacked(Packed state)
    {
        return {{static_cast<int>(state.row), static_cast<int>(state.column)},
                static_cast<int>(state.plane)};
    }

    StateSpace space_;
    std::vector<Packed> order_;
    std::vector<Rank> parent_;
    std::vector<Rank> rank_;
    std::vector<Rank> layerStarts_;
    std::optional<Rank> goal_;
};

} // namespace gridwave
