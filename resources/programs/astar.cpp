#include "priority_queue.h"
#include "puzzle.h"

// A*: the least cost of a route to a goal, or -1.
static int search()
{
    const State start = findStart();
    // many: const std::vector<State> starts = findStarts();
    // many: const int n = int(starts.size());
    Distances visited;
    PriorityQueue queue;
    // route: parent = Parents();
    // clang-format off
    visited[start] = 0; // @start visited[start] = 0; int best = -1;
    // many: for (int i = 0; i < n; ++i) { // @start int best = -1; for (int i = 0; i < n; ++i) {
    // many:     State start = starts[i]; // @start
    // many:     visited[start] = 0; // @start
    queue.put(start, estimate(start)); // @start
    // many:     queue.put(start, estimate(start)); // @start
    // many: } // @close
    while (!queue.empty()) { // @loop
        State now = queue.takeLeast(), to; // @take
        if (isGoal(now)) { // @goal if (isGoal(now) && best < 0) {
            // route: traceBack(now); // @goal
            return visited[now]; // @goal best = visited[now];
        } // @close
        for (int m = 0; m < moves(now); ++m) { // @moves
            if (!step(now, m, to)) continue; // @refused
            int c = visited[now] + cost(to); // @step
            int& old = visited[to]; // @step
            if (old >= 0 && old <= c) continue; // @seen
            old = c; // @queued
            // route: parent[to] = now; // @queued
            int h = estimate(to); // @queued
            queue.put(to, c + h, h); // @queued
        } // @close
    } // @close
    return -1; // @end return best;
    // clang-format on
}

int main()
{
    solveEveryCase(search);
}
