#include "app/io/export/pace.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace gridwave {
namespace {

constexpr double openingPause = 0.8;
constexpr double closingPause = 2;

/// Sentences are worth a longer animation, if that lets them all be read.
double lengthThatSuits(double wanted, bool hasSentences)
{
    const double longest = (hasSentences ? 3 : 1) * secondsThatSuit;
    return wanted <= longest ? wanted : (hasSentences ? 1.5 : 1) * secondsThatSuit;
}

} // namespace

double secondsToRead(const QString& sentence)
{
    constexpr double lettersASecond = 20;
    const auto han =
        std::ranges::count(sentence, QChar::Script_Han, [](QChar sign) { return sign.script(); });
    return static_cast<double>(sentence.size() + 2 * han) / lettersASecond;
}

Pace::Pace(const Track& track, Tick steps, const ReadingTime& readingTime,
           std::optional<double> seconds, double mostSeconds)
    : steps_(steps), movingShare_(track.secondsMoving() / track.secondsPerStep()),
      secondsMoving_(track.secondsMoving()),
      closing_(std::max(closingPause, readingTime(steps))), ends_{std::max(openingPause,
                                                                           readingTime(0))}
{
    const bool hasSentences = readingTime(0) > 0;
    const double normal = track.secondsPerStep();
    while (std::ssize(ends_) < steps && hasSentences && ends_.back() <= mostSeconds)
        ends_.push_back(ends_.back() + std::max(normal, readingTime(std::ssize(ends_))));
    const auto restAtNormalPace = [&] {
        return normal * static_cast<double>(steps + 1 - std::ssize(ends_));
    };
    wanted_ = ends_.back() + restAtNormalPace() + closing_;
    const bool hasOneAStep = readingTime(std::min<Tick>(2, steps)) > 0; // A race has few.
    seconds_ = seconds.value_or(lengthThatSuits(wanted_, hasOneAStep));
    if (seconds_ >= wanted_) {
        const double stretch = (seconds_ - closing_) / (wanted_ - closing_);
        for (double& end : ends_)
            end *= hasSentences ? stretch : 1;
        secondsMoving_ *= stretch;
        return;
    }
    closing_ = std::min(closing_, seconds_ / 2);
    const auto isTooSlow = [&] {
        return ends_.back() + std::min(seconds_ / 3, restAtNormalPace()) + closing_ > seconds_;
    };
    while (ends_.size() > 1 && (isTooSlow() || readingTime(std::ssize(ends_) - 1) == 0))
        ends_.pop_back();
    isRestRead_ = !hasSentences;
    if (isTooSlow()) {
        ends_ = {std::min(openingPause, seconds_ / 10)};
        isOpeningRead_ = !hasSentences;
    }
}

Shot Pace::shotAt(double time, int fps, bool hasMotion) const
{
    constexpr double fewestFramesOfMotion = 3;
    const auto shotOf = [&](Tick step, double sinceItBegan, double moving, bool isRead) {
        const bool moves = hasMotion && step > 0 && moving * fps >= fewestFramesOfMotion;
        return Shot{step, moves ? std::min(1.0, (sinceItBegan + 0.5 / fps) / moving) : 1, 0,
                    isRead};
    };
    if (const auto end = std::ranges::upper_bound(ends_, time); end != ends_.end()) {
        const Tick step = end - ends_.begin();
        return step == 0 ? shotOf(0, 0, 0, isOpeningRead_)
                         : shotOf(step, time - *(end - 1), secondsMoving_, true);
    }
    if (time >= seconds_ - closing_)
        return {steps_};
    const Tick first = std::ssize(ends_);
    const double each =
        (seconds_ - closing_ - ends_.back()) / static_cast<double>(steps_ + 1 - first);
    const double done = std::floor((time - ends_.back()) / each);
    const Tick step = std::min(steps_, first + static_cast<Tick>(done));
    return shotOf(step, time - ends_.back() - done * each, each * movingShare_,
                  isRestRead_ || step == steps_);
}

std::vector<Shot> Pace::shots(int fps, bool hasMotion) const
{
    const int count = std::max(2, qRound(seconds_ * fps));
    std::vector<Shot> shots{{0, 1, 0, isOpeningRead_}};
    for (int number = 0; number < count; ++number) {
        const Shot shot =
            number == count - 1 ? Shot{steps_} : shotAt((number + 0.5) / fps, fps, hasMotion);
        if (number > 0
            && (shot.frame != shots.back().frame || shot.progress != shots.back().progress))
            shots.push_back(shot);
        shots.back().seconds += 1.0 / fps;
    }
    return shots;
}

} // namespace gridwave
