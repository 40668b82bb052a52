#pragma once

#include "core/mistakes/gallery.h"
#include "core/replay/replay.h"

namespace gridwave {

class LogHistory;

/// The right search and a wrong one on one map, under the ticks of a `Replay`. The one that ends
/// first stays at its last frame.
class Comparison {
public:
    /// A log takes ten times the memory of a trace, so larger maps are not compared.
    static constexpr int mostCells = 500 * 500;

    Comparison(std::shared_ptr<const Analysis> analysis, const Mistake& mistake);

    const Mistake& mistake() const { return *mistake_; }
    Result rightResult() const;
    Result wrongResult() const;
    /// See `Mistake::isExposedBy`.
    bool isExposed() const;

    Tick ticksPerState() const { return 1 + std::ssize(analysis_->puzzle().moves()); }
    Tick lastTick() const { return std::max(lastRightTick(), lastWrongTick()); }
    Tick lastRightTick() const { return right_.lastTick(); }
    Tick lastWrongTick() const;
    /// `stepSize` is a move or a state; a wrong search has no layers.
    Frame rightAt(Tick tick, StepSize stepSize = StepSize::Move) const
    {
        return right_.frameAt(tick, stepSize);
    }
    Frame wrongAt(Tick tick, StepSize stepSize = StepSize::Move) const;
    /// Nothing if the two never part on this map.
    std::optional<Tick> firstDifference() const { return firstDifference_; }

    /// The lengths of the right queue and the wrong one around a tick, without making frames.
    std::pair<Rank, Rank> queueLengthsAt(Tick tick) const;

private:
    Moment wrongMomentAt(Tick tick, StepSize stepSize) const;
    std::optional<Tick> findFirstDifference() const;

    std::shared_ptr<const Analysis> analysis_;
    const Mistake* mistake_;
    Replay right_;
    std::shared_ptr<const LogHistory> wrong_;
    std::optional<Tick> firstDifference_;
};

} // namespace gridwave
