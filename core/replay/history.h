#pragma once

#include "core/search/trace.h"

namespace gridwave {

/// What a finished search did, right or wrong. Each time a state joined the queue is an arrival,
/// and each time one left it is a turn. Both are counted from 0.
class History {
public:
    virtual ~History() = default;

    virtual State stateAt(Rank arrival) const = 0;
    /// The start is its own parent.
    virtual Rank parentOf(Rank arrival) const = 0;
    /// A guess within a few layers makes it quicker.
    virtual int depthOf(Rank arrival, std::optional<int> guess) const = 0;
    /// `Trace::unreached` for an arrival that never left the queue.
    virtual Rank turnOf(Rank arrival) const = 0;
    /// The arrival that stands for a state on the map at `turn`, when `reached` have arrived. Of
    /// several it is the next to leave the queue, or else the first.
    virtual Rank arrivalOf(State state, Rank turn, Rank reached) const = 0;
    /// The first arrivals of a row's states, cell after cell and within each cell by plane.
    virtual std::span<const Rank> arrivalsInRow(int row) const = 0;

    virtual bool isFirstInFirstOut() const = 0;
    /// The longest that the queue had been by the time `reached` states had joined it.
    virtual Rank longestQueue(Rank reached) const = 0;
    virtual int finalDepth() const = 0;
};

} // namespace gridwave
