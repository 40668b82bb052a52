#pragma once

#include "core/search/state_index.h"

#include <cstdint>
#include <map>

namespace gridwave {

/// A priority and an estimate as one number that sorts by the first and then by the second.
constexpr std::int64_t orderOf(int priority, int estimate)
{
    return std::int64_t{priority} << 32U | estimate;
}

/// Gives the least priority first; of equals, the least estimate; and of those, the oldest.
///
/// On a grid, few priorities are in use at a time. So each has a plain queue of its own, which is
/// quicker than one heap for all.
class PriorityQueue {
public:
    bool empty() const { return queues_.empty(); }

    /// Arrivals must come in their order, as `Search` numbers them.
    void push(Rank arrival, int priority, int estimate = 0)
    {
        behind_.push_back(arrival);
        const auto [place, isNew] =
            queues_.try_emplace(orderOf(priority, estimate), Ends{arrival, arrival});
        if (!isNew)
            place->second.back = behind_[place->second.back] = arrival;
    }

    Rank pop()
    {
        Ends& least = queues_.begin()->second;
        const Rank arrival = least.front;
        if (arrival == least.back)
            queues_.erase(queues_.begin());
        else
            least.front = behind_[arrival];
        return arrival;
    }

private:
    /// One priority's queue.
    struct Ends {
        Rank front;
        Rank back;
    };

    std::map<std::int64_t, Ends> queues_;
    std::vector<Rank> behind_; ///< By arrival: the next in its queue.
};

} // namespace gridwave
