#include "core/methods/log_writer.h"
#include "core/history/log_history.h"

namespace gridwave {

LogWriter::LogWriter(const SearchTask& task, Frontier frontier)
    : task_(task), log_{frontier}, latestArrival_(task.space())
{
}

Rank LogWriter::start(State state)
{
    latestArrival_.set(state, log_.arrivalCount());
    return log_.join({.state = state, .parent = log_.arrivalCount()});
}

Rank LogWriter::join(Move move, Step step, int distance, int priority)
{
    const Rank parent = log_.turns.back().arrival;
    const Rank before = latestArrival_.find(step.to);
    const bool improves = before != History::never && log_.arrivals[before].turn == History::never;
    const Rank arrival =
        log_.join({step.to, parent, distance, log_.arrivals[parent].time + 1, priority});
    if (improves)
        log_.arrivals[before].improvedBy = arrival;
    latestArrival_.set(step.to, arrival);
    log_.attempts.push_back({move, step, improves ? Outcome::Improved : Outcome::Queued});
    return arrival;
}

void LogWriter::passOver(Move move, Step step)
{
    log_.attempts.push_back(
        {move, step, step.isLegal() ? Outcome::AlreadyReached : Outcome::Refused});
}

State LogWriter::take(Rank arrival)
{
    const State state = log_.arrivals[arrival].state;
    if (!log_.goalTurn && task_.puzzle.isGoal(task_.map, state))
        log_.goalTurn = log_.turnCount();
    if (log_.turnCount() % expansionsBetweenChecks == 0 && task_.isCancelled)
        isCancelled_ = task_.isCancelled();
    log_.take(arrival);
    return state;
}

int LogWriter::distanceOf(State state) const
{
    const Rank arrival = latestArrival_.find(state);
    return arrival == History::never ? std::numeric_limits<int>::max()
                                     : log_.arrivals[arrival].distance;
}

std::unique_ptr<const History> LogWriter::finish() &&
{
    return isCancelled_ ? nullptr : std::make_unique<LogHistory>(std::move(log_), task_.space());
}

} // namespace gridwave
