#include "core/methods/search.h"

#include <utility>

namespace gridwave {

Search::Search(const SearchTask& task)
    : task_(task), estimator_(task.puzzle, task.map), visited_(task.space()),
      waysOn_(task.puzzle.moves().size())
{
    if (visited_.isArray()) { // Reserved pages cost nothing until they are written.
        ways_.reserve(task.space().size() + task.space().size() / 4);
        taken_.reserve(task.space().size());
    }
}

std::vector<State> Search::goals() const
{
    std::vector<State> goals;
    for (const Cell target : estimator_.targets()) {
        for (State state{target}; state.plane < task_.puzzle.planeCount(); ++state.plane) {
            if (task_.puzzle.isGoal(task_.map, state))
                goals.push_back(state);
        }
    }
    return goals;
}

/// With two sides, a goal is any state that the other side has reached.
bool Search::isGoal(Rank arrival)
{
    const State state = ways_[arrival].state;
    if (!visitedBackwards_)
        return task_.puzzle.isGoal(task_.map, state);
    if (const Rank other = visitedBy(oppositeOf(sideOf(arrival))).find(state);
        other != History::never)
        meeting_ = other;
    return meeting_.has_value();
}

bool Search::takeAndTest(Rank arrival)
{
    const auto turn = static_cast<Rank>(taken_.size());
    taken_.push_back(arrival);
    if (!goalTurn_ && isGoal(arrival)) {
        goalTurn_ = turn;
        tallyAtGoal_ = tally_;
    }
    ++tally_.expanded;
    wasCancelled_ = turn % expansionsBetweenChecks == 0 && task_.isCancelled && task_.isCancelled();
    wasStopped_ = wasCancelled_
        || (goalTurn_
            && (task_.extent == Extent::ToTarget || meeting_
                || std::cmp_greater(tally_.reached, task_.mostRecorded)));
    return wasStopped_;
}

std::span<const Way> Search::waysOnFrom(Rank arrival)
{
    const Puzzle& puzzle = task_.puzzle;
    const Way from = ways_[arrival];
    const bool isForwards = sideOf(arrival) == Side::Start;
    std::size_t count = 0;
    for (const Move move : puzzle.moves()) {
        const Step step = isForwards ? puzzle.step(task_.map, from.state, move)
                                     : puzzle.stepBack(task_.map, from.state, move);
        const int cost =
            hasCosts_ && step.isLegal() ? puzzle.costOf(task_.map, from.state, step.to) : 1;
        waysOn_[count] = {step.to, arrival, from.cost + cost};
        count += step.isLegal() ? 1U : 0U;
    }
    return std::span(waysOn_).first(count);
}

std::optional<Route> Search::route() const
{
    if (!goalTurn_)
        return std::nullopt;
    std::vector<State> path;
    const auto follow = [&](Rank arrival) {
        for (; ways_[arrival].parent != arrival; arrival = ways_[arrival].parent)
            path.push_back(ways_[ways_[arrival].parent].state);
    };
    const Rank goal = taken_[*goalTurn_];
    const bool isFirstHalf = sideOf(goal) == Side::Start;
    path.push_back(ways_[goal].state);
    follow(isFirstHalf ? goal : *meeting_);
    std::ranges::reverse(path);
    if (meeting_)
        follow(isFirstHalf ? *meeting_ : goal);
    return routeAlong(task_.puzzle, task_.map, std::move(path));
}

} // namespace gridwave
