// The dungeon. Reads cases of a size and its rows, and prints the least cost of each.

static final String MOVE_SET = "4";  // 4, 8 or knight
static final String GOAL = "target"; // target, keys or everywhere

// The first four are up, down, left and right, the next are diagonal, and the last are a knight's.
static final int[] DOWN = {-1, 1, 0, 0, -1, -1, 1, 1, -2, -2, -1, -1, 1, 1, 2, 2};
static final int[] RIGHT = {0, 0, -1, 1, -1, 1, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
static final int FIRST_MOVE = MOVE_SET.equals("knight") ? 8 : 0;
static final int MOVES = MOVE_SET.equals("4") ? 4 : 8;

static final List<State> targets = new ArrayList<>();
static final Set<Integer> notYetTaken = new HashSet<>();
static int allKeys; // A plane is the keys held, a bit each.

// Also makes ready for a new map.
static List<State> findStarts() {
    List<State> starts = new ArrayList<>();
    targets.clear();
    notYetTaken.clear();
    allKeys = 0;
    for (int cell = 0; cell < rows * columns; ++cell) {
        State state = new State(cell / columns, cell % columns, 0);
        char tile = at(state.row, state.column, '#');
        if (tile == 'S') starts.add(state);
        if (tile == 'T') targets.add(state);
        if (tile != '#') notYetTaken.add(cell);
        if (tile >= 'a' && tile <= 'j') allKeys |= 1 << (tile - 'a');
    }
    return starts;
}

static int moves(State state) {
    return MOVES;
}

static State step(State from, int move) {
    int row = from.row + DOWN[FIRST_MOVE + move], column = from.column + RIGHT[FIRST_MOVE + move];
    char tile = at(row, column, '#');
    boolean isLocked = tile >= 'A' && tile <= 'J' && (from.plane >> (tile - 'A') & 1) == 0;
    if (tile == '#' || isLocked) return null;
    return new State(row, column, from.plane | (tile >= 'a' && tile <= 'j' ? 1 << (tile - 'a') : 0));
}

// What it costs to move into a state.
static int cost(State state) {
    char tile = at(state.row, state.column, '#');
    return tile >= '0' && tile <= '9' ? tile - '0' : 1;
}

// Asked once of each state, as it is taken.
static boolean isGoal(State state) {
    if (GOAL.equals("target")) return at(state.row, state.column, '#') == 'T';
    if (GOAL.equals("keys")) return state.plane == allKeys;
    notYetTaken.remove(state.row * columns + state.column);
    return notYetTaken.isEmpty();
}

static List<State> findGoals() {
    return targets;
}

// On a map without keys, every move can be undone.
static State stepBack(State from, int move) {
    return step(from, move);
}

// The moves that it would take with no walls. With free tiles, only the last is sure to cost.
static int estimate(State state) {
    int least = find('0') != null ? 1 : rows + columns;
    for (State target : targets) {
        int down = Math.abs(target.row - state.row), across = Math.abs(target.column - state.column);
        int longer = Math.max(down, across);
        int knight = Math.max((longer + 1) / 2, (down + across + 2) / 3);
        least = Math.min(least, MOVES == 4 ? down + across : FIRST_MOVE == 0 ? longer : knight);
    }
    return least;
}
