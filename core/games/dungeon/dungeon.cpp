#include "core/games/dungeon/dungeon.h"

#include <atomic>
#include <bit>
#include <mutex>

namespace gridwave {

namespace {

PuzzleFacts dungeonFactsFor(const Map& map, Twists twists)
{
    PuzzleFacts facts = DungeonRules::facts;
    facts.moves = DungeonRules::movesOf(map.settings().moves);
    // A search with few planes keeps an array for all of them, which pays on a small map only.
    if (twists.keys == 0 || map.rows() * map.columns() <= 250'000)
        facts.memoryCount = static_cast<int>(std::bit_ceil(static_cast<unsigned>(twists.keys + 1)));
    if (map.settings().goal != MapSettings::Goal::Keys)
        facts.decidingBits = twists.doors;
    return facts;
}

/// The dungeon with all that any map may have.
class DungeonPuzzle : public PuzzleOf<DungeonRules>, protected Costs {
public:
    explicit DungeonPuzzle(const PuzzleFacts& facts = DungeonRules::facts) : PuzzleOf(facts)
    {
        offer({.costs = this});
    }

    std::shared_ptr<const Puzzle> on(const Map& map) const override;

    bool isGoal(const Map& map, State state) const override
    {
        return map.settings().goal == MapSettings::Goal::Target ? PuzzleOf::isGoal(map, state)
                                                                : on(map)->isGoal(map, state);
    }

    std::optional<Trace> search(const Map& map, State start, Extent extent,
                                const IsCancelled& isCancelled) const override
    {
        return Puzzle::search(map, start, extent, isCancelled); // NOLINT: with the map's own moves.
    }

    int costOfMove(const Map& map, State /*from*/, State to) const override
    {
        return DungeonRules::costToEnter(map.groundAt(to.cell));
    }
};

/// The dungeon on one map. It has only what that map needs, so a map without costs is searched
/// breadth-first, and one without keys has one plane.
class DungeonOnMap final : public DungeonPuzzle, Estimate, Reversal {
public:
    DungeonOnMap(const Map& map, Twists twists)
        : DungeonPuzzle(dungeonFactsFor(map, twists)), settings_(map.settings()), twists_(twists)
    {
        const bool hasTarget = settings_.goal == MapSettings::Goal::Target;
        offer({.costs = twists.hasCosts() ? this : nullptr,
               .estimate = hasTarget ? this : nullptr,
               .reversal = hasTarget && twists.keys == 0 ? this : nullptr});
    }

    std::shared_ptr<const Puzzle> on(const Map& map) const override
    {
        return following({std::shared_ptr<void>(), this}, map);
    }

    bool isGoal(const Map& map, State state) const override
    {
        switch (settings_.goal) {
        case MapSettings::Goal::Keys: return state.plane == twists_.keys;
        case MapSettings::Goal::Everywhere: return state.cell == farthestCellOf(map);
        default: return DungeonRules(map).isGoal(state);
        }
    }

    int dearestMove(const Map& /*map*/) const override { return twists_.highestCost; }

    /// The moves that it would take with no walls. Free tiles may make all but the last of them
    /// free, and that too if a target lies on one.
    int guessCost(State from, Cell target) const override
    {
        const int moves = fewestMovesBy(target - from.cell);
        return twists_.leastCost == 0 ? std::min(moves, twists_.hasFreeEnd ? 0 : 1) : moves;
    }

    /// Every move can be undone, but for taking a key.
    Step undo(const Map& map, State from, Move move) const override
    {
        return step(map, from, move);
    }

private:
    int fewestMovesBy(Cell away) const
    {
        const int longer = std::max(std::abs(away.row), std::abs(away.column));
        const int both = std::abs(away.row) + std::abs(away.column);
        if (settings_.moves == MapSettings::Moves::Knight)
            return std::max((longer + 1) / 2, (both + 2) / 3);
        return settings_.moves == MapSettings::Moves::Eight ? longer : both;
    }

    /// It takes a search to know, so it waits until someone asks.
    std::optional<Cell> farthestCellOf(const Map& map) const
    {
        if (!knowsFarthest_) {
            const std::lock_guard lock(flooding_);
            if (!knowsFarthest_)
                farthest_ = distancesOn(*this, map).farthest;
            knowsFarthest_ = true;
        }
        return farthest_;
    }

    MapSettings settings_;
    Twists twists_;

    mutable std::mutex flooding_;
    mutable std::atomic<bool> knowsFarthest_ = false;
    mutable std::optional<Cell> farthest_;
};

std::shared_ptr<const Puzzle> DungeonPuzzle::on(const Map& map) const
{
    return following(std::make_shared<const DungeonOnMap>(map, Twists::of(map)), map);
}

} // namespace

template <>
std::unique_ptr<const Puzzle> Puzzle::of<DungeonRules>()
{
    return std::make_unique<DungeonPuzzle>();
}

std::span<const Move> DungeonRules::movesOf(MapSettings::Moves choice)
{
    static constexpr std::array eight{Move::Up,        Move::Down,       Move::Left,
                                      Move::Right,     moveBy({-1, -1}), moveBy({-1, 1}),
                                      moveBy({1, -1}), moveBy({1, 1})};
    static constexpr std::array knight{moveBy({-2, -1}), moveBy({-2, 1}), moveBy({-1, -2}),
                                       moveBy({-1, 2}),  moveBy({1, -2}), moveBy({1, 2}),
                                       moveBy({2, -1}),  moveBy({2, 1})};
    if (choice == MapSettings::Moves::Four)
        return fourMoves;
    return choice == MapSettings::Moves::Eight ? eight : knight;
}

Twists Twists::of(const Map& map)
{
    std::array<bool, 256> isThere{};
    for (int row = 0; row < map.rows(); ++row) {
        for (const Tile tile : map.row(row))
            isThere[indexOf(tile)] = true;
    }
    Twists twists;
    for (const Covered& one : map.covered()) {
        isThere[indexOf(one.tile)] = true;
        twists.hasFreeEnd = twists.hasFreeEnd
            || (isEnd(map.at(one.cell)) && DungeonRules::costToEnter(one.tile) == 0);
    }
    for (std::size_t number = 0; number < DungeonRules::tiles.size(); ++number) {
        const auto tile = static_cast<Tile>(number);
        if (!isThere[indexOf(tile)])
            continue;
        twists.keys |= DungeonRules::keysOn(tile);
        twists.doors |= DungeonRules::keysToOpen(tile);
        twists.leastCost = std::min(twists.leastCost, DungeonRules::costToEnter(tile));
        twists.highestCost = std::max(twists.highestCost, DungeonRules::costToEnter(tile));
    }
    return twists;
}

} // namespace gridwave
