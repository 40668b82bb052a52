#pragma once

#include "core/puzzles/route.h"

#include <memory>

namespace gridwave {

/// One map, searched once from end to end. It never changes, so threads can share it.
class Analysis {
public:
    /// Null if the map has no proper start, or if cancelled.
    static std::shared_ptr<const Analysis> of(const Puzzle& puzzle, Map map,
                                              const IsCancelled& isCancelled = {});

    Analysis(const Puzzle& puzzle, Map map, Trace trace);

    const Puzzle& puzzle() const { return puzzle_; }
    const Map& map() const { return map_; }
    const Trace& trace() const { return trace_; }
    const std::optional<Route>& solution() const { return solution_; }

    /// Whether any state that can be reached covers the cell.
    bool canReach(Cell cell) const;

    /// The longest that the queue had been by the time `reached` states had joined it.
    Rank longestQueue(Rank reached) const;

private:
    Rank longestQueueBetween(Rank first, Rank end) const;

    const Puzzle& puzzle_;
    Map map_;
    Trace trace_;
    std::optional<Route> solution_;
    std::vector<Rank> longestQueueBeforeChunk_;
};

} // namespace gridwave
