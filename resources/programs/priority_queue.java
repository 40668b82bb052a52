// The least priority leaves first; of equals the least tie-breaker, and then the oldest.
static final class StateQueue {
    private final PriorityQueue<int[]> heap = new PriorityQueue<>(
        Comparator.<int[]>comparingInt(a -> a[0]).thenComparingInt(a -> a[1]).thenComparingInt(a -> a[2]));
    private final List<State> byTicket = new ArrayList<>();
    private final Map<State, Integer> latest = new HashMap<>(); // Each waiting state's ticket.

    boolean isEmpty() {
        return latest.isEmpty();
    }

    // A state that waits already gives up its old place.
    void put(State state, int priority, int tieBreaker) {
        heap.add(new int[] {priority, tieBreaker, byTicket.size()});
        latest.put(state, byTicket.size());
        byTicket.add(state);
    }

    State takeLeast() {
        while (true) {
            int ticket = heap.remove()[2];
            if (latest.remove(byTicket.get(ticket), ticket)) return byTicket.get(ticket);
        }
    }
}
