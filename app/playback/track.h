#pragma once

#include "core/replay/replay.h"

namespace gridwave {

/// Something that can be stepped through, from tick 0 to its last.
class Track {
public:
    virtual ~Track() = default;

    virtual Tick lastTick() const = 0;
    virtual Tick next(Tick tick, int steps) const = 0;
    virtual Tick previous(Tick tick) const = 0;
    virtual Tick stepCount() const = 0;

    /// At normal speed: the time from one step to the next, and how much of it is movement.
    virtual double secondsPerStep() const = 0;
    virtual double secondsMoving() const = 0;
};

class SearchTrack final : public Track {
public:
    std::optional<Replay> replay;
    StepSize stepSize = StepSize::Move;

    Tick lastTick() const override { return replay ? replay->lastTick() : 0; }
    Tick next(Tick tick, int steps) const override
    {
        return replay ? replay->next(tick, stepSize, steps) : 0;
    }
    Tick previous(Tick tick) const override
    {
        return replay ? replay->previous(tick, stepSize) : 0;
    }
    Tick stepCount() const override { return replay ? replay->stepCount(stepSize) : 0; }
    double secondsPerStep() const override { return stepSize == StepSize::Move ? 0.9 : 1.1; }
    double secondsMoving() const override { return stepSize == StepSize::Move ? 0.35 : 0; }
};

/// A tick is one frame of a move.
class SolutionTrack final : public Track {
public:
    static constexpr Tick framesPerMove = 12;

    int moveCount = 0;
    bool stepsByFrame = false;

    /// The move that is under way or has just ended; 0 at the start.
    static int moveAt(Tick tick)
    {
        return static_cast<int>((tick + framesPerMove - 1) / framesPerMove);
    }

    Tick lastTick() const override { return moveCount * framesPerMove; }
    Tick next(Tick tick, int steps) const override
    {
        return std::min((tick / stride() + steps) * stride(), lastTick());
    }
    Tick previous(Tick tick) const override
    {
        return std::max<Tick>(tick - 1, 0) / stride() * stride();
    }
    Tick stepCount() const override { return lastTick() / stride(); }
    double secondsPerStep() const override { return stepsByFrame ? 0.16 : 0.8; }
    double secondsMoving() const override { return stepsByFrame ? 0 : 0.68; }

private:
    Tick stride() const { return stepsByFrame ? 1 : framesPerMove; }
};

} // namespace gridwave
