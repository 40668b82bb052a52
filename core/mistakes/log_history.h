#pragma once

#include "core/mistakes/search_log.h"

namespace gridwave {

/// A log with the index that frames need.
class LogHistory final : public History {
public:
    LogHistory(const Puzzle& puzzle, const Map& map, const SearchVariant& variant);

    const SearchLog& log() const { return log_; }

    State stateAt(Rank arrival) const override { return log_.arrivals[arrival].state; }
    Rank parentOf(Rank arrival) const override { return log_.arrivals[arrival].parent; }
    int depthOf(Rank arrival, std::optional<int> /*guess*/) const override
    {
        return log_.arrivals[arrival].depth;
    }
    Rank turnOf(Rank arrival) const override { return log_.arrivals[arrival].turn; }
    Rank arrivalOf(State state, Rank turn, Rank reached) const override;
    std::span<const Rank> arrivalsInRow(int row) const override;
    bool isFirstInFirstOut() const override { return isFirstInFirstOut_; }
    Rank longestQueue(Rank reached) const override { return longestQueueAt_[reached - 1]; }
    int finalDepth() const override { return finalDepth_; }

private:
    SearchLog log_;
    StateSpace space_;
    bool isFirstInFirstOut_;
    std::vector<Rank> firstArrival_;   ///< By state.
    std::vector<Rank> nextArrival_;    ///< By arrival: the same state's next.
    std::vector<Rank> longestQueueAt_; ///< By arrival.
    int finalDepth_ = 0;
};

} // namespace gridwave
