#pragma once

#include "app/editor/playback/track.h"
#include "app/editor/playback/tween.h"

#include <QElapsedTimer>
#include <QTimer>

#include <array>
#include <optional>

namespace gridwave {

/// The cursor in time on one track.
///
/// The position changes at once and the picture glides after it, so input never waits for an
/// animation: a new step just starts a new glide.
class Player : public QObject {
    Q_OBJECT

public:
    /// Multiples of the normal pace. The last, 0, plays any track in five seconds.
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 0.0};

    explicit Player(const Track& track);

    const Track& track() const { return track_; }
    Tick position() const { return position_; }

    Playhead playhead() const { return {position_, glideStart_, glide_.value()}; }

    // Each of these pauses.
    void stepForward();
    void stepBack();
    void seek(Tick tick);
    void seekNearestStep(Tick tick);

    bool isPlaying() const { return beat_.isActive(); }
    void setPlaying(bool isPlaying);

    /// Without one, it plays at the normal pace, or as much faster as ends in `secondsThatSuit`.
    std::optional<int> speedIndex() const { return speedIndex_; }
    void setSpeedIndex(std::optional<int> index);
    /// To the next of `speeds` from the present pace.
    void speedUp();
    void slowDown();
    double secondsPerStep() const;
    void setAnimated(bool isAnimated);

signals:
    /// The position, the speed or `isPlaying` changed.
    void changed();

    /// Only the clock moved.
    void glided();

private:
    /// How many of the multiples in `speeds` are below this one.
    static int speedsBelow(double speed);
    double secondsMoving() const;
    void startBeat();
    void onBeat();
    void moveTo(Tick tick, double seconds);

    const Track& track_;
    Tick position_ = 0;
    Tick glideStart_ = 0;
    std::optional<int> speedIndex_;
    bool isAnimated_ = true;
    Tween glide_;
    QTimer beat_;
    QElapsedTimer sinceBeat_;
    double stepsOwed_ = 0;
};

} // namespace gridwave
