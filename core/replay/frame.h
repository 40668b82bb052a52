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

/// The verdict on a move that a wrong search leaves out.
constexpr Verdict notTried{0xFF};

/// How far a search has got. See `History` for the words.
struct Moment {
    Event event;
    Rank taken = 0;     ///< How many arrivals have left the queue.
    Rank reached = 1;   ///< How many have joined it.
    Rank lastTaken = 0; ///< The start, before any is taken.
    std::vector<Attempt> attempts{};
    std::optional<int> answer{};
};

/// A search at one moment. Views read this and never the trace or the log behind it. A frame of
/// the right search is a few counters, so making one costs the same at any moment.
class Frame {
public:
    /// The moment when `taken` states have left the queue and `tried` moves have been tried from
    /// the last of them.
    Frame(std::shared_ptr<const Analysis> analysis, Event event, Rank taken, int tried);
    /// A moment of another search of the same map.
    Frame(std::shared_ptr<const Analysis> analysis, std::shared_ptr<const History> history,
          Moment moment);

    const Puzzle& puzzle() const { return analysis_->puzzle(); }
    const Map& map() const { return analysis_->map(); }
    const Landmarks& landmarks() const { return analysis_->landmarks(); }
    const Moment& moment() const { return moment_; }
    Event event() const { return moment_.event; }

    /// The state being expanded, if any.
    std::optional<State> current() const;
    /// The depth of the state that left the queue last.
    int depth() const { return depthOfArrival(moment_.lastTaken); }
    /// The moves tried from the current state so far.
    const std::vector<Attempt>& attempts() const { return moment_.attempts; }
    /// The attempts that this moment is about: the latest, or all of a whole expansion.
    std::span<const Attempt> latestAttempts() const;

    Status statusOf(State state) const;
    /// These need a state that is not `Unseen`. The start has no parent.
    int depthOf(State state, std::optional<int> guess = {}) const
    {
        return history_->depthOf(arrivalOf(state), guess);
    }
    std::optional<State> parentOf(State state) const;
    std::vector<State> pathTo(State state, std::size_t maxStates = Trace::unreached) const;

    /// For views of many states: where a row's states come in the order of arrival. Those below
    /// `takenCount()` have left a queue, and the others below `reachedCount()` are in it.
    std::span<const Rank> arrivalsInRow(int row) const { return history_->arrivalsInRow(row); }
    int depthOfArrival(Rank arrival) const { return history_->depthOf(arrival, std::nullopt); }
    /// If not, the queue is a stack.
    bool isFirstInFirstOut() const { return history_->isFirstInFirstOut(); }

    int queueLength() const { return reachedCount() - takenCount(); }
    /// Place 0 is the next to leave.
    State queued(int place) const { return history_->stateAt(arrivalInQueue(place)); }
    int depthOfQueued(int place) const { return depthOfArrival(arrivalInQueue(place)); }
    std::optional<int> placeInQueue(State state) const;

    int reachedCount() const { return static_cast<int>(moment_.reached); }
    int takenCount() const { return static_cast<int>(moment_.taken); }
    /// A state that has only been taken is not yet counted.
    int expandedCount() const
    {
        return takenCount() - (hasCurrent() && attempts().empty() ? 1 : 0);
    }
    int longestQueue() const { return static_cast<int>(history_->longestQueue(moment_.reached)); }
    /// In the right search.
    int layerSize(int depth) const;
    /// The depth of the target, once it has left the queue.
    std::optional<int> answer() const { return moment_.answer; }
    /// The deepest that the whole search gets, so that colours can stay put while it runs.
    int finalDepth() const { return history_->finalDepth(); }

private:
    bool hasCurrent() const
    {
        return event() != Event::Started && event() != Event::FinishedLayer
            && event() != Event::Exhausted;
    }
    /// The current state's turn, or else the next one.
    Rank turn() const { return moment_.taken - (hasCurrent() ? 1 : 0); }
    Rank arrivalOf(State state) const
    {
        return history_->arrivalOf(state, turn(), moment_.reached);
    }
    Rank arrivalInQueue(int place) const;
    void tryMove(Move move);

    std::shared_ptr<const Analysis> analysis_;
    std::shared_ptr<const History> history_;
    Moment moment_;
    std::vector<Rank> stack_; ///< From the top. A queue needs no list, being a range of arrivals.
};

} // namespace gridwave
