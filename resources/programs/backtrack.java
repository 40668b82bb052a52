static final Set<State> visited = new HashSet<>();
static final Deque<State> route = new ArrayDeque<>(); // A state for each call of visit that has not returned.

// Backtracking: whether a goal lies this way. Each call's loop remembers its next move.
static boolean visit(State now) { // @take
    visited.add(now); // @take
    route.push(now); // @take
    if (isGoal(now)) return true; // @goal
    for (int m = 0; m < moves(now); ++m) { // @moves
        State to = step(now, m); // @step
        if (to == null) continue; // @refused
        if (visited.contains(to)) continue; // @seen
        if (visit(to)) return true; // @queued
    } // @close
    route.pop(); // @retreat
    return false; // @retreat
} // @close

// The moves of the first route found, which need not be the fewest, or -1.
static int search() { // @close
    visited.clear();
    route.clear();
    visit(findStart()); // @start
    // many: for (State start : findStarts()) // @start
    // many:     if (!visited.contains(start)) // @start
    // many:         if (visit(start)) break; // @start
    return route.size() - 1; // @end
} // @close

// There is a call for each state of the route, so the search gets a thread with a large stack.
public static void main(String[] arguments) throws InterruptedException {
    Thread thread = new Thread(null, () -> solveEveryCase(Main::search), "search", 1 << 28);
    thread.start();
    thread.join();
}
