#include "core/puzzles/dungeon.h"

#include "core/puzzles/dungeon_flood.h"

#include <atomic>
#include <bit>
#include <mutex>

namespace gridwave {

namespace {

PuzzleFacts dungeonFactsFor(MapSettings settings)
{
    PuzzleFacts facts = DungeonRules::facts;
    facts.moves = DungeonRules::movesOf(settings.moves);
    return facts;
}

/// A search with few planes keeps an array for all of them, which is worth it on a small map only.
int memoryCountFor(int keys, Area area)
{
    const auto needed = static_cast<int>(std::bit_ceil(static_cast<unsigned>(keys + 1)));
    return keys != 0 && area.rows * area.columns > 250'000 ? DungeonRules::memoryCount : needed;
}

/// The dungeon on one map. It has only what that map needs, so a map without costs is searched
/// breadth-first, and one without keys has one plane.
class DungeonOnMap final : public Puzzle {
public:
    explicit DungeonOnMap(const Map& map)
        : Puzzle(dungeonFactsFor(map.settings())), settings_(map.settings()),
          twists_(Twists::of(map)), memoryCount_(memoryCountFor(twists_.keys, map.area()))
    {
    }

    Step step(const Map& map, State from, Move move) const override
    {
        return DungeonRules(map).step(from, move);
    }

    bool isGoal(const Map& map, State state) const override
    {
        switch (settings_.goal) {
        case MapSettings::Goal::Keys: return state.plane == twists_.keys;
        case MapSettings::Goal::Everywhere: return state.cell == farthestCellOf(map);
        default: return map.at(state.cell) == Tile::Target;
        }
    }

    std::optional<Trace> search(const Map& map, State start, Extent extent,
                                const IsCancelled& isCancelled) const override
    {
        return breadthFirstSearch(RulesOnMap{*this, map}, {map.area(), planeCount()}, start, extent,
                                  isCancelled);
    }

    int costOf(const Map& map, State from, State to) const override
    {
        return DungeonRules(map).costOf(from, to);
    }
    bool hasCosts() const override { return twists_.hasCosts(); }
    int highestCost(const Map& /*map*/) const override { return twists_.highestCost; }

    /// The moves that it would take with no walls. Free tiles may make all but the last of them
    /// free.
    int estimateTo(State from, Cell target) const override
    {
        const int moves = fewestMovesBy(target - from.cell);
        return twists_.leastCost == 0 ? std::min(moves, 1) : moves;
    }
    bool hasEstimate() const override { return settings_.goal == MapSettings::Goal::Target; }

    /// Every move can be undone, but for taking a key.
    Step stepBack(const Map& map, State from, Move move) const override
    {
        return step(map, from, move);
    }
    bool hasStepBack() const override { return hasEstimate() && twists_.keys == 0; }

    int memoryCount() const override { return memoryCount_; }
    bool hasManyEnds() const override { return true; }
    bool breaksPromise(const Map& /*map*/, Cell /*cell*/) const override { return false; }
    std::string_view furtherSymbols() const override { return DungeonRules::furtherSymbols; }
    std::optional<char> codeLetter() const override { return DungeonRules::codeLetter; }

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
                farthest_ = distancesInDungeon(map).farthest;
            knowsFarthest_ = true;
        }
        return farthest_;
    }

    MapSettings settings_;
    Twists twists_;
    int memoryCount_;
    mutable std::mutex flooding_;
    mutable std::atomic<bool> knowsFarthest_ = false;
    mutable std::optional<Cell> farthest_;
};

} // namespace

std::shared_ptr<const Puzzle> DungeonRules::puzzleOn(const Map& map)
{
    return std::make_shared<const DungeonOnMap>(map);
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
    for (int number = 0; number < DungeonRules::facts.tileCount; ++number) {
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
