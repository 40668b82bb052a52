#pragma once

#include "core/history/history.h"

namespace gridwave {

/// A breadth-first search's trace as a history. Each state arrives once and the queue keeps that
/// order, so a rank is arrival and turn alike, and a depth is distance, time and layer alike.
class TraceHistory final : public History {
public:
    /// The map must outlive it.
    TraceHistory(const Puzzle& puzzle, const Map& map, Trace trace, Extent extent);

    Rank arrivalCount() const override { return trace_.size(); }
    State stateAt(Rank arrival) const override { return trace_.stateAt(arrival); }
    Rank parentOf(Rank arrival) const override { return trace_.parentOf(arrival); }
    int distanceOf(Rank arrival, std::optional<int> guess) const override
    {
        return guess ? trace_.depthOf(arrival, *guess) : trace_.depthOf(arrival);
    }
    int timeOf(Rank arrival) const override { return trace_.depthOf(arrival); }
    int finalDistance() const override { return trace_.layerCount() - 1; }
    Rank turnOf(Rank arrival) const override { return arrival; }
    Rank arrivalOf(State state, Rank /*turn*/, Rank /*reached*/) const override
    {
        return trace_.rankOf(state);
    }
    std::span<const Rank> arrivalsInRow(int row) const override { return trace_.ranksInRow(row); }

    Rank turnCount() const override { return trace_.size(); }
    Rank arrivalAt(Rank turn) const override { return turn; }
    Rank reachedBefore(Rank turn) const override { return trace_.reachedAfter(turn); }
    std::optional<Rank> goalTurn() const override { return trace_.goal(); }
    bool testsOnJoining() const override { return map_.conventions().testsGoalOnJoining; }
    bool goesPastGoal() const override { return extent_ == Extent::WholeMap || !trace_.goal(); }
    bool wasExpanded(Rank /*turn*/) const override { return true; }
    std::vector<Attempt> attemptsAt(Rank turn, std::size_t count) const override;

    int layerOf(Rank turn) const override { return trace_.depthOf(turn); }
    Rank layerStart(int layer) const override { return trace_.layerStart(layer); }

    Frontier frontier() const override { return Frontier::Queue; }
    Rank waitingCount(Rank taken, Rank reached) const override { return reached - taken; }
    WaitingList waiting(Rank taken, Rank reached) const override;
    Rank mostWaiting(Rank reached) const override;

private:
    Rank mostWaitingBetween(Rank first, Rank end) const;

    const Puzzle& puzzle_;
    const Map& map_;
    Trace trace_;
    Extent extent_;
    std::vector<Rank> mostWaitingBeforeChunk_;
};

} // namespace gridwave
