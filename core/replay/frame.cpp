#include "core/replay/frame.h"

#include <algorithm>

namespace gridwave {

Frame::Frame(std::shared_ptr<const Analysis> analysis, std::shared_ptr<const History> history,
             Moment moment)
    : analysis_(std::move(analysis)), history_(std::move(history)), moment_(std::move(moment)),
      queueLength_(static_cast<int>(history_->waitingCount(moment_.taken, moment_.reached))),
      firstPlaneShown_(puzzle().planeOf(0, puzzle().memoryOf(history_->stateAt(moment_.lastTaken))))
{
    if (frontier() != Frontier::Queue)
        waiting_ = history_->waiting(moment_.taken, moment_.reached);
}

std::optional<State> Frame::current() const
{
    return hasCurrent() ? std::optional(history_->stateAt(moment_.lastTaken)) : std::nullopt;
}

std::span<const Attempt> Frame::latestAttempts() const
{
    return event() == Event::Tried ? std::span(attempts()).last(1) : std::span(attempts());
}

Status Frame::statusOf(State state) const
{
    const Rank arrival = map().contains(state.cell) ? arrivalOf(state) : History::never;
    if (arrival >= moment_.reached)
        return Status::Unseen;
    if (hasCurrent() && arrival == moment_.lastTaken)
        return Status::Current;
    return history_->turnOf(arrival) >= moment_.taken ? Status::Waiting : Status::Done;
}

std::optional<State> Frame::parentOf(State state) const
{
    const Rank arrival = arrivalOf(state);
    const Rank parent = history_->parentOf(arrival);
    return parent == arrival ? std::nullopt : std::optional(history_->stateAt(parent));
}

std::vector<State> Frame::pathWithin(State state, Area area) const
{
    constexpr std::size_t longest = 100'000;
    constexpr int mostCellsToScan = 200'000;
    area = area.within(map().area());
    // A parent arrives before its child, so nothing before the area's first arrival can be in it.
    const bool isWorthAScan = area.rows * area.columns <= mostCellsToScan && distanceOf(state) > 500
        && !history_->arrivalsInRow(0).empty();
    Rank earliest = isWorthAScan ? History::never : 0;
    const auto planes = static_cast<std::size_t>(puzzle().planeCount());
    for (int row = area.top; isWorthAScan && row < area.bottom(); ++row) {
        for (const Rank arrival :
             history_->arrivalsInRow(row).subspan(static_cast<std::size_t>(area.left) * planes,
                                                  static_cast<std::size_t>(area.columns) * planes))
            earliest = std::min(earliest, arrival);
    }
    return history_->pathTo(arrivalOf(state), longest, earliest);
}

std::span<const Rank> Frame::arrivalsInRow(int row, std::vector<Rank>& room) const
{
    if (const auto kept = history_->arrivalsInRow(row);
        !kept.empty() && puzzle().memoryCount() == 1)
        return kept;
    room.clear();
    forEachCell({row, 0, 1, map().columns()}, [&](Cell cell) {
        for (int pose = 0; pose < puzzle().poseCount(); ++pose)
            room.push_back(arrivalOf({cell, planeShown(pose)}));
    });
    return room;
}

Rank Frame::arrivalInQueue(int place) const
{
    return waiting_.empty() ? moment_.taken + static_cast<Rank>(place)
                            : waiting_[static_cast<std::size_t>(place)];
}

std::optional<int> Frame::placeInQueue(State state) const
{
    if (statusOf(state) != Status::Waiting)
        return std::nullopt;
    return waiting_.empty()
        ? static_cast<int>(arrivalOf(state) - moment_.taken)
        : static_cast<int>(std::ranges::find(waiting_, arrivalOf(state)) - waiting_.begin());
}

std::optional<int> Frame::answer() const
{
    const std::optional<Rank> goal = history_->goalTurn();
    return goal && *goal < moment_.taken
        ? std::optional(distanceOfArrival(history_->arrivalAt(*goal)))
        : std::nullopt;
}

} // namespace gridwave
