// The search from one end.
static final class Side {
    final BiFunction<State, Integer, State> rule;
    final Map<State, Integer> visited = new HashMap<>();
    final Queue<State> queue = new ArrayDeque<>();

    Side(List<State> ends, BiFunction<State, Integer, State> rule) {
        this.rule = rule;
        for (State end : ends) add(end, 0);
    }

    int size() {
        return queue.size();
    }

    boolean has(State state) {
        return visited.containsKey(state);
    }

    void add(State state, int depth) {
        visited.put(state, depth);
        queue.add(state);
    }
}

// Breadth-first search from both ends: the fewest moves to a goal, or -1.
static int search() {
    List<State> starts = Arrays.asList(findStart());
    // many: List<State> starts = findStarts();
    List<State> goals = findGoals();
    Side my = new Side(starts, Main::step); // @start
    Side other = new Side(goals, Main::stepBack); // @start
    while (my.size() > 0 && other.size() > 0) { // @loop
        for (int i = my.size(); i > 0; --i) { // @take
            State now = my.queue.remove(); // @take
            int n = my.visited.get(now); // @take
            if (other.has(now)) // @goal
                return n + other.visited.get(now); // @goal
            for (int m = 0; m < moves(now); ++m) { // @moves
                State to = my.rule.apply(now, m); // @step
                if (to == null) continue; // @refused
                if (my.has(to)) continue; // @seen
                my.add(to, n + 1); // @queued
            } // @close
        } // @close
        Side was = my; my = other; other = was; // @loop
    } // @close
    return -1; // @end
}

public static void main(String[] arguments) {
    solveEveryCase(Main::search);
}
