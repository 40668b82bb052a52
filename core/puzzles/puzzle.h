#pragma once

#include "core/map/reshape.h"
#include "core/search/breadth_first_search.h"

#include <limits>
#include <memory>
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
    std::span<const Cell> reach; ///< By pose: from a state's cell to the last cell it covers.
    int startPlanes = 1;         ///< The start may be drawn in the first so many planes.
    TileTurns quarterTurns = noTileTurns;
    Judge judge{};
};

/// A puzzle as everything outside its rules file sees it.
///
/// A state's plane packs two things. Its pose has a shape on the board, like the block's
/// orientation. Its memory is whatever else the puzzle keeps track of, like the keys that are held.
class Puzzle {
public:
    explicit Puzzle(const PuzzleFacts& facts) : facts_(facts) {}
    virtual ~Puzzle() = default;

    const PuzzleFacts& facts() const { return facts_; }
    std::string_view name() const { return facts_.name; }
    std::span<const Move> moves() const { return facts_.moves; }
    char symbolOf(Tile tile) const;
    /// What a tile becomes when the map is turned by a quarter.
    Tile quarterTurnOf(Tile tile) const;

    int poseCount() const { return static_cast<int>(facts_.reach.size()); }
    int planeCount() const { return poseCount() * memoryCount(); }
    int poseOf(State state) const { return state.plane % poseCount(); }
    int memoryOf(State state) const { return state.plane / poseCount(); }
    int planeOf(int pose, int memory) const { return memory * poseCount() + pose; }

    /// The cells that a state covers. Only the lists have those of a part that has split off.
    Area footprint(State state) const;
    std::vector<Area> footprints(State state) const;
    std::vector<Cell> cellsUnder(State state) const;

    /// The state that the map's start tiles spell, if they spell one; of many, the first.
    std::optional<State> startOf(const Map& map) const;
    /// All of them, in reading order.
    std::vector<State> startsOf(const Map& map) const;

    virtual Step step(const Map& map, State from, Move move) const = 0;
    virtual bool isGoal(const Map& map, State state) const = 0;

    /// Whether the rules can handle this cell although the judge promises never to send it.
    virtual bool breaksPromise(const Map& map, Cell cell) const = 0;

    /// Breadth-first, from one state. Returns nothing if cancelled.
    virtual std::optional<Trace> search(const Map& map, State start, Extent extent,
                                        const IsCancelled& isCancelled) const = 0;

    /// Writes where the legal moves lead into `room`, which has a place for each move, and says how
    /// many there are. It saves a search a call for each move.
    virtual std::size_t legalStepsFrom(const Map& map, State from, std::span<State> room) const;

    // What a puzzle may add. A rules type does so with a member of the same name.

    /// The puzzle as it is on one map, for a puzzle whose moves, costs or memories differ from map
    /// to map. Making it may take a scan of the map, and it is good until the map changes.
    virtual std::shared_ptr<const Puzzle> on(const Map& /*map*/) const
    {
        return {std::shared_ptr<void>(), this};
    }
    virtual int memoryCount() const { return 1; }
    /// False for a pose that never goes with that memory.
    virtual bool hasPlane(int /*plane*/) const { return true; }
    /// Where the second part is, of something that has split in two.
    virtual std::optional<Cell> secondCellOf(State /*state*/) const { return std::nullopt; }
    /// A state has only the first so many of the moves. The others are refused, and never shown.
    virtual std::size_t moveCountIn(State /*state*/) const { return moves().size(); }
    /// A cell that a move between two states depends on, although neither covers it.
    virtual std::optional<Cell> cellCrossed(const Map& /*map*/, State /*from*/, State /*to*/) const
    {
        return std::nullopt;
    }
    /// Whether a map may have any number of starts and targets.
    virtual bool hasManyEnds() const { return false; }
    /// What a legal move costs, from 0 up. It takes one unit of time whatever it costs.
    virtual int costOf(const Map& /*map*/, State /*from*/, State /*to*/) const { return 1; }
    virtual bool hasCosts() const { return false; }
    /// No move on this map costs more.
    virtual int highestCost(const Map& /*map*/) const
    {
        return hasCosts() ? std::numeric_limits<int>::max() : 1;
    }
    /// A guess at the cost from a state to a target, for greedy search and A*. It is never too
    /// high, and no move lowers it by more than the move costs.
    virtual int estimateTo(State /*from*/, Cell /*target*/) const { return 0; }
    virtual bool hasEstimate() const { return false; }
    /// A move backwards in time: to the state, that way, from which the opposite move leads here.
    virtual Step stepBack(const Map& /*map*/, State from, Move /*move*/) const
    {
        return {from, Verdict::Wall};
    }
    virtual bool hasStepBack() const { return false; }
    /// The most rows or columns that one move takes a state's cell.
    virtual int longestMove() const;
    /// A character for each tile past those that an `Alphabet` holds. Such tiles never turn.
    virtual std::string_view furtherSymbols() const { return {}; }
    /// The capital that its class codes begin with. A puzzle without one has no exercises.
    virtual std::optional<char> codeLetter() const { return std::nullopt; }

private:
    PuzzleFacts facts_;
};

