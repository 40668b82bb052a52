// 0-1 BFS: the least cost of a route to a goal, or -1. A move costs 0 or 1.
static int search() {
    State start = findStart();
    // many: List<State> starts = findStarts();
    Map<State, Integer> visited = new HashMap<>();
    Set<State> done = new HashSet<>(); // A state that got cheaper while it waited is in the deque twice.
    Deque<State> deque = new ArrayDeque<>();
    // route: parent.clear();
    visited.put(start, 0); // @start visited.put(start, 0); int best = -1;
    // many: for (State start : starts) { // @start int best = -1; for (State start : starts) {
    // many:     visited.put(start, 0); // @start
    deque.addLast(start); // @start
    // many:     deque.addLast(start); // @start
    // many: } // @close
    while (!deque.isEmpty()) { // @loop
        State now = deque.removeFirst(); // @take
        if (!done.add(now)) continue; // @take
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
            if (cost(to) > 0) deque.addLast(to); // @back
            else deque.addFirst(to); // @front
        } // @close
    } // @close
    return -1; // @end return best;
}

public static void main(String[] arguments) {
    solveEveryCase(Main::search);
}
