#pragma once

#include "core/search/state_index.h"

#include <cstdint>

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
        const std::int64_t order = orderOf(priority, estimate);
        const auto place = placeOf(order);
        if (place == queues_.end() || place->order != order)
            queues_.insert(place, {order, arrival, arrival});
        else
            place->back = behind_[place->back] = arrival;
    }

    Rank pop()
    {
        Queue& least = queues_.back();
        const Rank arrival = least.front;
        if (arrival == least.back)
            queues_.pop_back();
        else
            least.front = behind_[arrival];
        return arrival;
    }

private:
    /// The arrivals of one order.
    struct Queue {
        std::int64_t order;
        Rank front;
        Rank back;
    };

    /// As `lower_bound` does, but with no branch for the processor to guess wrongly.
    std::vector<Queue>::iterator placeOf(std::int64_t order)
    {
        if (queues_.empty() || order < queues_.back().order)
            return queues_.end();
        auto first = queues_.begin();
        for (std::ptrdiff_t count = std::ssize(queues_); count > 1; count -= count / 2)
            first += count / 2 * static_cast<int>(first[count / 2 - 1].order > order);
        return first;
    }

    std::vector<Queue> queues_; ///< The least order last.
    std::vector<Rank> behind_;  ///< By arrival: the next in its queue.
};

} // namespace gridwave
