#pragma once

#include "app/playback/track.h"
#include "core/mistakes/comparison.h"
#include <QString>

namespace gridwave {

/// One of several searches that run side by side on one map, with the words that go with it.
struct Lane {
    QString title;
    QString code; ///< The line in which it differs from the others.
    Recording recording;
    QString result;
    bool isGood = true;
};

using Lanes = std::vector<Lane>;

/// The right search, and then the wrong one.
Lanes lanesOf(const Comparison& comparison);

/// One clock for all.
SearchTrack searchTrackOf(const Lanes& lanes, StepSize stepSize);

} // namespace gridwave
