#pragma once

#include "core/replay/analysis.h"

namespace gridwave {

/// What has just happened in a search.
enum class Event : std::uint8_t {
    Started,       ///< The start joined the queue.
    Took,          ///< The front of the queue became the current state.
    Tried,         ///< One move was tried from it.
    Expanded,      ///< Every move was tried from it.
    FinishedLayer, ///< Every state of one depth was expanded.
    Found,         ///< The state just taken is on the target.
    Exhausted,     ///< The queue is empty.
};

enum class Status : std::uint8_t { Unseen, Waiting, Current, Done };
enum class Outcome : std::uint8_t { Refused, AlreadyReached, Queued };

/// One move tried from the current state.
struct Attempt {
    Move move;
    Step step;
    Outcome outcome;

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// A search at one moment. Views read this and never the trace behind it. A frame is a few
/// counters, so making one costs the same at any moment of any search.
class Frame {
public:
    /// The moment when `taken` states have left the queue and `tried` moves have been tried from
    /// the last of them.
    Frame(std::shared_ptr<const Analysis> analysis, Event event, Rank taken, int tried);

    const Puzzle& puzzle() const { return analysis_->puzzle(); }
    const Map& map() const { return analysis_->map(); }
    const Landmarks& landmarks() const { return analysis_->landmarks(); }
    Event event() const { return event_; }

    /// The state being expanded, if any.
    std::optional<State> current() const;

    /// The depth of the state that left the queue last.
    int depth() const;

    /// The moves tried from the current state so far.
    const std::vector<Attempt>& attempts() const { return attempts_; }

    /// The attempts that this moment is about: the latest, or all of a whole expansion.
    std::span<const Attempt> latestAttempts() const;

    Status statusOf(State state) const
    {
        const Rank rank = map().contains(state.cell) ? trace().rankOf(state) : Trace::unreached;
        if (rank >= reached_)
            return Status::Unseen;
        if (rank >= taken_)
            return Status::Waiting;
        return hasCurrent_ && rank + 1 == taken_ ? Status::Current : Status::Done;
    }

    /// These need a state that is not `Unseen`. The start has no parent.
    int depthOf(State state) const { return trace().depthOf(trace().rankOf(state)); }
    int depthOf(State state, int guess) const
    {
        return trace().depthOf(trace().rankOf(state), guess);
    }
    std::optional<State> parentOf(State state) const;
    std::vector<State> pathTo(State state, std::size_t maxStates = Trace::unreached) const;

    /// For views of many states: where a row's states come in the order of arrival. Those below
    /// `takenCount()` have left the queue, and the others below `reachedCount()` are in it.
    std::span<const Rank> arrivalsInRow(int row) const { return trace().ranksInRow(row); }
    int depthOfArrival(Rank arrival) const { return trace().depthOf(arrival); }

    int queueLength() const { return static_cast<int>(reached_ - taken_); }

    /// Place 0 is the front.
    State queued(int place) const { return trace().stateAt(taken_ + static_cast<Rank>(place)); }
    std::optional<int> placeInQueue(State state) const;

    int reachedCount() const { return static_cast<int>(reached_); }
    int takenCount() const { return static_cast<int>(taken_); }
    /// A state that has only been taken is not yet counted.
    int expandedCount() const { return takenCount() - (hasCurrent_ && attempts_.empty() ? 1 : 0); }

    int longestQueue() const { return static_cast<int>(analysis_->longestQueue(reached_)); }
    int layerSize(int depth) const;

    /// The depth of the target, once it has left the queue.
    std::optional<int> answer() const;

    /// The deepest that the whole search gets, so that colours can stay put while it runs.
    int finalDepth() const { return trace().layerCount() - 1; }

private:
    const Trace& trace() const { return analysis_->trace(); }
    void tryMove(Move move);

    std::shared_ptr<const Analysis> analysis_;
    Event event_;
    bool hasCurrent_;
    Rank taken_;
    Rank reached_;
    std::vector<Attempt> attempts_;
};

} // namespace gridwave
