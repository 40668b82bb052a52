#include "puzzle.h"

#include <queue>

// Breadth-first search: the fewest moves to a goal, or -1.
static int search()
{
    const State start = findStart();
    Distances visited;
    std::queue<State> queue;
    // clang-format off
    visited[start] = 0; // @start visited[start] = 0; int best = -1;
    queue.push(start); // @start
    while (!queue.empty()) { // @loop
        State now = queue.front(), to; // @take
        queue.pop(); // @take
        if (isGoal(now)) // @goal if (isGoal(now) && best < 0)
            return visited[now]; // @goal best = visited[now];
        for (int m = 0; m < MOVES; ++m) { // @moves
            if (!step(now, m, to)) continue; // @refused
            if (visited[to] >= 0) continue; // @seen
            visited[to] = visited[now] + 1; // @queued
            queue.push(to); // @queued
        } // @close
    } // @close
    return -1; // @end return best;
    // clang-format on
}

int main()
{
    solveEveryCase(search);
}
