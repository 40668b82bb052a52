// The plain maze. Reads cases of a size and its rows, and prints a line a case.

// The moves are up, down, left and right.
static final int MOVES = 4;
static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};

static State findStart() {
    return find('S');
}

static int moves(State state) {
    return MOVES;
}

static State step(State from, int move) {
    State to = new State(from.row + DOWN[move], from.column + RIGHT[move], 0);
    return at(to.row, to.column, '#') == '#' ? null : to;
}

// What it costs to move into a state. In this puzzle every move costs the same.
static int cost(State state) {
    return 1;
}

static boolean isGoal(State state) {
    return at(state.row, state.column, '#') == 'T';
}

static List<State> findGoals() {
    return Arrays.asList(find('T'));
}

// Every move can be undone.
static State stepBack(State from, int move) {
    return step(from, move);
}

// The moves that it would take with no walls.
static int estimate(State state) {
    return Math.abs(find('T').row - state.row) + Math.abs(find('T').column - state.column);
}
