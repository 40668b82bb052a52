// Dijkstra's search: the least cost of a route to a goal, or -1.
static int search() {
    State start = findStart();
    // many: List<State> starts = findStarts();
    Map<State, Integer> visited = new HashMap<>();
    StateQueue queue = new StateQueue();
    // route: parent.clear();
    visited.put(start, 0); // @start visited.put(start, 0); int best = -1;
    // many: for (State start : starts) { // @start int best = -1; for (State start : starts) {
    // many:     visited.put(start, 0); // @start
    queue.put(start, 0, 0); // @start
    // many:     queue.put(start, 0, 0); // @start
    // many: } // @close
    while (!queue.isEmpty()) { // @loop
        State now = queue.takeLeast(); // @take
        if (isGoal(now)) { // @goal if (isGoal(now) && best < 0) {
            // route: traceBack(now); // @goal
            return visited.get(now); // @goal best = visited.get(now);
        } // @close
        for (int m = 0; m < moves(now); ++m) { // @moves
            State to = step(now, m); // @step
            if (to == null) continue; // @refused
            int c = visited.get(now) + cost(to); // @step
            Integer old = visited.get(to); // @step
            if (old != null && old <= c) continue; // @seen
            visited.put(to, c); // @queued
            // route: parent.put(to, now); // @queued
            queue.put(to, c, 0); // @queued
        } // @close
    } // @close
    return -1; // @end return best;
}

public static void main(String[] arguments) {
    solveEveryCase(Main::search);
}
