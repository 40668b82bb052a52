#pragma once

#include "core/puzzles/level.h"

#include <QSettings>

namespace gridwave {

/// The best that has been played on each map, whichever document it is in and whatever its title.
/// The keys are in users' settings files, so they never change.
class Scores {
public:
    explicit Scores(QSettings& settings) : settings_(settings) {}

    std::optional<int> bestOn(const Level& level) const;
    /// Of the games before which neither a hint nor the solution was shown.
    std::optional<int> bestUnaidedOn(const Level& level) const;
    void record(const Level& level, int score, bool wasHelped);

private:
    QSettings& settings_;
};

} // namespace gridwave
