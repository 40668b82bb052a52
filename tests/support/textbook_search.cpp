#include "tests/support/textbook_search.h"

#include <algorithm>

namespace gridwave::testing {
namespace {

using Entry = Snapshot::Entry;

class TextbookSearch {
public:
    TextbookSearch(const Level& level, std::string_view method)
        : held_(level.puzzle->on(level.map)), puzzle_(*held_), map_(level.map), method_(method),
          targets_(level.map.find(Tile::Target, 100))
    {
        for (const State start : puzzle_.startsOf(map_))
            join({start}, false);
        for (const Cell target : isTwoSided() ? targets_ : std::vector<Cell>()) {
            for (State goal{target}; goal.plane < puzzle_.planeCount(); ++goal.plane) {
                if (puzzle_.isGoal(map_, goal))
                    join({goal, Side::Target}, false);
            }
        }
        snapshots_.push_back(now_);
    }

    std::vector<Snapshot> run(Extent extent)
    {
        for (bool hasFound = false; take(); now_.attempts.clear()) {
            now_.event = !hasFound && isGoal(*now_.current) ? Event::Found : Event::Took;
            hasFound = hasFound || now_.event == Event::Found;
            snapshots_.push_back(now_);
            if (hasFound && (extent == Extent::ToTarget || isTwoSided()))
                return snapshots_;
            for (const Move move : puzzle_.moves())
                tryMove(move);
        }
        now_.event = Event::Exhausted;
        now_.current.reset();
        snapshots_.push_back(now_);
        return snapshots_;
    }

private:
    bool isTwoSided() const { return method_ == "bidirectional"; }
    bool improves() const
    {
        return method_ == "zero-one" || method_ == "dijkstra" || method_ == "astar";
    }

    static auto at(State state, Side side)
    {
        return [=](const Entry& entry) { return entry.state == state && entry.side == side; };
    }

    bool isGoal(const Entry& entry) const
    {
        return isTwoSided()
            ? std::ranges::any_of(now_.visited, at(entry.state, oppositeOf(entry.side)))
            : puzzle_.isGoal(map_, entry.state);
    }

    std::pair<int, int> orderOf(const Entry& entry) const
    {
        int estimate = 1'000'000;
        for (const Cell target : targets_)
            estimate = std::min(estimate, puzzle_.estimateTo(entry.state, target));
        if (method_ == "astar")
            return {entry.cost + estimate, estimate};
        if (method_ == "greedy")
            return {estimate, 0};
        return {method_ == "dijkstra" ? entry.cost : static_cast<int>(entry.side), 0};
    }

    void join(const Entry& entry, bool isFree)
    {
        std::erase_if(now_.frontier, at(entry.state, entry.side));
        std::erase_if(now_.visited, at(entry.state, entry.side));
        now_.visited.push_back(entry);
        const bool joinsFront = method_ == "dfs" || (method_ == "zero-one" && isFree);
        now_.frontier.insert(joinsFront ? now_.frontier.begin() : now_.frontier.end(), entry);
        std::ranges::stable_sort(now_.frontier, {},
                                 [this](const Entry& any) { return orderOf(any); });
        now_.largestFrontier = std::max(now_.largestFrontier, now_.frontier.size());
    }

    /// Two sides change over when one has done a layer, and stop there if either has run out.
    bool take()
    {
        const auto countOf = [this](Side side) {
            return std::ranges::count(now_.frontier, side, &Entry::side);
        };
        if (isTwoSided() && leftOfLayer_ == 0) {
            side_ = now_.current ? oppositeOf(side_) : Side::Start;
            leftOfLayer_ = countOf(side_);
            if (leftOfLayer_ == 0 || countOf(oppositeOf(side_)) == 0)
                return false;
        }
        const auto next = std::ranges::find(now_.frontier, side_, &Entry::side);
        if (next == now_.frontier.end())
            return false;
        now_.current = *next;
        now_.frontier.erase(next);
        --leftOfLayer_;
        return true;
    }

    void tryMove(Move move)
    {
        const Entry from = now_.current.value();
        const Step step = side_ == Side::Start ? puzzle_.step(map_, from.state, move)
                                               : puzzle_.stepBack(map_, from.state, move);
        Outcome outcome = Outcome::Refused;
        if (step.isLegal()) {
            const int cost =
                from.cost + (method_ == "bfs" ? 1 : puzzle_.costOf(map_, from.state, step.to));
            const auto known = std::ranges::find_if(now_.visited, at(step.to, side_));
            if (known == now_.visited.end())
                outcome = Outcome::Queued;
            else
                outcome =
                    improves() && cost < known->cost ? Outcome::Improved : Outcome::AlreadyReached;
            if (outcome != Outcome::AlreadyReached)
                join({step.to, side_, cost, from.state}, cost == from.cost);
        }
        now_.event = Event::Tried;
        now_.attempts.push_back({move, step, outcome});
        snapshots_.push_back(now_);
    }

    std::shared_ptr<const Puzzle> held_;
    const Puzzle& puzzle_;
    const Map& map_;
    std::string_view method_;
    std::vector<Cell> targets_;
    Side side_ = Side::Start;
    std::ptrdiff_t leftOfLayer_ = 0;
    Snapshot now_;
    std::vector<Snapshot> snapshots_;
};

} // namespace

std::vector<Snapshot> snapshotsOf(const Level& level, std::string_view method, Extent extent)
{
    return TextbookSearch(level, method).run(extent);
}

} // namespace gridwave::testing
