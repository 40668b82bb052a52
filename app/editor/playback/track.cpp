#include "app/editor/playback/track.h"

#include <numeric>

namespace gridwave {

Tick Track::tickOfStep(Tick step) const
{
    if (step >= stepCount())
        return lastTick();
    return step == 0 ? 0 : next(0, static_cast<int>(step));
}

int Track::stepsTo(Tick tick) const
{
    int before = 0;
    auto after = static_cast<int>(stepCount());
    while (tick > 0 && after - before > 1) {
        const int middle = before + (after - before) / 2;
        (next(0, middle) < tick ? before : after) = middle;
    }
    return tick > 0 ? after : 0;
}

const Recording& SearchTrack::longest() const
{
    return *std::ranges::max_element(recordings, {}, &Recording::lastTick);
}

Tick SearchTrack::lastTick() const
{
    return recordings.empty() ? 0 : longest().lastTick() + tracingSteps;
}

Tick SearchTrack::next(Tick tick, int steps) const
{
    if (stepsByTick())
        return std::min(tick + steps, lastTick());
    if (recordings.empty())
        return 0;
    const Recording& search = longest();
    const Tick inSearch = search.next(std::min(tick, search.lastTick()), stepSize, steps);
    if (tracingSteps == 0 || inSearch < search.lastTick())
        return inSearch;
    int used = 0; // Of the steps, by the search.
    for (int most = tick < search.lastTick() ? steps : 0; used < most;) {
        const int middle = std::midpoint(used, most);
        if (search.next(tick, stepSize, middle) < search.lastTick())
            used = middle + 1;
        else
            most = middle;
    }
    return std::min(std::max(tick, inSearch) + steps - used, lastTick());
}

Tick SearchTrack::previous(Tick tick) const
{
    if (stepsByTick() || (tracingSteps > 0 && tick > longest().lastTick()))
        return std::max<Tick>(tick - 1, 0);
    return recordings.empty() ? 0 : longest().previous(tick, stepSize);
}

Tick SearchTrack::stepCount() const
{
    return recordings.empty() || stepsByTick() ? lastTick()
                                               : longest().stepCount(stepSize) + tracingSteps;
}

} // namespace gridwave
