// The block with switches. Reads a Gridwave document and prints a line a map.

static final int MOVES = 8; // The last four are the second cube's.
static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};
static final Comparator<State> READING_ORDER =
    Comparator.<State>comparingInt(cell -> cell.row).thenComparingInt(cell -> cell.column);

// A cell is a state in plane 0. A link is the cell that it leads to, with the first letter of what
// it does as its plane.
static final Map<State, List<State>> links = new HashMap<>();
// By plane. A body is one cell if it stands, two neighbours if it lies, or else two cubes.
static final List<List<State>> bodies = new ArrayList<>();
static final List<Set<State>> extended = new ArrayList<>();
static final Map<List<Object>, Integer> planes = new HashMap<>();

static char tileAt(State cell) {
    return at(cell.row, cell.column, '#');
}

static State stateOf(List<State> body, Set<State> bridges) {
    body.sort(READING_ORDER);
    List<Object> all = Arrays.asList(body, bridges);
    if (planes.putIfAbsent(all, bodies.size()) == null) {
        bodies.add(body);
        extended.add(bridges);
    }
    return new State(body.get(0).row, body.get(0).column, planes.get(all));
}

static boolean isSplit(List<State> body) {
    State first = body.get(0), last = body.get(body.size() - 1);
    return Math.abs(first.row - last.row) + Math.abs(first.column - last.column) > 1;
}

static boolean isBorne(List<State> body, Set<State> bridges) {
    return body.stream().allMatch(cell -> "#=_".indexOf(tileAt(cell)) < 0 || bridges.contains(cell));
}

static State findStart() {
    List<State> body = new ArrayList<>();
    Set<State> bridges = new HashSet<>();
    for (int place = 0; place < rows * columns; ++place) {
        State cell = new State(place / columns, place % columns, 0);
        if (tileAt(cell) == 'X') body.add(cell);
        if (tileAt(cell) == '=') bridges.add(cell);
    }
    return stateOf(body, bridges);
}

// The cells that it covers after tipping over its leading edge: as many as it was tall.
static List<State> tipped(List<State> body, int height, int move) {
    List<State> ahead = new ArrayList<>();
    for (State cell : body)
        for (int n = 1; n <= height; ++n)
            ahead.add(new State(cell.row + n * DOWN[move], cell.column + n * RIGHT[move], 0));
    ahead.removeAll(body);
    ahead.sort(READING_ORDER);
    return ahead;
}

static void press(State cell, Set<State> bridges, List<State> cubes) {
    for (State link : links.getOrDefault(cell, Collections.emptyList())) {
        State end = new State(link.row, link.column, 0);
        if (link.plane == 's') cubes.add(end);
        else if (link.plane == 'e' || (link.plane == 't' && !bridges.contains(end))) bridges.add(end);
        else bridges.remove(end);
    }
}

static int moves(State state) {
    return MOVES;
}

static State step(State from, int move) {
    List<State> body = bodies.get(from.plane), cubes = new ArrayList<>();
    Set<State> bridges = new HashSet<>(extended.get(from.plane));
    boolean split = isSplit(body);
    if (move >= 4 && !split) return null;
    List<State> moved = split ? tipped(Arrays.asList(body.get(move / 4)), 1, move % 4)
                              : tipped(body, 3 - body.size(), move);
    boolean stands = !split && moved.size() == 1;
    if (!isBorne(moved, bridges) || (stands && tileAt(moved.get(0)) == 'E')) return null;
    for (State cell : moved)
        if (stands || tileAt(cell) == 'P') press(cell, bridges, cubes);
    if (split) moved.add(body.get(1 - move / 4));
    if (!cubes.isEmpty()) moved = cubes;
    return isBorne(moved, bridges) ? stateOf(moved, bridges) : null;
}

// What it costs to move into a state. In this puzzle every move costs the same.
static int cost(State state) {
    return 1;
}

static boolean isGoal(State state) {
    return bodies.get(state.plane).size() == 1 && tileAt(state) == 'O';
}

// To the target or to a splitter. Cubes may be anywhere, and need a move at least. A roll brings
// the block's farther end at most two rows nearer, or two columns.
static int estimate(State state) {
    List<State> body = bodies.get(state.plane);
    State last = body.get(body.size() - 1);
    int least = isSplit(body) ? 1 : rows + columns;
    for (int place = 0; place < rows * columns; ++place) {
        int row = place / columns, column = place % columns;
        int down = Math.max(Math.abs(row - state.row), Math.abs(row - last.row));
        int across = Math.max(Math.abs(column - state.column), Math.abs(column - last.column));
        int rolls = (down + 1) / 2 + (across + 1) / 2;
        if (at(row, column, '#') == 'O') least = Math.min(least, rolls);
        if (at(row, column, '#') == 'Y') least = Math.min(least, rolls + 1);
    }
    return least;
}

static void solveEveryMap(IntSupplier solve) {
    for (Scanner input = new Scanner(System.in); input.hasNextLine();) {
        Scanner words = new Scanner(input.nextLine());
        if (!words.hasNext()) continue;
        String word = words.next();
        if (word.equals("map")) {
            words.next();
            rows = words.nextInt();
            columns = words.nextInt();
            grid.clear();
            links.clear();
            bodies.clear();
            extended.clear();
            planes.clear();
        } else if (word.equals("link")) {
            State cell = new State(words.nextInt() - 1, words.nextInt() - 1, 0);
            List<State> linked = links.computeIfAbsent(cell, any -> new ArrayList<>());
            for (char action = words.next().charAt(0); words.hasNextInt();)
                linked.add(new State(words.nextInt() - 1, words.nextInt() - 1, action));
        } else if (word.charAt(0) < 'a') {
            grid.add(word);
            if (grid.size() == rows) printAnswer(solve);
        }
    }
}
