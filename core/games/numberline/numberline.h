#pragma once

#include "core/puzzles/mapless.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gridwave {

/// From one number to another by a few sums, such as −1, +1 and ×2, within bounds.
class NumberLineRules final : public MaplessRules {
public:
    /// What a move does.
    struct Sum {
        char sign; ///< One of + - * /.
        int operand;

        /// Nothing if a division leaves a remainder.
        std::optional<std::int64_t> of(std::int64_t number) const;
    };
    /// All that can be set.
    struct Numbers {
        int least;
        int most;
        int start;
        int target;
        std::vector<Sum> sums;
    };

    // With a deduced type, MinGW's GCC 12 may put it in two sections, and then fail to link.
    static constexpr std::array<Move, 8> moves{ownMove(0), ownMove(1), ownMove(2), ownMove(3),
                                               ownMove(4), ownMove(5), ownMove(6), ownMove(7)};
    static constexpr Verdict leavesRemainder = ownVerdict(0);
    static const SetupForms forms;
    static constexpr PuzzleFacts facts{
        .name = "numberline", .tiles = tiles, .moves = moves, .reach = reach, .forms = &forms};

    explicit NumberLineRules(Numbers numbers) : numbers_(std::move(numbers)) {}

    const Numbers& numbers() const { return numbers_; }
    int valueOf(State state) const { return numbers_.least + numberOfState(state); }
    State stateAt(int value) const { return stateNumbered(value - numbers_.least); }

    Settings settings() const override;
    int stateCount() const override { return numbers_.most - numbers_.least + 1; }
    std::string nameOf(State state) const override { return std::to_string(valueOf(state)); }
    State start() const override { return stateAt(numbers_.start); }
    std::optional<State> target() const override { return stateAt(numbers_.target); }
    bool isGoal(State state) const override { return valueOf(state) == numbers_.target; }
    std::span<const Move> allMoves() const override
    {
        return std::span(moves).first(numbers_.sums.size());
    }
    std::string wordFor(Move move) const override;
    Step step(State from, Move move) const override;
    std::size_t legalStepsFrom(State from, std::span<State> room) const override;

private:
    Numbers numbers_;
};

} // namespace gridwave
