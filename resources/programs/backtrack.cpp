#include "puzzle.h"

static Distances visited;
static std::vector<State> route; // A state for each call of visit that has not returned.

// Backtracking: whether a goal lies this way. Each call's loop remembers its next move.
// A very long route needs a larger stack than a program usually has.
// clang-format off
bool visit(State now) { // @take
    State to;
    visited[now] = int(route.size()); // @take
    route.push_back(now); // @take
    if (isGoal(now)) return true; // @goal
    for (int m = 0; m < moves(now); ++m) { // @moves
        if (!step(now, m, to)) continue; // @refused
        if (visited[to] >= 0) continue; // @seen
        if (visit(to)) return true; // @queued
    } // @close
    route.pop_back(); // @retreat
    return false; // @retreat
} // @close

// The moves of the first route found, which need not be the fewest, or -1.
static int search() { // @close
    const State start = findStart();
    // many: const std::vector<State> starts = findStarts();
    // many: const int n = int(starts.size());
    visited = Distances();
    route.clear();
    visit(start); // @start
    // many: for (int i = 0; i < n; ++i) // @start
    // many:     if (visited[starts[i]] < 0) // @start
    // many:         if (visit(starts[i])) break; // @start
    return int(route.size()) - 1; // @end
} // @close
// clang-format on

int main()
{
    solveEveryCase(search);
}
