#pragma once

#include "core/replay/frame.h"

namespace gridwave {

/// A moment of a recording, counted from 0.
using Tick = std::int64_t;

/// How far one step goes.
enum class StepSize : std::uint8_t { Move, State, Layer };

/// A finished search laid out in time, to be read at any tick in any order. Every method and every
/// mistake is seen through one of these, and nothing else counts ticks.
///
/// Tick 0 queues the start. Each turn then has one tick that takes a state from the queue and one
/// for each move tried. The last tick finds the target, or finds the queue empty.
///
///     const Recording recording(Analysis::of(level), Extent::ToTarget);
///     const Frame afterOneLayer = recording.frameAt(recording.next(0, StepSize::Layer),
///     StepSize::Layer);
class Recording {
public:
    Recording(const std::shared_ptr<const Analysis>& analysis, Extent extent)
        : Recording(analysis, analysis->history_, extent)
    {
    }
    /// Of another search of the same map.
    Recording(std::shared_ptr<const Analysis> analysis, std::shared_ptr<const History> history,
              Extent extent);

    Tick lastTick() const;
    Tick ticksPerTurn() const { return ticksPerTurn_; }

    /// At the end of a turn or a layer, `size` says how much the frame sums up. Past the last tick
    /// it stays at the last frame.
    Frame frameAt(Tick tick, StepSize size = StepSize::Move) const
    {
        return {analysis_, history_, momentAt(tick, size)};
    }
    Frame lastFrame() const { return frameAt(lastTick()); }
    /// Parts of a frame, for those who look at many.
    Moment momentAt(Tick tick, StepSize size = StepSize::Move) const;
    State lastTakenAt(const Moment& moment) const { return history_->stateAt(moment.lastTaken); }
    Rank queueLengthAt(Tick tick) const;

    /// Where steps of this size stop, after or before `tick`.
    Tick next(Tick tick, StepSize size, int steps = 1) const;
    Tick previous(Tick tick, StepSize size) const;
    /// How many steps of this size lead from the first tick to the last.
    Tick stepCount(StepSize size) const;

    /// The tick at which the target leaves the queue, or joins it if it is tested then.
    std::optional<Tick> targetTick() const;
    /// The tick at which a state first joins the queue, if it does before the recording ends.
    std::optional<Tick> tickThatReaches(State state) const;
    /// False only if it would not even if the search went on to the end.
    bool wouldReach(State state) const
    {
        return firstArrivalOf(state) != History::never || !history_->goesPastGoal();
    }

    /// How many states leave the queue in all, and by a given tick.
    Rank takenCount() const { return takenBy(lastTick()); }
    Rank takenBy(Tick tick) const;
    /// The same, but counting only once a state to which backtracking comes back.
    Rank statesTakenBy(Tick tick) const { return history_->statesTakenIn(takenBy(tick)); }
    /// The tick by which `count` states have been taken and expanded.
    Tick tickAfter(Rank count) const { return std::min(count * ticksPerTurn_, lastTick()); }
    Rank queueLengthAfter(Rank count) const;

    /// The layers that it gets to: how many, the one of a turn, and each one's first turn.
    int layerCount() const { return layerOf(takenCount() - 1) + 1; }
    int layerOf(Rank turn) const { return history_->layerOf(turn); }
    Rank layerStart(int layer) const { return history_->layerStart(layer); }
    std::optional<int> numberOfLayer(int layer) const { return history_->numberOfLayer(layer); }

private:
    bool stopsAtTarget() const
    {
        return (extent_ == Extent::ToTarget || !history_->goesPastGoal()) && history_->goalTurn();
    }
    // A step passes over the ticks of moves that a state does not have.
    std::span<const int> stepsBeforeTurn() const;
    Tick moveStepsTo(Tick tick) const;
    Tick tickAfterMoveSteps(Tick steps) const;

    Event eventAt(Rank turn, Tick tried, StepSize size) const;
    Rank firstArrivalOf(State state) const;
    /// Of one that is no start.
    Tick tickOfArrival(Rank arrival) const;

    std::shared_ptr<const Analysis> analysis_;
    std::shared_ptr<const History> history_;
    Extent extent_;
    Tick ticksPerTurn_;
    std::optional<Tick> joiningTick_; ///< Of a goal that is found as it joins.
};

} // namespace gridwave
