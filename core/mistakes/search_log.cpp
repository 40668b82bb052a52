#include "core/mistakes/search_log.h"

#include <algorithm>
#include <deque>

namespace gridwave {
namespace {

class LoggedSearch {
public:
    LoggedSearch(const Puzzle& puzzle, const Map& map, const SearchVariant& variant,
                 const SearchLog::Excerpt& excerpt)
        : puzzle_(puzzle), map_(map), variant_(excerpt.rightUntil > 1 ? SearchVariant() : variant),
          laterVariant_(variant), excerpt_(excerpt), space_(map.area(), puzzle.planeCount()),
          isMarked_(space_.size())
    {
    }

    SearchLog run() &&
    {
        join({excerpt_.start ? *excerpt_.start
                             : variant_.start(puzzle_, puzzle_.startOf(map_).value()),
              0, 0});
        while (!queue_.empty() && !log_.result.moves && !log_.result.wasStopped) {
            const Rank arrival = take();
            const SearchLog::Arrival current = log_.arrivals[arrival];
            if (!excerpt_.turns && variant_.isGoal(puzzle_, map_, current.state))
                log_.result.moves = current.depth;
            else if (variant_.marking != SearchVariant::Marking::OnLeaving || variant_.expandsCopies
                     || !isMarked(current.state))
                expand(arrival);
        }
        return std::move(log_);
    }

private:
    std::size_t markOf(State state) const
    {
        return space_.numberOf(variant_.marksCellOnly ? State{state.cell} : state);
    }
    bool isMarked(State state) const { return isMarked_[markOf(state)]; }
    void mark(State state) { isMarked_[markOf(state)] = true; }

    void join(const SearchLog::Arrival& arrival)
    {
        queue_.push_back(static_cast<Rank>(log_.arrivals.size()));
        log_.arrivals.push_back(arrival);
        if (variant_.marking == SearchVariant::Marking::OnJoining)
            mark(arrival.state);
        if (variant_.stopsWhenGoalJoins && !log_.result.moves
            && variant_.isGoal(puzzle_, map_, arrival.state))
            log_.result.moves = arrival.depth;
        if (log_.arrivals.size() == excerpt_.rightUntil)
            changeVariant();
    }

    /// With the marks that the new method would have made so far.
    void changeVariant()
    {
        variant_ = laterVariant_;
        isMarked_.assign(isMarked_.size(), false);
        for (const SearchLog::Arrival& arrival : log_.arrivals) {
            if (variant_.marking == SearchVariant::Marking::OnJoining
                || (variant_.marking == SearchVariant::Marking::OnLeaving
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
                variant_.priority == SearchVariant::Priority::ByDepth ? 0 : markOf(waiting.state)};
    }

    Rank take()
    {
        auto next = variant_.takesNewest ? queue_.end() - 1 : queue_.begin();
        if (variant_.priority != SearchVariant::Priority::None)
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
        if (variant_.marking == SearchVariant::Marking::OnLeaving)
            mark(log_.arrivals[arrival].state);
        for (const Move move : variant_.order) {
            if (std::ranges::count(puzzle_.moves(), move) > 0)
                log_.attempts.push_back(attempt(arrival, move));
        }
        const bool mayExplode =
            variant_.marking == SearchVariant::Marking::Never || variant_.expandsCopies;
        log_.result.wasStopped =
            log_.turns.size() >= excerpt_.turns.value_or(mayExplode ? stepLimit : Trace::unreached);
    }

    Attempt attempt(Rank arrival, Move move)
    {
        const SearchLog::Arrival from = log_.arrivals[arrival];
        const auto [step, cost] = variant_.step(puzzle_, map_, from.state, move);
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
        if (variant_.crossings == SearchVariant::Crossings::NeverMarked || passed == landing)
            return true;
        const bool wasFree = !isMarked({passed});
        if (isLandingNew || variant_.crossings == SearchVariant::Crossings::MarkedIfLegal)
            mark({passed});
        return wasFree;
    }

    const Puzzle& puzzle_;
    const Map& map_;
    SearchVariant variant_;
    const SearchVariant& laterVariant_;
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

SearchLog SearchLog::of(const Puzzle& puzzle, const Map& map, const SearchVariant& variant)
{
    return of(puzzle, map, variant, {});
}

SearchLog SearchLog::of(const Puzzle& puzzle, const Map& map, const SearchVariant& variant,
                        const Excerpt& excerpt)
{
    return LoggedSearch(puzzle, map, variant, excerpt).run();
}

} // namespace gridwave
