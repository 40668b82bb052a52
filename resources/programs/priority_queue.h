#pragma once
#include "common.h"

#include <map>
#include <utility>

// The least priority leaves first; of equals the least tie-breaker, and then the oldest.
class PriorityQueue {
public:
    PriorityQueue() : tickets_(0), waiting_(0) {}
    bool empty() const { return waiting_ == 0; }

    // A state that waits already gives up its old place.
    void put(State state, int priority, int tieBreaker = 0)
    {
        if (latest_[state] < 0) ++waiting_;
        latest_[state] = ++tickets_;
        places_[std::make_pair(std::make_pair(priority, tieBreaker), tickets_)] = state;
    }

    State takeLeast()
    {
        while (latest_[places_.begin()->second] != places_.begin()->first.second)
            places_.erase(places_.begin());
        const State state = places_.begin()->second;
        latest_[state] = -1;
        --waiting_;
        return state;
    }

private:
    typedef std::pair<int, int> Order;
    std::map<std::pair<Order, int>, State> places_;
    Distances latest_; // Each waiting state's ticket.
    int tickets_, waiting_;
};
