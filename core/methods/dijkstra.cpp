#include "core/methods/priority_queue.h"
#include "core/methods/search.h"

namespace gridwave {

namespace {

/// The cheapest waiting state leaves first, so no later way to it can be cheaper.
void searchCheapestFirst(Search& search)
{
    PriorityQueue queue;
    for (const State start : search.starts())
        queue.push(search.start(start), 0);

    while (!queue.empty()) {
        const Rank now = queue.pop();
        if (search.wasImproved(now))
            continue;
        if (search.takeAndTest(now))
            return;
        for (const Way& way : search.waysOnFrom(now)) {
            if (search.isNewOrCheaper(way))
                queue.push(search.join(way), way.cost);
        }
    }
}

} // namespace

Method dijkstra()
{
    return {"dijkstra", Frontier::PriorityQueue, Exact::Always, searchCheapestFirst,
            Priority::Cost};
}

} // namespace gridwave
