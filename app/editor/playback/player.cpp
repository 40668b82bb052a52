#include "app/editor/playback/player.h"

namespace gridwave {
namespace {

constexpr double secondsPerScreenFrame = 0.016;

} // namespace

Player::Player(const Track& track) : track_(track)
{
    beat_.setTimerType(Qt::PreciseTimer);
    connect(&beat_, &QTimer::timeout, this, &Player::onBeat);
    connect(&glide_, &Tween::valueChanged, this, &Player::glided);
}

void Player::stepForward()
{
    beat_.stop();
    moveTo(track_.next(position_, 1), secondsMoving());
}

void Player::stepBack()
{
    beat_.stop();
    moveTo(track_.previous(position_), secondsMoving());
}

void Player::seek(Tick tick)
{
    beat_.stop();
    moveTo(std::clamp<Tick>(tick, 0, track_.lastTick()), 0);
}

void Player::seekNearestStep(Tick tick)
{
    tick = std::clamp<Tick>(tick, 0, track_.lastTick());
    const Tick before = track_.previous(tick);
    const Tick after = track_.next(before, 1);
    seek(tick - before < after - tick ? before : after);
}

void Player::setPlaying(bool isPlaying)
{
    if (!isPlaying || track_.lastTick() == 0) {
        beat_.stop();
        emit changed();
        return;
    }
    const bool startsAgain = position_ == track_.lastTick();
    startBeat();
    if (startsAgain)
        moveTo(0, 0);
    else
        moveTo(track_.next(position_, 1), secondsMoving());
}

void Player::setSpeedIndex(std::optional<int> index)
{
    speedIndex_ = index ? std::clamp(*index, 0, static_cast<int>(speeds.size()) - 1) : index;
    if (isPlaying())
        startBeat();
    emit changed();
}

int Player::speedsBelow(double speed)
{
    return static_cast<int>(
        std::ranges::count_if(speeds, [=](double any) { return any > 0 && any < speed; }));
}

void Player::speedUp()
{
    setSpeedIndex(speedIndex_ ? *speedIndex_ + 1
                              : speedsBelow(1.01 * track_.secondsPerStep() / secondsPerStep()));
}

void Player::slowDown()
{
    setSpeedIndex(
        speedIndex_.value_or(speedsBelow(0.99 * track_.secondsPerStep() / secondsPerStep())) - 1);
}

void Player::setAnimated(bool isAnimated)
{
    isAnimated_ = isAnimated;
}

double Player::secondsPerStep() const
{
    const double speed = speedIndex_ ? speeds.at(static_cast<std::size_t>(*speedIndex_)) : 0;
    if (speed > 0)
        return track_.secondsPerStep() / speed;
    const double secondsForAll = speedIndex_ ? 5 : secondsThatSuit;
    return std::min(secondsForAll / static_cast<double>(std::max<Tick>(1, track_.stepCount())),
                    track_.secondsPerStep());
}

double Player::secondsMoving() const
{
    // A long track is no reason to hurry a step that is taken by hand.
    const double pace = speedIndex_ || isPlaying() ? secondsPerStep() : track_.secondsPerStep();
    const double seconds = pace * track_.secondsMoving() / track_.secondsPerStep();
    return isAnimated_ && seconds > 2 * secondsPerScreenFrame ? seconds : 0;
}

void Player::startBeat()
{
    stepsOwed_ = 0;
    sinceBeat_.start();
    beat_.start(qRound(1000 * std::max(secondsPerStep(), secondsPerScreenFrame)));
}

void Player::onBeat()
{
    // By the clock, so that the pace holds however long a picture takes to paint.
    stepsOwed_ += static_cast<double>(sinceBeat_.restart()) / 1000 / secondsPerStep();
    const int steps = std::max(1, qRound(std::min(stepsOwed_, 1e9)));
    stepsOwed_ = std::max(stepsOwed_ - steps, -1.0);
    beat_.setInterval(qRound(1000 * std::max(secondsPerStep(), secondsPerScreenFrame)));
    moveTo(track_.next(position_, steps), steps == 1 ? secondsMoving() : 0);
}

void Player::moveTo(Tick tick, double seconds)
{
    glideStart_ = std::exchange(position_, tick);
    glide_.run(tick == glideStart_ ? 0 : seconds);
    if (position_ == track_.lastTick())
        beat_.stop();
    emit changed();
}

} // namespace gridwave
