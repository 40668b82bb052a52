State route[MOST]; // A state for each call of visit that has not returned.
int top;

// Backtracking: whether a goal lies this way. Each call's loop remembers its next move.
// A very long route needs a larger stack than a program usually has.
int visit(State now) { // @take
    State to;
    visited[id(now)] = top; // @take
    route[top++] = now; // @take
    if (isGoal(now)) return 1; // @goal
    for (int m = 0; m < moves(now); ++m) { // @moves
        if (!step(now, m, &to)) continue; // @refused
        if (visited[id(to)] >= 0) continue; // @seen
        if (visit(to)) return 1; // @queued
    } // @close
    --top; // @retreat
    return 0; // @retreat
} // @close

// The moves of the first route found, which need not be the fewest, or -1.
int search(void) { // @close
    top = 0;
    // many: const int n = findStarts();
    // many: top = 0;
    visit(findStart()); // @start
    // many: for (int i = 0; i < n; ++i) // @start
    // many:     if (visited[id(starts[i])] < 0) // @start
    // many:         if (visit(starts[i])) break; // @start
    return top - 1; // @end
} // @close

int main(void)
{
    solveEveryCase(search);
    return 0;
}
