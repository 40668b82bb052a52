#include "core/mistakes/log_history.h"

#include <algorithm>
#include <utility>

namespace gridwave {

LogHistory::LogHistory(const Puzzle& puzzle, const Map& map, const SearchVariant& variant)
    : log_(SearchLog::of(puzzle, map, variant)), space_(map.area(), puzzle.planeCount()),
      isFirstInFirstOut_(!variant.takesNewest), firstArrival_(space_.size(), Trace::unreached),
      nextArrival_(log_.arrivals.size()), longestQueueAt_{1}
{
    const auto count = static_cast<Rank>(log_.arrivals.size());
    for (Rank arrival = count; arrival-- > 0;)
        nextArrival_[arrival] =
            std::exchange(firstArrival_[space_.numberOf(stateAt(arrival))], arrival);
    for (Rank arrival = 1; arrival < count; ++arrival) {
        longestQueueAt_.push_back(
            std::max(longestQueueAt_.back(), arrival - turnOf(parentOf(arrival))));
        finalDepth_ = std::max(finalDepth_, log_.arrivals[arrival].depth);
    }
}

Rank LogHistory::arrivalOf(State state, Rank turn, Rank reached) const
{
    const Rank first = firstArrival_[space_.numberOf(state)];
    for (Rank arrival = first; arrival < reached; arrival = nextArrival_[arrival]) {
        if (turnOf(arrival) >= turn)
            return arrival;
    }
    return first;
}

std::span<const Rank> LogHistory::arrivalsInRow(int row) const
{
    return std::span(firstArrival_).subspan(space_.numberOf({{row, 0}}), space_.numberOf({{1, 0}}));
}

} // namespace gridwave