/// Any puzzle on one map, in the form that the search loop takes.
struct RulesOnMap {
    const Puzzle& puzzle;
    const Map& map;
    std::span<const Move> moves = puzzle.moves();

    Step step(State from, Move move) const { return puzzle.step(map, from, move); }
    bool isGoal(State state) const { return puzzle.isGoal(map, state); }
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
    std::size_t legalStepsFrom(const Map& map, State from, std::span<State> room) const override
    {
        std::size_t count = 0;
        for (const Move move : R::facts.moves) {
            const Step next = R(map).step(from, move);
            room[count] = next.to;
            count += next.isLegal() ? 1U : 0U;
        }
        return count;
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
        if constexpr (differsByMap)
            return on(map)->search(map, start, extent, isCancelled);
        return breadthFirstSearch(R(map), {map.area(), planeCount()}, start, extent, isCancelled);
    }

    std::shared_ptr<const Puzzle> on(const Map& map) const override
    {
        if constexpr (differsByMap)
            return R::puzzleOn(map);
        return Puzzle::on(map);
    }

    int memoryCount() const override
    {
        if constexpr (requires {
                          {
                              R::memoryCount
                              } -> std::convertible_to<int>;
                      })
            return R::memoryCount;
        return Puzzle::memoryCount();
    }

    bool hasPlane(int plane) const override
    {
        if constexpr (requires {
                          {
                              R::hasPlane(plane)
                              } -> std::same_as<bool>;
                      })
            return R::hasPlane(plane);
        return true;
    }

    std::optional<Cell> secondCellOf(State state) const override
    {
        if constexpr (requires {
                          {
                              R::secondCellOf(state)
                              } -> std::same_as<std::optional<Cell>>;
                      })
            return R::secondCellOf(state);
        return std::nullopt;
    }

    bool hasManyEnds() const override
    {
        if constexpr (requires {
                          {
                              R::hasManyEnds
                              } -> std::convertible_to<bool>;
                      })
            return R::hasManyEnds;
        return Puzzle::hasManyEnds();
    }

    int longestMove() const override
    {
        if constexpr (requires {
                          {
                              R::longestMove
                              } -> std::convertible_to<int>;
                      })
            return R::longestMove;
        return Puzzle::longestMove();
    }

    std::string_view furtherSymbols() const override
    {
        if constexpr (requires {
                          {
                              R::furtherSymbols
                              } -> std::convertible_to<std::string_view>;
                      })
            return R::furtherSymbols;
        return Puzzle::furtherSymbols();
    }

    std::optional<char> codeLetter() const override
    {
        if constexpr (requires {
                          {
                              R::codeLetter
                              } -> std::convertible_to<char>;
                      })
            return R::codeLetter;
        return Puzzle::codeLetter();
    }

    int costOf(const Map& map, State from, State to) const override
    {
        if constexpr (chargesForMoves)
            return R(map).costOf(from, to);
        return 1;
    }

    bool hasCosts() const override { return chargesForMoves; }
    int highestCost(const Map& map) const override
    {
        if constexpr (requires(const R rules) {
                          {
                              rules.highestCost()
                              } -> std::same_as<int>;
                      })
            return R(map).highestCost();
        return Puzzle::highestCost(map);
    }

    int estimateTo(State from, Cell target) const override
    {
        if constexpr (estimates)
            return R::estimateTo(from, target);
        return Puzzle::estimateTo(from, target);
    }
    bool hasEstimate() const override { return estimates; }

    Step stepBack(const Map& map, State from, Move move) const override
    {
        if constexpr (stepsBack)
            return R(map).stepBack(from, move);
        return Puzzle::stepBack(map, from, move);
    }
    bool hasStepBack() const override { return stepsBack; }

private:
    static constexpr bool differsByMap = requires(const Map map)
    {
        {
            R::puzzleOn(map)
            } -> std::same_as<std::shared_ptr<const Puzzle>>;
    };
    static constexpr bool estimates = requires(State state)
    {
        {
            R::estimateTo(state, state.cell)
            } -> std::same_as<int>;
    };
    static constexpr bool stepsBack = requires(const R rules, State state)
    {
        {
            rules.stepBack(state, Move::Up)
            } -> std::same_as<Step>;
    };
    static constexpr bool chargesForMoves = requires(const R rules, State state)
    {
        rules.costOf(state, state);
    };
};

} // namespace gridwave
