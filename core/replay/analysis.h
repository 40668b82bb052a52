#pragma once

#include "core/puzzles/landmarks.h"
#include "core/puzzles/route.h"
#include "core/replay/history.h"

#include <memory>

namespace gridwave {

/// One map, searched once from end to end. It never changes, so threads can share it.
class Analysis final : public History {
public:
    /// Null if the map has no proper start, or if cancelled.
    static std::shared_ptr<const Analysis> of(const Puzzle& puzzle, Map map,
                                              const IsCancelled& isCancelled = {});

    Analysis(const Puzzle& puzzle, Map map, Trace trace);

    const Puzzle& puzzle() const { return puzzle_; }
    const Map& map() const { return map_; }
    const Landmarks& landmarks() const { return landmarks_; }
    const Trace& trace() const { return trace_; }
    const std::optional<Route>& solution() const { return solution_; }

    /// Whether any state that can be reached covers the cell, or crosses it like a stair.
    bool canReach(Cell cell) const;

    // Each state arrives once, and the queue keeps that order, so a rank is arrival and turn alike.
    State stateAt(Rank arrival) const override { return trace_.stateAt(arrival); }
    Rank parentOf(Rank arrival) const override { return trace_.parentOf(arrival); }
    int depthOf(Rank arrival, std::optional<int> guess) const override
    {
        return guess ? trace_.depthOf(arrival, *guess) : trace_.depthOf(arrival);
    }
    Rank turnOf(Rank arrival) const override { return arrival; }
    Rank arrivalOf(State state, Rank /*turn*/, Rank /*reached*/) const override
    {
        return trace_.rankOf(state);
    }
    std::span<const Rank> arrivalsInRow(int row) const override { return trace_.ranksInRow(row); }
    bool isFirstInFirstOut() const override { return true; }
    Rank longestQueue(Rank reached) const override;
    int finalDepth() const override { return trace_.layerCount() - 1; }

private:
    bool hasReached(State state) const
    {
        return map_.contains(state.cell) && trace_.contains(state);
    }
    bool isCrossed(Cell cell) const;
    Rank longestQueueBetween(Rank first, Rank end) const;

    const Puzzle& puzzle_;
    Map map_;
    Landmarks landmarks_;
    Trace trace_;
    std::optional<Route> solution_;
    std::vector<Rank> longestQueueBeforeChunk_;
};

} // namespace gridwave
