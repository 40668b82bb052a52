#include "puzzle.h"

#include <deque>

// 0-1 BFS: the least cost of a route to a goal, or -1. A move costs 0 or 1.
static int search()
{
    const State start = findStart();
    // many: const std::vector<State> starts = findStarts();
    // many: const int n = int(starts.size());
    Distances visited;
    Distances done; // A state that got cheaper while it waited is in the deque twice.
    std::deque<State> deque;
    // route: parent = Parents();
    // clang-format off
    visited[start] = 0; // @start visited[start] = 0; int best = -1;
    // many: for (int i = 0; i < n; ++i) { // @start int best = -1; for (int i = 0; i < n; ++i) {
    // many:     State start = starts[i]; // @start
    // many:     visited[start] = 0; // @start
    deque.push_back(start); // @start
    // many:     deque.push_back(start); // @start
    // many: } // @close
    while (!deque.empty()) { // @loop
        State now = deque.front(), to; // @take
        deque.pop_front(); // @take
        if (++done[now] > 0) continue; // @take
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
            if (cost(to) > 0) // @queued
                deque.push_back(to); // @back
            else deque.push_front(to); // @front
        } // @close
    } // @close
    return -1; // @end return best;
    // clang-format on
}

int main()
{
    solveEveryCase(search);
}
