#pragma once

#include "core/map/cell.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridwave {

/// Where the search can be: a cell, and a plane for whatever else matters, such as the block's
/// orientation or whether the minute is odd. The visited array has one board for each plane.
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

/// Numbers the states of one map from 0, so that tables of states are plain arrays. The states of
/// one cell are neighbours, because the search visits them at about the same time.
class StateSpace {
public:
    constexpr StateSpace(Area area, int planes) : area_(area), planes_(planes) {}

    constexpr std::size_t size() const { return numberOf({{area_.rows, 0}}); }

    constexpr std::size_t numberOf(State state) const
    {
        const int number =
            (state.cell.row * area_.columns + state.cell.column) * planes_ + state.plane;
        return static_cast<std::size_t>(number);
    }

private:
    Area area_;
    int planes_;
};

} // namespace gridwave
