#pragma once

#include "core/puzzles/mapless.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace gridwave {

/// The 8-puzzle: eight tiles slide in a frame with nine places. A move says where the gap goes.
class EightRules final : public MaplessRules {
public:
    /// The tiles in reading order, with 0 for the gap.
    using Board = std::array<std::uint8_t, 9>;

    static constexpr std::array moves = fourMoves;
    static const SetupForms forms;
    static constexpr PuzzleFacts facts{
        .name = "eight", .tiles = tiles, .moves = moves, .reach = reach, .forms = &forms};

    EightRules(const Board& start, const Board& target);

    /// A board's number is its place among all orders of the nine, as in a dictionary.
    static State stateOf(const Board& board);
    static Board boardOf(State state);
    /// The row and the column of a tile.
    static Cell placeOf(int tile, const Board& board);

    Settings settings() const override;
    int stateCount() const override { return 362'880; }
    std::string nameOf(State state) const override;
    State start() const override { return start_; }
    std::optional<State> target() const override { return target_; }
    bool isGoal(State state) const override { return state == target_; }
    std::span<const Move> allMoves() const override { return moves; }
    Step step(State from, Move move) const override;
    std::size_t legalStepsFrom(State from, std::span<State> room) const override;
    Traits traits() const override { return {.hasEstimate = true, .isReversible = true}; }
    /// The rows and columns that the tiles are from their places, all together.
    int estimateFrom(State state) const override;

private:
    State start_;
    State target_;
    std::array<Cell, 9> homes_{}; ///< By tile.
};

} // namespace gridwave
