// Dijkstra's search: the least cost of a route to a goal, or -1.
int search(void)
{
    State start = findStart(), to;
    // many: const int n = findStarts();
    // many: State to;
    heapSize = 0;
    visited[id(start)] = 0; // @start visited[id(start)] = 0; int best = -1;
    // many: for (int i = 0; i < n; ++i) { // @start int best = -1; for (int i = 0; i < n; ++i) {
    // many:     State start = starts[i]; // @start
    // many:     visited[id(start)] = 0; // @start
    put(addRow(start, -1), 0, 0); // @start
    // many:     put(addRow(start, -1), 0, 0); // @start
    // many: } // @close
    while (!isEmpty()) { // @loop
        int row = takeLeast(); // @take
        State now = table[row].state; // @take
        int here = visited[id(now)]; // @take
        if (isGoal(now)) { // @goal if (isGoal(now) && best < 0) {
            // route: traceBack(table, row); // @goal
            return here; // @goal best = here;
        } // @close
        for (int m = 0; m < moves(now); ++m) { // @moves
            if (!step(now, m, &to)) continue; // @refused
            int c = here + cost(to); // @step
            int old = visited[id(to)]; // @step
            if (old >= 0 && old <= c) continue; // @seen
            visited[id(to)] = c; // @queued
            put(addRow(to, row), c, 0); // @queued
        } // @close
    } // @close
    return -1; // @end return best;
}

int main(void)
{
    solveEveryCase(search);
    return 0;
}
