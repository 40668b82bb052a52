#pragma once

#include "core/map/cell.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace gridwave {

/// Where the search can be: a cell, and a plane for whatever else matters, such as the block's
/// orientation or whether the minute is odd. The visited array has one board for each plane.
struct State {
    Cell cell;
    int plane = 0;

    friend constexpr bool operator==(State, State) = default;
};

/// A move is a number. The first are directions on the board, in the order in which they are
/// usually tried; `moveBy` makes others, such as a knight's. A puzzle numbers those that are
/// something else, such as a pour, with `ownMove`, and names them itself.
enum class Move : std::uint32_t { Up, Down, Left, Right, Wait };

inline constexpr std::array fourMoves{Move::Up, Move::Down, Move::Left, Move::Right};

namespace detail {

inline constexpr std::size_t directionCount = 5 + 15 * 15;

/// By move: the five that have names, every cell of a square round the mover, and then none.
inline constexpr auto moveOffsets = [] {
    constexpr Area square{-7, -7, 15, 15};
    std::array<Cell, directionCount + 1> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}}};
    forEachCell(square, [next = offsets.begin() + 5](Cell offset) mutable { *next++ = offset; });
    return offsets;
}();

} // namespace detail

constexpr std::size_t indexOf(Move move)
{
    return static_cast<std::size_t>(move);
}

constexpr Move ownMove(std::size_t number)
{
    return static_cast<Move>(detail::directionCount + number);
}

constexpr bool isOwn(Move move)
{
    return move >= ownMove(0);
}

constexpr std::size_t ownNumberOf(Move move)
{
    return indexOf(move) - detail::directionCount;
}

/// The move that heads for a cell at most 7 rows and 7 columns away.
constexpr Move moveBy(Cell offset)
{
    return static_cast<Move>(std::ranges::find(detail::moveOffsets, offset)
                             - detail::moveOffsets.begin());
}

/// None for a puzzle's own move; ask `Puzzle::directionOf` first.
constexpr Cell offsetOf(Move move)
{
    return detail::moveOffsets[std::min(indexOf(move), detail::directionCount)];
}

/// Whether it heads for a cell that is not one of the four neighbours.
constexpr bool isLeap(Move move)
{
    return move > Move::Wait && !isOwn(move);
}

/// Of a direction: a letter for each cell that it goes, such as "U" or "DRR"; "W" for a wait.
std::string lettersOf(Move move);

/// Whether a move is allowed, and if not, why. A puzzle numbers its own reasons with `ownVerdict`.
enum class Verdict : std::uint8_t { Legal, OffTheBoard, Wall };

constexpr Verdict ownVerdict(int number)
{
    return static_cast<Verdict>(3 + number);
}

/// The result of one move. A refused move still says where it was heading, so it can be drawn.
struct Step {
    State to;
    Verdict verdict = Verdict::Legal;

    constexpr bool isLegal() const { return verdict == Verdict::Legal; }
    friend constexpr bool operator==(Step, Step) = default;
};

/// Numbers the states of one map from 0, so that tables of states are plain arrays. The states of
/// one cell are neighbours, because the search visits them at about the same time.
class StateSpace {
public:
    constexpr StateSpace(Area area, int planes) : area_(area), planes_(planes) {}

    constexpr Area area() const { return area_; }
    constexpr int planes() const { return planes_; }
    constexpr std::size_t size() const { return numberOf({{area_.rows, 0}}); }

    constexpr std::size_t numberOf(State state) const
    {
        const std::int64_t cell = std::int64_t{state.cell.row} * area_.columns + state.cell.column;
        return static_cast<std::size_t>(cell * planes_ + state.plane);
    }

private:
    Area area_;
    int planes_;
};

} // namespace gridwave
