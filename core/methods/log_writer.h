#pragma once

#include "core/history/search_log.h"
#include "core/methods/method.h"

namespace gridwave {

/// A method's visited array, which also writes down all that the method does.
class LogWriter {
public:
    LogWriter(const SearchTask& task, Frontier frontier);

    /// These two give the arrival that the method puts into its frontier.
    Rank start(State state);
    /// A move from the state last taken leads somewhere new, or more cheaply to one that waits.
    Rank join(Move move, Step step, int distance, int priority);
    /// It is refused, or leads nowhere new.
    void passOver(Move move, Step step);
    State take(Rank arrival);

    /// The least that is known; the largest `int` for a state that has not been reached.
    int distanceOf(State state) const;
    /// Whether a later arrival has taken this one's place.
    bool wasImproved(Rank arrival) const
    {
        return log_.arrivals[arrival].improvedBy != History::never;
    }
    /// Whether the task is done or cancelled.
    bool isOver() const
    {
        return isCancelled_ || (log_.goalTurn && task_.extent == Extent::ToTarget);
    }

    /// Null if cancelled.
    std::unique_ptr<const History> finish() &&;

private:
    const SearchTask& task_;
    SearchLog log_;
    detail::StateIndex latestArrival_;
    bool isCancelled_ = false;
};

} // namespace gridwave
