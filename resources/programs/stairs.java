// The turning stairs (HDU 1180). Reads the judge's text and prints a line a case.

// The planes are even and odd minutes. The moves are up, down, left, right and wait.
static final int MOVES = 5;
static final int[] DOWN = {-1, 1, 0, 0, 0}, RIGHT = {0, 0, -1, 1, 0};

static State findStart() {
    return find('S');
}

static int moves(State state) {
    return MOVES;
}

static State step(State from, int move) {
    int row = from.row + DOWN[move], column = from.column + RIGHT[move];
    char tile = at(row, column, '*');
    if (tile == '|' || tile == '-') {
        boolean joinsUpAndDown = (tile == '|') == (from.plane == 0);
        if (joinsUpAndDown != (DOWN[move] != 0)) return null;
        row += DOWN[move];
        column += RIGHT[move];
        tile = at(row, column, '*');
    }
    return tile == '.' || tile == 'S' || tile == 'T' ? new State(row, column, 1 - from.plane) : null;
}

// What it costs to move into a state. In this puzzle every move costs the same.
static int cost(State state) {
    return 1;
}

static boolean isGoal(State state) {
    return at(state.row, state.column, '*') == 'T';
}

// The walker may arrive at an even minute or at an odd one.
static List<State> findGoals() {
    return Arrays.asList(find('T'), new State(find('T').row, find('T').column, 1));
}

// What counts is how the stairs stood a minute ago.
static State stepBack(State from, int move) {
    State to = step(new State(from.row, from.column, 1 - from.plane), move);
    return to == null ? null : new State(to.row, to.column, 1 - from.plane);
}

// A crossing covers two rows or two columns in one minute.
static int estimate(State state) {
    return (Math.abs(find('T').row - state.row) + 1) / 2
        + (Math.abs(find('T').column - state.column) + 1) / 2;
}
