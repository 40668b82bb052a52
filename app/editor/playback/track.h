#pragma once

#include "core/replay/recording.h"

#include <cmath>

namespace gridwave {

/// How long a search, a race or a solution plays at most, unless someone chooses otherwise.
constexpr double secondsThatSuit = 20;

/// A place on a track, and how far the picture has glided towards it from the place before.
struct Playhead {
    Tick tick = 0;
    Tick cameFrom = 0;
    double glide = 1;

    /// Where the picture is.
    double clock() const
    {
        return std::lerp(static_cast<double>(cameFrom), static_cast<double>(tick), glide);
    }
    /// From 0 to 1 through a step forwards; 1 otherwise.
    double stepProgress() const { return cameFrom < tick ? glide : 1; }
};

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

    /// Where so many steps from the start lead.
    Tick tickOfStep(Tick step) const;
    /// The fewest steps from the start that reach a tick, or pass it.
    int stepsTo(Tick tick) const;
};

/// One search, or several under one clock. Those that end first stay at their last frames.
class SearchTrack final : public Track {
public:
    std::vector<Recording> recordings;
    StepSize stepSize = StepSize::Move;
    /// Those that trace the route back follow the search, and are one tick each at any size.
    Tick tracingSteps = 0;

    Tick lastTick() const override;
    Tick next(Tick tick, int steps) const override;
    Tick previous(Tick tick) const override;
    Tick stepCount() const override;
    double secondsPerStep() const override { return stepSize == StepSize::Move ? 0.9 : 1.1; }
    double secondsMoving() const override { return stepSize == StepSize::Move ? 0.35 : 0; }

    /// There must be one.
    const Recording& longest() const;

private:
    /// A move that one lane's state does not have may be one that another's has.
    bool stepsByTick() const { return recordings.size() > 1 && stepSize == StepSize::Move; }
};

/// A route being walked. A tick is one frame of a move.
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
