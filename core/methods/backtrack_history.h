#pragma once

#include "core/methods/search.h"

namespace gridwave {

/// A finished search by backtracking as a history. A turn lasts while one state is on top of the
/// stack, and ends with a push or at a dead end. A layer is one dive, or one retreat.
class BacktrackHistory final : public History {
public:
    explicit BacktrackHistory(const Search& search);

    Rank arrivalCount() const override { return static_cast<Rank>(arrivals_.size()); }
    State stateAt(Rank arrival) const override { return arrivals_[arrival].way.state; }
    Rank parentOf(Rank arrival) const override { return arrivals_[arrival].way.parent; }
    int distanceOf(Rank arrival, std::optional<int> /*guess*/) const override
    {
        return arrivals_[arrival].way.cost;
    }
    int timeOf(Rank arrival) const override { return static_cast<int>(arrivals_[arrival].depth); }
    int finalDistance() const override { return finalDistance_; }
    /// The last that it is on the stack for, plus 1.
    Rank turnOf(Rank arrival) const override { return arrivals_[arrival].poppedBefore; }
    Rank arrivalOf(State state, Rank /*turn*/, Rank /*reached*/) const override
    {
        return index_.find(state);
    }
    std::span<const Rank> arrivalsInRow(int row) const override { return index_.row(row); }

    Rank turnCount() const override { return static_cast<Rank>(turns_.size()); }
    Rank arrivalAt(Rank turn) const override { return turns_[turn].arrival; }
    Rank reachedBefore(Rank turn) const override
    {
        return turn < turnCount() ? turns_[turn].reachedBefore : arrivalCount();
    }
    std::optional<Rank> goalTurn() const override { return goalTurn_; }
    bool goesPastGoal() const override { return !goalTurn_; }
    bool wasExpanded(Rank /*turn*/) const override { return true; }
    std::vector<Attempt> attemptsAt(Rank turn, std::size_t count) const override;

    std::optional<MoveRange> movesAt(Rank turn) const override { return turns_[turn].moves; }
    Rank turnThatFound(Rank arrival) const override { return arrivals_[arrival].firstTurn - 1; }
    Rank statesTakenIn(Rank turns) const override
    {
        return turns == 0 ? 0 : reachedBefore(turns - 1);
    }

    int layerOf(Rank turn) const override;
    Rank layerStart(int layer) const override;
    std::optional<int> numberOfLayer(int /*layer*/) const override { return std::nullopt; }

    Frontier frontier() const override { return Frontier::RouteStack; }
    Rank waitingCount(Rank taken, Rank reached) const override;
    WaitingList waiting(Rank taken, Rank reached) const override;
    bool leavesBefore(Rank one, Rank other) const override { return one > other; }
    Rank mostWaiting(Rank reached) const override { return arrivals_[reached - 1].deepest + 1; }

private:
    struct Arrival {
        Way way;
        Rank depth;
        Rank deepest; ///< Of all so far.
        Rank firstTurn;
        Rank poppedBefore = never;
    };
    struct Turn {
        Rank arrival;
        Rank reachedBefore;
        MoveRange moves;
    };

    void push(const Way& way);
    void popUntil(Rank arrival);
    void beginTurn(Rank arrival, std::size_t firstMove);
    Rank topAt(Rank taken, Rank reached) const;

    const Puzzle& puzzle_;
    const Map& map_;
    detail::StateIndex index_;
    std::vector<Arrival> arrivals_;
    std::vector<Turn> turns_;
    std::vector<Rank> layerStarts_;
    std::optional<Rank> goalTurn_;
    int finalDistance_ = 0;
};

} // namespace gridwave
