#pragma once

#include "core/puzzles/puzzle.h"

namespace gridwave {

/// The maze with the twists that courses assign: costs, keys and doors, many starts and targets,
/// and a choice of moves and of goal. A state's plane is the keys that it holds, a bit each.
class DungeonRules {
public:
    static constexpr int keyCount = 10;
    static constexpr int memoryCount = 1 << keyCount;
    static constexpr bool hasManyEnds = true;
    static constexpr char codeLetter = 'D';
    static constexpr Verdict doorIsLocked = ownVerdict(0);

    static constexpr std::array moves = fourMoves; ///< Unless the map says otherwise.
    static constexpr std::array<Cell, 1> reach{};
    static constexpr std::array<Alphabet, 1> alphabets{
        Alphabet{"#", ".", "S", "T", "2", "3", "4", "5"}};
    static constexpr std::string_view furtherSymbols = "67890abcdefghijABCDEFGHIJ";
    static constexpr PuzzleFacts facts{
        .name = "dungeon",
        .tileCount = maxTileCount + static_cast<int>(furtherSymbols.size()),
        .alphabets = alphabets,
        .moves = moves,
        .reach = reach,
    };

    explicit DungeonRules(const Map& map) : map_(map) {}

    /// Whatever lies between is jumped over, and a key is taken on entering.
    Step step(State from, Move move) const
    {
        const Cell cell = from.cell + offsetOf(move);
        const Tile tile = map_.at(cell);
        if (tile == Tile::Blocked)
            return {{cell, from.plane}, map_.contains(cell) ? Verdict::Wall : Verdict::OffTheBoard};
        if ((keysToOpen(tile) & ~from.plane) != 0)
            return {{cell, from.plane}, doorIsLocked};
        return {{cell, from.plane | keysOn(tile)}};
    }

    int costOf(State /*from*/, State to) const { return costToEnter(map_.at(to.cell)); }

    bool isGoal(State state) const
    {
        return map_.settings().goal == MapSettings::Goal::Target
            ? map_.at(state.cell) == Tile::Target
            : puzzleOn(map_)->isGoal(map_, state);
    }

    /// With the map's own moves, and with costs and memories only if it has such tiles.
    static std::shared_ptr<const Puzzle> puzzleOn(const Map& map);
    static std::span<const Move> movesOf(MapSettings::Moves choice);

    // The tiles. Keys and doors are numbered from 0, and a cost is 0 or from 2 to 9.

    static constexpr Tile costTile(int cost) { return ownTile(cost == 0 ? 8 : cost - 2); }
    static constexpr Tile keyTile(int number) { return ownTile(9 + number); }
    static constexpr Tile doorTile(int number) { return ownTile(9 + keyCount + number); }

    static constexpr bool isKey(Tile tile) { return tile >= keyTile(0) && tile < doorTile(0); }
    static constexpr bool isDoor(Tile tile) { return tile >= doorTile(0); }
    /// Of a key or a door.
    static constexpr int numberOf(Tile tile)
    {
        return (static_cast<int>(tile) - static_cast<int>(keyTile(0))) % keyCount;
    }

    static constexpr int keysOn(Tile tile) { return isKey(tile) ? 1 << numberOf(tile) : 0; }
    static constexpr int keysToOpen(Tile tile) { return isDoor(tile) ? 1 << numberOf(tile) : 0; }
    static constexpr int costToEnter(Tile tile)
    {
        if (tile < costTile(2) || tile > costTile(0))
            return 1;
        return tile == costTile(0) ? 0 : static_cast<int>(tile) - static_cast<int>(costTile(2)) + 2;
    }

private:
    const Map& map_;
};

inline bool isDungeon(const Puzzle& puzzle)
{
    return puzzle.name() == DungeonRules::facts.name;
}

/// Which of the dungeon's twists a map has.
struct Twists {
    int keys = 0; ///< These two have a bit for each letter.
    int doors = 0;
    int leastCost = 1;
    int highestCost = 1;

    static Twists of(const Map& map);
    bool hasCosts() const { return leastCost != 1 || highestCost != 1; }
};

} // namespace gridwave
