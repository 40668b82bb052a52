#include "core/mistakes/search_log.h"

#include <algorithm>
#include <deque>

namespace gridwave {
namespace {

class LoggedSearch {
public:
    LoggedSearch(const Puzzle& puzzle, const Map& map, const Method& method,
                 const SearchLog::Excerpt& excerpt)
        : puzzle_(puzzle), map_(map), method_(excerpt.rightUntil > 1 ? Method() : method),
          laterMethod_(method), excerpt_(excerpt), space_(map.area(), puzzle.planeCount()),
          isMarked_(space_.size())
    {
    }

    SearchLog run() &&
    {
        join({excerpt_.start ? *excerpt_.start
                             : method_.start(puzzle_, puzzle_.startOf(map_).value()),
              0, 0});
        while (!queue_.empty() && !log_.result.moves && !log_.result.wasStopped) {
            const Rank arrival = take();
            const SearchLog::Arrival current = log_.arrivals[arrival];
            if (!excerpt_.turns && method_.isGoal(puzzle_, map_, current.state))
                log_.result.moves = current.depth;
            else if (method_.marking != Method::Marking::OnLeaving || method_.expandsCopies
                     || !isMarked(current.state))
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
        if (log_.arrivals.size() == excerpt_.rightUntil)
            changeMethod();
    }

    /// With the marks that the new method would have made so far.
    void changeMethod()
    {
        method_ = laterMethod_;
        isMarked_.assign(isMarked_.size(), false);
        for (const SearchLog::Arrival& arrival : log_.arrivals) {
            if (method_.marking == Method::Marking::OnJoining
                || (method_.marking == Method::Marking::OnLeaving
                    && arrival.turn != Trace::unreached))
                mark(arrival.state);
            const Cell from = log_.arrivals[arrival.parent].state.cell;
            const Cell stride = arrival.state.cell - from;
            if (const Cell half{stride.row / 2, stride.column / 2}; half != Cell{})
                mayCross(from + half, arrival.state.cell, true);
        }
    }

    std::pair<int, std::size_t> priorityOf(Rank arrival) const
    {
        const SearchLog::Arrival& waiting = log_.arrivals[arrival];
        return {waiting.depth,
                method_.priority == Method::Priority::ByDepth ? 0 : markOf(waiting.state)};
    }

    Rank take()
    {
        auto next = method_.takesNewest ? queue_.end() - 1 : queue_.begin();
        if (method_.priority != Method::Priority::None)
            next = std::ranges::min_element(queue_, {},
                                            std::bind_front(&LoggedSearch::priorityOf, this));
        const Rank arrival = *next;
        queue_.erase(next);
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
        const bool mayExplode = method_.marking == Method::Marking::Never || method_.expandsCopies;
        log_.result.wasStopped =
            log_.turns.size() >= excerpt_.turns.value_or(mayExplode ? stepLimit : Trace::unreached);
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
    Method method_;
    const Method& laterMethod_;
    SearchLog::Excerpt excerpt_;
    StateSpace space_;
    std::vector<bool> isMarked_;
    std::deque<Rank> queue_;
    SearchLog log_;
};

} // namespace

Rank SearchLog::longestQueue() const
{
    Rank longest = 0;
    for (Rank turn = 0; turn < turns.size(); ++turn)
        longest = std::max(longest, turns[turn].reachedBefore - turn);
    return longest;
}

SearchLog SearchLog::of(const Puzzle& puzzle, const Map& map, const Method& method)
{
    return of(puzzle, map, method, {});
}

SearchLog SearchLog::of(const Puzzle& puzzle, const Map& map, const Method& method,
                        const Excerpt& excerpt)
{
    return LoggedSearch(puzzle, map, method, excerpt).run();
}

} // namespace gridwave
