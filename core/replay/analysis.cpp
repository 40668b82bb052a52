#include "core/replay/analysis.h"

namespace gridwave {
namespace {

/// The longest queue is noted once in so many ranks; the rest is counted when asked for.
constexpr Rank chunkSize = 4096;

} // namespace

std::shared_ptr<const Analysis> Analysis::of(const Puzzle& puzzle, Map map,
                                             const IsCancelled& isCancelled)
{
    const std::optional<State> start = puzzle.startOf(map);
    if (!start)
        return nullptr;
    std::optional<Trace> trace = puzzle.search(map, *start, Extent::WholeMap, isCancelled);
    if (!trace)
        return nullptr;
    return std::make_shared<const Analysis>(puzzle, std::move(map), std::move(*trace));
}

Analysis::Analysis(const Puzzle& puzzle, Map map, Trace trace)
    : puzzle_(puzzle), map_(std::move(map)), landmarks_(Landmarks::of(puzzle, map_)),
      trace_(std::move(trace)), longestQueueBeforeChunk_{1}
{
    if (const std::optional<Rank> goal = trace_.goal())
        solution_ = routeAlong(puzzle_, map_, trace_.pathTo(*goal));
    for (Rank end = chunkSize; end <= trace_.size(); end += chunkSize)
        longestQueueBeforeChunk_.push_back(longestQueueBetween(end - chunkSize, end));
}

bool Analysis::canReach(Cell cell) const
{
    for (int plane = 0; plane < puzzle_.planeCount(); ++plane) {
        const Cell reach = puzzle_.facts().reach[static_cast<std::size_t>(plane)];
        if (hasReached({cell, plane}) || hasReached({cell - reach, plane}))
            return true;
    }
    return indexOf(map_.at(cell)) >= commonTileCount && isCrossed(cell);
}

bool Analysis::isCrossed(Cell cell) const
{
    for (const Move move : fourMoves) {
        for (State from{cell - offsetOf(move)}; from.plane < puzzle_.planeCount(); ++from.plane) {
            const Step step = hasReached(from) ? puzzle_.step(map_, from, move) : Step{from};
            if (step.isLegal() && step.to.cell == cell + offsetOf(move))
                return true;
        }
    }
    return false;
}

Rank Analysis::longestQueue(Rank reached) const
{
    return longestQueueBetween(reached - reached % chunkSize, reached);
}

Rank Analysis::longestQueueBetween(Rank first, Rank end) const
{
    Rank longest = longestQueueBeforeChunk_[first / chunkSize];
    // When a state joins, the queue holds everything after its parent, up to the state itself.
    for (Rank rank = first; rank < end; ++rank)
        longest = std::max(longest, rank - trace_.parentOf(rank));
    return longest;
}

} // namespace gridwave
