#pragma once

#include "app/playback/track.h"
#include "core/mistakes/comparison.h"

namespace gridwave {

class CompareTrack final : public Track {
public:
    std::optional<Comparison> comparison;
    StepSize stepSize = StepSize::Move;

    Tick lastTick() const override { return comparison ? comparison->lastTick() : 0; }
    Tick next(Tick tick, int steps) const override
    {
        return std::min((tick / length() + steps) * length(), lastTick());
    }
    Tick previous(Tick tick) const override
    {
        return std::max<Tick>(tick - 1, 0) / length() * length();
    }
    Tick stepCount() const override { return (lastTick() + length() - 1) / length(); }
    double secondsPerStep() const override { return stepSize == StepSize::Move ? 0.9 : 1.1; }
    double secondsMoving() const override { return stepSize == StepSize::Move ? 0.35 : 0; }

private:
    Tick length() const
    {
        return comparison && stepSize != StepSize::Move ? comparison->ticksPerState() : 1;
    }
};

} // namespace gridwave
