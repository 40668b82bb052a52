#pragma once

#include "core/replay/frame.h"

namespace gridwave {

/// A moment of a replay, counted from 0.
using Tick = std::int64_t;

/// How far one step goes.
enum class StepSize : std::uint8_t { Move, State, Layer };

/// A finished search laid out in time, to be read at any tick in any order.
///
/// Tick 0 queues the start. Each expansion then has one tick that takes a state from the queue
/// and one for each move tried. The last tick finds the target, or finds the queue empty.
///
///     const Replay replay(Analysis::of(puzzle, map), Extent::ToTarget);
///     const Frame afterOneLayer = replay.frameAt(replay.next(0, Stride::Layer), Stride::Layer);
class Replay {
public:
    Replay(std::shared_ptr<const Analysis> analysis, Extent extent);

    const Analysis& analysis() const { return *analysis_; }
    Tick lastTick() const;

    /// At the end of an expansion or a layer, `stepSize` says how much the frame sums up.
    Frame frameAt(Tick tick, StepSize stepSize = StepSize::Move) const;

    /// Where steps of this stride stop, after or before `tick`.
    Tick next(Tick tick, StepSize stepSize, int steps = 1) const;
    Tick previous(Tick tick, StepSize stepSize) const;

    /// How many steps of this stride lead from the first tick to the last.
    Tick stepCount(StepSize stepSize) const;

    /// The tick at which the target leaves the queue.
    std::optional<Tick> targetTick() const;

    /// The tick at which a state joins the queue, if it does before the replay ends.
    std::optional<Tick> tickThatReaches(State state) const;

    /// How many states leave the queue in all, and by a given tick.
    Rank takenCount() const;
    Rank takenBy(Tick tick) const;

    /// The tick by which `count` states have been taken and expanded.
    Tick tickAfter(Rank count) const;
    Rank queueLengthAfter(Rank count) const;

private:
    const Trace& trace() const { return analysis_->trace(); }
    bool stopsAtTarget() const { return extent_ == Extent::ToTarget && trace().goal(); }
    Event eventAt(Rank taken, int tried, StepSize stepSize) const;

    std::shared_ptr<const Analysis> analysis_;
    Extent extent_;
    Tick ticksPerState_;
};

} // namespace gridwave
