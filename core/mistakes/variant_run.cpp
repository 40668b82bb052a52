#include "core/mistakes/variant_run.h"

#include <algorithm>
#include <deque>

namespace gridwave {
namespace {

/// The search loop, with each of a variant's choices as a branch.
class LoggedSearch {
public:
    LoggedSearch(const Puzzle& puzzle, const Map& map, const SearchVariant& variant,
                 const VariantRun::Excerpt& excerpt)
        : puzzle_(puzzle), map_(map), variant_(excerpt.rightUntil > 1 ? SearchVariant() : variant),
          laterVariant_(variant), excerpt_(excerpt), space_(map.area(), puzzle.planeCount()),
          isMarked_(space_.size())
    {
        if (variant.priority != SearchVariant::Priority::None)
            log_.frontier = Frontier::PriorityQueue;
        else if (variant.takesNewest)
            log_.frontier = Frontier::Stack;
    }

    VariantRun run() &&
    {
        join({excerpt_.start ? *excerpt_.start
                             : variant_.start(puzzle_, puzzle_.startOf(map_).value()),
              0});
        while (!queue_.empty() && !log_.result.moves && !log_.result.wasStopped) {
            const Rank arrival = take();
            const VariantRun::Arrival current = log_.arrivals[arrival];
            if (!excerpt_.turns && variant_.isGoal(puzzle_, map_, current.state)) {
                log_.result.moves = current.distance;
                log_.goalTurn = current.turn;
            } else if (variant_.marking != SearchVariant::Marking::OnLeaving
                       || variant_.expandsCopies || !isMarked(current.state)) {
                expand(arrival);
            }
        }
        return std::move(log_);
    }

private:
    /// What a priority queue orders its arrivals by.
    struct PriorityOf {
        const LoggedSearch* search;

        std::tuple<int, std::size_t, Rank> operator()(Rank arrival) const
        {
            const VariantRun::Arrival& waiting = search->log_.arrivals[arrival];
            const bool isByCell =
                search->variant_.priority == SearchVariant::Priority::ByDepthAndCell;
            return {waiting.distance, isByCell ? search->markOf(waiting.state) : 0, arrival};
        }
    };

    bool isHeap() const { return variant_.priority != SearchVariant::Priority::None; }
    PriorityOf priority() const { return {this}; }

    std::size_t markOf(State state) const
    {
        return space_.numberOf(variant_.marksCellOnly ? State{state.cell} : state);
    }
    bool isMarked(State state) const { return isMarked_[markOf(state)]; }
    void mark(State state) { isMarked_[markOf(state)] = true; }

    void join(const VariantRun::Arrival& arrival)
    {
        queue_.push_back(log_.join(arrival));
        if (isHeap())
            std::ranges::push_heap(queue_, std::greater(), priority());
        if (variant_.marking == SearchVariant::Marking::OnJoining)
            mark(arrival.state);
        if (variant_.stopsWhenGoalJoins && !log_.result.moves
            && variant_.isGoal(puzzle_, map_, arrival.state))
            log_.result.moves = arrival.distance;
        if (log_.arrivals.size() == excerpt_.rightUntil)
            changeVariant();
    }

    /// With the marks that the new variant would have made so far.
    void changeVariant()
    {
        variant_ = laterVariant_;
        if (isHeap())
            std::ranges::make_heap(queue_, std::greater(), priority());
        isMarked_.assign(isMarked_.size(), false);
        for (const VariantRun::Arrival& arrival : log_.arrivals) {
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

    Rank take()
    {
        if (isHeap())
            std::ranges::pop_heap(queue_, std::greater(), priority());
        const bool takesLast = isHeap() || variant_.takesNewest;
        const Rank arrival = takesLast ? queue_.back() : queue_.front();
        takesLast ? queue_.pop_back() : queue_.pop_front();
        log_.take(arrival);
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
        for (const Move move : puzzle_.moves()) {
            if (move > Move::Wait)
                log_.attempts.push_back(attempt(arrival, move));
        }
        const bool mayExplode =
            variant_.marking == SearchVariant::Marking::Never || variant_.expandsCopies;
        const Rank turns = log_.turnCount();
        log_.result.wasStopped =
            turns >= excerpt_.turns.value_or(mayExplode ? stepLimit : History::never)
            || (turns % expansionsBetweenChecks == 0 && excerpt_.isCancelled
                && excerpt_.isCancelled());
    }

    Attempt attempt(Rank arrival, Move move)
    {
        const VariantRun::Arrival from = log_.arrivals[arrival];
        const auto [step, cost] = variant_.step(puzzle_, map_, from.state, move);
        if (!step.isLegal())
            return {move, step, Outcome::Refused};
        const bool isNew = !isMarked(step.to);
        if (!mayCross(from.state.cell + offsetOf(move), step.to.cell, isNew) || !isNew)
            return {move, step, Outcome::AlreadyReached};
        const int distance = from.distance + cost; // In a plain puzzle that is the time too.
        const std::int64_t order =
            variant_.takesNewest && !isHeap() ? -std::int64_t{log_.arrivalCount()} : distance;
        join({step.to, arrival, distance, distance, Side::Start, order});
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
    const VariantRun::Excerpt& excerpt_;
    StateSpace space_;
    std::vector<bool> isMarked_;
    std::deque<Rank> queue_;
    VariantRun log_;
};

} // namespace

Rank VariantRun::longestQueue() const
{
    Rank longest = 0;
    for (Rank turn = 0; turn < turns.size(); ++turn)
        longest = std::max(longest, turns[turn].reachedBefore - turn);
    return longest;
}

VariantRun VariantRun::of(const Puzzle& puzzle, const Map& map, const SearchVariant& variant)
{
    return of(puzzle, map, variant, {});
}

VariantRun VariantRun::of(const Puzzle& puzzle, const Map& map, const SearchVariant& variant,
                          const Excerpt& excerpt)
{
    return LoggedSearch(puzzle, map, variant, excerpt).run();
}

} // namespace gridwave
