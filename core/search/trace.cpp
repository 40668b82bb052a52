#include "core/search/trace.h"

#include "core/map/large_pages.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace gridwave {

Trace::Trace(StateSpace space, State start) : ranks_(space), layerStarts_{0}
{
    // Reserved pages cost nothing until they are written, and growing by doubling would briefly
    // need three times the memory.
    if (ranks_.isArray()) {
        reserveInLargePages(order_, space.size());
        reserveInLargePages(parent_, space.size());
    }
    addStart(start);
}

void Trace::addStart(State start)
{
    record(start, startCount_++);
}

void Trace::appendWide(State state)
{
    wideOrder_.push_back(state);
}

std::span<const Rank> Trace::ranksInRow(int row) const
{
    if (hasRows())
        return ranks_.row(row);
    static std::mutex spelling; // Threads may share a finished trace.
    const std::lock_guard lock(spelling);
    SpeltRow& spelt = speltRows_[row];
    if (std::exchange(spelt.traceSize, size()) == size())
        return spelt.ranks;
    spelt.ranks.resize(ranks_.space().numberOf({{1, 0}}), unreached);
    for (Rank rank = 0; rank < size(); ++rank) {
        if (const State state = stateAt(rank); state.cell.row == row)
            spelt.ranks[ranks_.space().numberOf({{0, state.cell.column}, state.plane})] = rank;
    }
    return spelt.ranks;
}

int Trace::depthOf(Rank rank) const
{
    return static_cast<int>(std::ranges::upper_bound(layerStarts_, rank) - layerStarts_.begin())
        - 1;
}

int Trace::depthOf(Rank rank, int guess) const
{
    for (int tries = 0; tries < 6; ++tries) {
        if (rank < layerStart(guess))
            --guess;
        else if (rank >= layerStart(guess + 1))
            ++guess;
        else
            return guess;
    }
    return depthOf(rank);
}

Rank Trace::layerStart(int depth) const
{
    return depth < layerCount() ? layerStarts_[static_cast<std::size_t>(depth)] : size();
}

Rank Trace::reachedAfter(Rank expansions) const
{
    // Parents' ranks never fall, so the children of the first k states come first.
    const auto firstLater =
        std::lower_bound(parent_.begin() + startCount_, parent_.end(), expansions);
    return static_cast<Rank>(firstLater - parent_.begin());
}

std::vector<State> Trace::pathTo(Rank rank, std::size_t limit) const
{
    std::vector<State> path{stateAt(rank)};
    while (rank >= startCount_ && path.size() < limit) {
        rank = parentOf(rank);
        path.push_back(stateAt(rank));
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace gridwave
