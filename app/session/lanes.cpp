#include "app/session/lanes.h"

#include "app/wording/mistake_wording.h"
#include "app/wording/words.h"

namespace gridwave {

Lanes lanesOf(const Comparison& comparison)
{
    const MistakeWording wording = wordingOf(comparison.mistake());
    return {{Words::tr("The right search"), wording.rightCode, comparison.right(),
             resultText(comparison.rightResult())},
            {Words::tr("With the mistake"), wording.wrongCode, comparison.wrong(),
             resultText(comparison.wrongResult()),
             comparison.wrongResult() == comparison.rightResult()}};
}

SearchTrack searchTrackOf(const Lanes& lanes, StepSize stepSize)
{
    SearchTrack track;
    track.stepSize = stepSize;
    for (const Lane& lane : lanes)
        track.recordings.push_back(lane.recording);
    return track;
}

} // namespace gridwave
