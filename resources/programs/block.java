// The rolling block (POJ 3322). Reads the judge's text and prints a line a case.

static final int STANDING = 0, VERTICAL = 1, HORIZONTAL = 2;
static final int MOVES = 4;

// By orientation, for up, down, left and right: the shift, and the new orientation.
static final int[][][] ROLLS = {
    {{-2, 0, VERTICAL}, {1, 0, VERTICAL}, {0, -2, HORIZONTAL}, {0, 1, HORIZONTAL}},
    {{-1, 0, STANDING}, {2, 0, STANDING}, {0, -1, VERTICAL}, {0, 1, VERTICAL}},
    {{-1, 0, HORIZONTAL}, {1, 0, HORIZONTAL}, {0, -1, STANDING}, {0, 2, STANDING}},
};

static State findStart() {
    State start = find('X');
    if (at(start.row + 1, start.column, '#') == 'X') return new State(start.row, start.column, VERTICAL);
    if (at(start.row, start.column + 1, '#') == 'X') return new State(start.row, start.column, HORIZONTAL);
    return start;
}

static int moves(State state) {
    return MOVES;
}

static State step(State from, int move) {
    int[] roll = ROLLS[from.plane][move];
    State to = new State(from.row + roll[0], from.column + roll[1], roll[2]);
    char first = at(to.row, to.column, '#');
    if (to.plane == STANDING) return first == '#' || first == 'E' ? null : to;
    char second = to.plane == VERTICAL ? at(to.row + 1, to.column, '#') : at(to.row, to.column + 1, '#');
    return first == '#' || second == '#' ? null : to;
}

// What it costs to move into a state. In this puzzle every move costs the same.
static int cost(State state) {
    return 1;
}

static boolean isGoal(State state) {
    return state.equals(find('O'));
}

static List<State> findGoals() {
    return Arrays.asList(find('O'));
}

// Every roll can be undone.
static State stepBack(State from, int move) {
    return step(from, move);
}

// A roll brings the block's farther end at most two rows nearer, or two columns.
static int estimate(State state) {
    int down = find('O').row - state.row, right = find('O').column - state.column;
    int rowsAway = down > 0 ? down : (state.plane == VERTICAL ? 1 : 0) - down;
    int columnsAway = right > 0 ? right : (state.plane == HORIZONTAL ? 1 : 0) - right;
    return (rowsAway + 1) / 2 + (columnsAway + 1) / 2;
}
