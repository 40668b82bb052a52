#pragma once

#include "core/puzzles/cheapest_first.h"

namespace gridwave {

/// The maze with the twists that courses assign: costs, keys and doors, many starts and targets,
/// and a choice of moves and of goal. A state's plane is the keys that it holds, a bit each.
class DungeonRules {
public:
    static constexpr int keyCount = 10;
    static constexpr Verdict doorIsLocked = ownVerdict(0);

    static constexpr std::array moves = fourMoves; ///< Unless the map says otherwise.
    static constexpr std::array<Cell, 1> reach{};
    static constexpr auto tiles = [] {
        constexpr std::string_view symbols = "#.ST234567890abcdefghijABCDEFGHIJ";
        std::array<TileKind, symbols.size()> table{};
        for (std::size_t tile = 0; tile < table.size(); ++tile) {
            const char sign = symbols[tile];
            table[tile] = {.symbols = symbols.substr(tile, 1),
                           .cost = sign >= '0' && sign <= '9' ? sign - '0' : 1,
                           .gives = sign >= 'a' && sign <= 'j' ? 1 << (sign - 'a') : 0,
                           .needs = sign >= 'A' && sign <= 'J' ? 1 << (sign - 'A') : 0,
                           .bearsEnds = tile >= indexOf(Tile::Target),
                           .bearsThings = sign >= '0' && sign <= '9',
                           .isThing = sign >= 'a' && sign <= 'j'};
        }
        table[indexOf(Tile::Floor)].symbols = ".1";
        return table;
    }();
    static constexpr PuzzleFacts facts{
        .name = "dungeon",
        .tiles = tiles,
        .moves = moves,
        .reach = reach,
        .memoryCount = 1 << keyCount,
        .hasManyEnds = true,
        .hasSettings = true,
        .enriches = "maze",
        .codeLetter = 'D',
    };

    explicit DungeonRules(const Map& map) : map_(map) {}

    /// Whatever lies between is jumped over, and a key is taken on entering.
    Step step(State from, Move move) const
    {
        const Cell cell = from.cell + offsetOf(move);
        const Tile tile = map_.belowEnds(cell);
        if (tile == Tile::Blocked)
            return {{cell, from.plane}, map_.contains(cell) ? Verdict::Wall : Verdict::OffTheBoard};
        if ((keysToOpen(tile) & ~from.plane) != 0)
            return {{cell, from.plane}, doorIsLocked};
        return {{cell, from.plane | keysOn(tile)}};
    }

    /// Unless the map says otherwise.
    bool isGoal(State state) const { return map_.has(state.cell, Tile::Target); }

    static std::span<const Move> movesOf(MapSettings::Moves choice);

    // The tiles. Keys and doors are numbered from 0, and a cost is 0 or from 2 to 9.

    static constexpr Tile costTile(int cost) { return ownTile(cost == 0 ? 8 : cost - 2); }
    static constexpr Tile keyTile(int number) { return ownTile(9 + number); }
    static constexpr Tile doorTile(int number) { return ownTile(9 + keyCount + number); }

    static constexpr int keysOn(Tile tile) { return tiles[indexOf(tile)].gives; }
    static constexpr int keysToOpen(Tile tile) { return tiles[indexOf(tile)].needs; }
    static constexpr int costToEnter(Tile tile) { return tiles[indexOf(tile)].cost; }
    static constexpr bool isKey(Tile tile) { return keysOn(tile) != 0; }
    static constexpr bool isDoor(Tile tile) { return keysToOpen(tile) != 0; }
    /// Of a key or a door.
    static constexpr int numberOf(Tile tile)
    {
        return (static_cast<int>(tile) - static_cast<int>(keyTile(0))) % keyCount;
    }

private:
    const Map& map_;
};

/// Which of the dungeon's twists a map has.
struct Twists {
    int keys = 0; ///< These two have a bit for each letter.
    int doors = 0;
    int leastCost = 1;
    int highestCost = 1;
    bool hasFreeEnd = false; ///< One lies on a tile that costs nothing.

    static Twists of(const Map& map);
    bool hasCosts() const { return leastCost != 1 || highestCost != 1; }
};

} // namespace gridwave
