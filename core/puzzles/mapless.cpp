#include "core/puzzles/mapless.h"

#include <algorithm>
#include <utility>

namespace gridwave {

namespace {

/// Hands every question on to the rules that the map holds.
class MaplessPuzzle final : public Puzzle, OwnMoves, Costs, Estimate, Reversal {
public:
    MaplessPuzzle(const PuzzleFacts& facts, MaplessRules::Traits traits,
                  std::shared_ptr<const Setup> held = {})
        : Puzzle(facts), held_(std::move(held))
    {
        offer({.costs = traits.hasCosts ? this : nullptr,
               .estimate = traits.hasEstimate ? this : nullptr,
               .reversal = traits.isReversible ? this : nullptr,
               .ownMoves = this});
    }

    std::shared_ptr<const Puzzle> on(const Map& map) const override
    {
        if (map.setup() == held_)
            return Puzzle::on(map);
        PuzzleFacts fitted = facts();
        fitted.mapless = &rulesOn(map);
        fitted.moves = fitted.mapless->allMoves();
        return following(
            std::make_shared<MaplessPuzzle>(fitted, fitted.mapless->traits(), map.setup()), map);
    }

    Step step(const Map& map, State from, Move move) const override
    {
        return rulesOn(map).step(from, move);
    }
    bool isGoal(const Map& map, State state) const override { return rulesOn(map).isGoal(state); }
    std::size_t legalStepsFrom(const Map& map, State from, std::span<State> room) const override
    {
        return rulesOn(map).legalStepsFrom(from, room);
    }

    /// The loop of `breadthFirstSearch`, with each state's own moves in place of all that there
    /// are.
    std::optional<Trace> search(const Map& map, State start, Extent extent,
                                const IsCancelled& isCancelled) const override
    {
        const MaplessRules& rules = rulesOn(map);
        const std::shared_ptr<const Puzzle> ordered = on(map);
        std::vector<State> room(rules.mostMovesOfAState());
        Trace trace({map.area(), 1}, start);
        for (Rank front = 0; front < trace.size(); ++front) {
            const State state = trace.stateAt(front);
            if (!trace.goal() && rules.isGoal(state)) {
                trace.setGoal(front);
                if (extent == Extent::ToTarget)
                    break;
            }
            for (const State next :
                 std::span(room).first(ordered->legalStepsFrom(map, state, room))) {
                if (!trace.contains(next))
                    trace.append(next, front);
            }
            if (front % expansionsBetweenChecks == 0 && isCancelled && isCancelled())
                return std::nullopt;
        }
        return trace;
    }

private:
    std::span<const Move> movesListedFor(State state) const override
    {
        return held_ ? facts().mapless->movesFrom(state) : moves();
    }
    std::string lettersOfOwn(Move move) const override
    {
        return held_ ? facts().mapless->wordFor(move) : std::string();
    }
    int costOfMove(const Map& map, State from, State to) const override
    {
        return rulesOn(map).costOf(from, to);
    }
    int dearestMove(const Map& map) const override { return rulesOn(map).traits().dearestMove; }
    int guessCost(State from, Cell /*target*/) const override
    {
        return held_ ? facts().mapless->estimateFrom(from) : 0;
    }
    Step undo(const Map& map, State from, Move move) const override
    {
        return step(map, from, move);
    }

    std::shared_ptr<const Setup> held_;
};

} // namespace

std::size_t MaplessRules::legalStepsFrom(State from, std::span<State> room) const
{
    std::size_t count = 0;
    for (const Move move : movesFrom(from)) {
        if (const Step next = step(from, move); next.isLegal())
            room[count++] = next.to;
    }
    return count;
}

Map mapFor(SharedRules rules)
{
    const Cell last = stateNumbered(rules->stateCount() - 1).cell;
    Map map(last.row + 1, std::min(rules->stateCount(), statesInARow));
    for (Cell spare = last + Cell{0, 1}; map.contains(spare); ++spare.column)
        map.set(spare, Tile::Blocked);
    if (const std::optional<State> target = rules->target())
        map.lay(target->cell, Tile::Target);
    map.lay(rules->start().cell, Tile::Start);
    map.setSetup(std::move(rules));
    return map;
}

std::optional<Move> moveFromTo(const Puzzle& puzzle, const Map& map, State from, State to)
{
    for (const Move move : puzzle.movesFrom(from)) {
        if (puzzle.step(map, from, move) == Step{to})
            return move;
    }
    return std::nullopt;
}

std::unique_ptr<const Puzzle> maplessPuzzle(const PuzzleFacts& facts, MaplessRules::Traits traits)
{
    return std::make_unique<MaplessPuzzle>(facts, traits);
}

} // namespace gridwave
