#pragma once

#include "core/puzzles/mapless.h"

#include <array>
#include <string>

namespace gridwave {

/// Two jugs with no marks on them, and an amount to measure out. A state is the litres in each.
class JugsRules final : public MaplessRules {
public:
    using Litres = std::array<int, 2>;

    /// Fill the first and the second, empty them, and pour the first and the second into the other.
    static constexpr std::array<Move, 6> moves{ownMove(0), ownMove(1), ownMove(2),
                                               ownMove(3), ownMove(4), ownMove(5)};
    static constexpr Verdict changesNothing = ownVerdict(0);
    static const SetupForms forms;
    static constexpr PuzzleFacts facts{
        .name = "jugs", .tiles = tiles, .moves = moves, .reach = reach, .forms = &forms};

    JugsRules(Litres capacities, int amount) : capacities_(capacities), amount_(amount) {}

    Litres capacities() const { return capacities_; }
    int amount() const { return amount_; }
    Litres litresIn(State state) const
    {
        return {numberOfState(state) / (capacities_[1] + 1),
                numberOfState(state) % (capacities_[1] + 1)};
    }
    State stateWith(Litres litres) const
    {
        return stateNumbered(litres[0] * (capacities_[1] + 1) + litres[1]);
    }

    Settings settings() const override;
    int stateCount() const override { return (capacities_[0] + 1) * (capacities_[1] + 1); }
    std::string nameOf(State state) const override;
    State start() const override { return {}; }
    bool isGoal(State state) const override
    {
        return litresIn(state)[0] == amount_ || litresIn(state)[1] == amount_;
    }
    std::span<const Move> allMoves() const override { return moves; }
    std::string wordFor(Move move) const override;
    Step step(State from, Move move) const override;

private:
    Litres capacities_;
    int amount_;
};

} // namespace gridwave
