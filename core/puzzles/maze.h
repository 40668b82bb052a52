#pragma once

#include "core/puzzles/puzzle.h"

#include <cstdlib>

namespace gridwave {

/// The plain maze: four neighbours, and a state is just a cell.
class MazeRules {
public:
    static constexpr std::array moves = fourMoves;
    static constexpr std::array<Cell, 1> reach{};
    static constexpr std::array<Alphabet, 1> alphabets{Alphabet{"#", ".", "SA", "TGEB"}};
    static constexpr char codeLetter = 'M';
    static constexpr PuzzleFacts facts{
        .name = "maze",
        .alphabets = alphabets,
        .moves = moves,
        .reach = reach,
    };

    explicit MazeRules(const Map& map) : map_(map) {}

    Step step(State from, Move move) const
    {
        const State to{from.cell + offsetOf(move)};
        if (!map_.contains(to.cell))
            return {to, Verdict::OffTheBoard};
        return {to, map_.at(to.cell) == Tile::Blocked ? Verdict::Wall : Verdict::Legal};
    }

    bool isGoal(State state) const { return map_.at(state.cell) == Tile::Target; }

    /// Every move can be undone.
    Step stepBack(State from, Move move) const { return step(from, move); }

    /// The moves that it would take with no walls.
    static int estimateTo(State from, Cell target)
    {
        const Cell away = target - from.cell;
        return std::abs(away.row) + std::abs(away.column);
    }

private:
    const Map& map_;
};

} // namespace gridwave
