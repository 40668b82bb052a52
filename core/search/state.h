#pragma once

#include "core/map/cell.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridwave {

/// Where the search can be: a cell, and a plane for whatever else matters, such as the block's
/// orientation or whether the minute is odd. The visited array is `visited[plane][row][column]`.
struct State {
    Cell cell;
    int plane = 0;

    friend constexpr bool operator==(State, State) = default;
};

/// In the order in which every search tries them.
enum class Move : std::uint8_t { Up, Down, Left, Right, Wait };

inline constexpr std::array fourMoves{Move::Up, Move::Down, Move::Left, Move::Right};

constexpr std::size_t indexOf(Move move)
{
    return static_cast<std::size_t>(move);
}
constexpr char letterOf(Move move)
{
    return "UDLRW"[indexOf(move)];
}

constexpr Cell offsetOf(Move move)
{
    constexpr std::array<Cell, 5> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}}};
    return offsets[indexOf(move)];
}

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

/// Numbers the states of one map from 0, so that tables of states are plain arrays.
class StateSpace {
public:
    using Number = std::uint32_t;

    constexpr StateSpace(Area area, int planes)
        : area_(area), columns_(static_cast<Number>(area.columns)),
          cells_(static_cast<Number>(area.rows) * columns_), planes_(static_cast<Number>(planes))
    {
    }

    constexpr Number size() const { return cells_ * planes_; }
    constexpr bool contains(State state) const { return area_.contains(state.cell); }

    constexpr Number numberOf(State state) const
    {
        return static_cast<Number>(state.plane) * cells_
            + static_cast<Number>(state.cell.row) * columns_
            + static_cast<Number>(state.cell.column);
    }

    constexpr State stateOf(Number number) const
    {
        const Number cell = number % cells_;
        return {{static_cast<int>(cell / columns_), static_cast<int>(cell % columns_)},
                static_cast<int>(number / cells_)};
    }

private:
    Area area_;
    Number columns_;
    Number cells_;
    Number planes_;
};

} // namespace gridwave
