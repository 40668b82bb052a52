#pragma once

#include "app/editor/playback/track.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace gridwave {

/// One picture of an export.
struct Shot {
    Tick frame = 0;
    double progress = 1; ///< Through the step that leads to that frame.
    double seconds = 0;  ///< How long an animation shows it.
    bool isRead = true;  ///< It is part of a step that stays for as long as its sentence needs.
};

/// As for subtitles.
double secondsToRead(const QString& sentence);

/// Shares an animation's length out among its steps.
///
/// If there is no time to read every sentence, the first few and the last get theirs, and the steps
/// between them pass quickly.
class Pace {
public:
    /// Of the sentence after so many steps; 0 if there is none, or it is the one before.
    using ReadingTime = std::function<double(Tick step)>;

    /// Without `seconds` it chooses a length. Sentences are not timed beyond `mostSeconds`.
    Pace(const Track& track, Tick steps, const ReadingTime& readingTime,
         std::optional<double> seconds, double mostSeconds);

    /// What it would take at the window's normal pace, with every sentence read.
    double secondsWanted() const { return wanted_; }

    /// Its frames count from 0, and each shot lasts a whole number of them at `fps`.
    std::vector<Shot> shots(int fps, bool hasMotion) const;

private:
    Shot shotAt(double time, int fps, bool hasMotion) const;

    Tick steps_;
    double movingShare_;
    double secondsMoving_;
    double seconds_ = 0;
    double wanted_ = 0;
    double closing_ = 0;
    /// When each of the first steps ends, from step 0, the opening. The rest share what is left.
    std::vector<double> ends_;
    bool isOpeningRead_ = true;
    bool isRestRead_ = true;
};

} // namespace gridwave
