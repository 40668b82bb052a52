#pragma once

#include "core/map/reshape.h"
#include "core/search/breadth_first_search.h"

#include <span>
#include <string_view>

namespace gridwave {

/// For each tile, the capitals and signs that stand for it in text. The first is the one we write.
using Alphabet = std::array<std::string_view, maxTileCount>;

/// What an online judge promises about its input.
struct Judge {
    int maxSide = maxMapSide;
    bool hasBorder = false;     ///< Maps are ringed with blocked cells.
    bool endsWithZeros = false; ///< `0 0` follows the last case.
    bool promisesRoute = false; ///< It names no output for a map without one.
};

/// The facts about a puzzle that are plain data.
struct PuzzleFacts {
    std::string_view name;
    int tileCount = commonTileCount;
    std::span<const Alphabet> alphabets; ///< Ours first, then others that people use.
    std::span<const Move> moves;
    std::span<const Cell> reach; ///< By plane: from a state's cell to the last cell it covers.
    int startPlanes = 1;         ///< The start may be drawn in the first so many planes.
    TileTurns quarterTurns = noTileTurns;
    Judge judge{};
};

/// A puzzle as everything outside its rules file sees it.
class Puzzle {
public:
    explicit Puzzle(const PuzzleFacts& facts) : facts_(facts) {}
    virtual ~Puzzle() = default;

    const PuzzleFacts& facts() const { return facts_; }
    std::string_view name() const { return facts_.name; }
    std::span<const Move> moves() const { return facts_.moves; }
    int planeCount() const { return static_cast<int>(facts_.reach.size()); }
    char symbolOf(Tile tile) const { return facts_.alphabets.front()[indexOf(tile)].front(); }

    /// The cells that a state covers.
    Area footprint(State state) const;
    std::vector<Cell> cellsUnder(State state) const;

    /// The state that the map's start tiles spell, if they spell one.
    std::optional<State> startOf(const Map& map) const;

    virtual Step step(const Map& map, State from, Move move) const = 0;
    virtual bool isGoal(const Map& map, State state) const = 0;

    /// Whether the rules can handle this cell although the judge promises never to send it.
    virtual bool breaksPromise(const Map& map, Cell cell) const = 0;

    /// Returns nothing if cancelled.
    virtual std::optional<Trace> search(const Map& map, State start, Extent extent,
                                        const IsCancelled& isCancelled) const = 0;

private:
    PuzzleFacts facts_;
};

/// Turns a rules type into a `Puzzle`: one virtual call a search, and none a move inside it.
template <Rules R>
class PuzzleOf final : public Puzzle {
public:
    PuzzleOf() : Puzzle(R::facts) {}

    Step step(const Map& map, State from, Move move) const override
    {
        return R(map).step(from, move);
    }
    bool isGoal(const Map& map, State state) const override { return R(map).isGoal(state); }

    bool breaksPromise(const Map& map, Cell cell) const override
    {
        if constexpr (requires { &R::breaksPromise; })
            return R(map).breaksPromise(cell);
        return false;
    }

    std::optional<Trace> search(const Map& map, State start, Extent extent,
                                const IsCancelled& isCancelled) const override
    {
        return breadthFirstSearch(R(map), {map.area(), planeCount()}, start, extent, isCancelled);
    }
};

} // namespace gridwave
