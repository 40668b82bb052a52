#include "core/mistakes/search_log.h"

#include <algorithm>
#include <deque>

namespace gridwave {
namespace {

class LoggedSearch {
public:
    LoggedSearch(const Puzzle& puzzle, const Map& map, const Method& method)
        : puzzle_(puzzle), map_(map), method_(method), space_(map.area(), puzzle.planeCount()),
          isMarked_(space_.size())
    {
    }

    SearchLog run() &&
    {
        join({method_.start(puzzle_, puzzle_.startOf(map_).value()), 0, 0});
        while (!queue_.empty() && !log_.result.moves && !log_.result.wasStopped) {
            const Rank arrival = take();
            const SearchLog::Arrival current = log_.arrivals[arrival];
            if (method_.isGoal(puzzle_, map_, current.state))
                log_.result.moves = current.depth;
            else if (method_.marking != Method::Marking::OnLeaving || !isMarked(current.state))
                expand(arrival);
        }
        return std::move(log_);
    }

private:
    std::size_t markOf(State state) const
    {
        return space_.numberOf(method_.marksCellOnly ? State{state.cell} : state);
    }
    bool isMarked(State state) const { return isMarked_[markOf(state)]; }
    void mark(State state) { isMarked_[markOf(state)] = true; }

    void join(const SearchLog::Arrival& arrival)
    {
        queue_.push_back(static_cast<Rank>(log_.arrivals.size()));
        log_.arrivals.push_back(arrival);
        if (method_.marking == Method::Marking::OnJoining)
            mark(arrival.state);
        if (method_.stopsWhenGoalJoins && !log_.result.moves
            && method_.isGoal(puzzle_, map_, arrival.state))
            log_.result.moves = arrival.depth;
    }

    Rank take()
    {
        const Rank arrival = method_.takesNewest ? queue_.back() : queue_.front();
        method_.takesNewest ? queue_.pop_back() : queue_.pop_front();
        log_.arrivals[arrival].turn = static_cast<Rank>(log_.turns.size());
        log_.turns.push_back(
            {arrival, static_cast<Rank>(log_.arrivals.size()), log_.attempts.size()});
        return arrival;
    }

    void expand(Rank arrival)
    {
        if (method_.marking == Method::Marking::OnLeaving)
            mark(log_.arrivals[arrival].state);
        for (const Move move : method_.order) {
            if (std::ranges::count(puzzle_.moves(), move) > 0)
                log_.attempts.push_back(attempt(arrival, move));
        }
        log_.result.wasStopped =
            method_.marking == Method::Marking::Never && log_.turns.size() >= stepLimit;
    }

    Attempt attempt(Rank arrival, Move move)
    {
        const SearchLog::Arrival from = log_.arrivals[arrival];
        const auto [step, cost] = method_.step(puzzle_, map_, from.state, move);
        if (!step.isLegal())
            return {move, step, Outcome::Refused};
        const bool isNew = !isMarked(step.to);
        if (!mayCross(from.state.cell + offsetOf(move), step.to.cell, isNew) || !isNew)
            return {move, step, Outcome::AlreadyReached};
        join({step.to, from.depth + cost, arrival});
        return {move, step, Outcome::Queued};
    }

    /// Nobody stops on a crossed cell, so its place among the marks is free for this.
    bool mayCross(Cell passed, Cell landing, bool isLandingNew)
    {
        if (method_.crossings == Method::Crossings::NeverMarked || passed == landing)
            return true;
        const bool wasFree = !isMarked({passed});
        if (isLandingNew || method_.crossings == Method::Crossings::MarkedIfLegal)
            mark({passed});
        return wasFree;
    }

    const Puzzle& puzzle_;
    const Map& map_;
    const Method& method_;
    StateSpace space_;
    std::vector<bool> isMarked_;
    std::deque<Rank> queue_;
    SearchLog log_;
};

} // namespace

SearchLog SearchLog::of(const Puzzle& puzzle, const Map& map, const Method& method)
{
    return LoggedSearch(puzzle, map, method).run();
}

} // namespace gridwave
