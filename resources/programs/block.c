// The rolling block (POJ 3322). Reads the judge's text and prints a line a case.

enum { STANDING, VERTICAL, HORIZONTAL };
const int MOVES = 4;

// By orientation, for up, down, left and right: the shift, and the new orientation.
const State ROLLS[3][4] = {
    {{-2, 0, VERTICAL}, {1, 0, VERTICAL}, {0, -2, HORIZONTAL}, {0, 1, HORIZONTAL}},
    {{-1, 0, STANDING}, {2, 0, STANDING}, {0, -1, VERTICAL}, {0, 1, VERTICAL}},
    {{-1, 0, HORIZONTAL}, {1, 0, HORIZONTAL}, {0, -1, STANDING}, {0, 2, STANDING}},
};

State findStart(void)
{
    State start = find('X');
    if (at(start.row + 1, start.column, '#') == 'X') start.plane = VERTICAL;
    if (at(start.row, start.column + 1, '#') == 'X') start.plane = HORIZONTAL;
    return start;
}

int moves(State state)
{
    (void)state;
    return MOVES;
}

int step(State from, int move, State* to)
{
    *to = ROLLS[from.plane][move];
    to->row += from.row;
    to->column += from.column;
    const char first = at(to->row, to->column, '#');
    if (to->plane == STANDING) return first != '#' && first != 'E';
    const char second = at(to->row + (to->plane == VERTICAL), to->column + (to->plane == HORIZONTAL), '#');
    return first != '#' && second != '#';
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State state)
{
    (void)state;
    return 1;
}

int isGoal(State state)
{
    return state.plane == STANDING && at(state.row, state.column, '#') == 'O';
}

int findGoals(State* goals)
{
    goals[0] = find('O');
    return 1;
}

// Every roll can be undone.
int stepBack(State from, int move, State* to)
{
    return step(from, move, to);
}

// A roll brings the block's farther end at most two rows nearer, or two columns.
int estimate(State state)
{
    const int down = find('O').row - state.row, right = find('O').column - state.column;
    const int rowsAway = down > 0 ? down : (state.plane == VERTICAL) - down;
    const int columnsAway = right > 0 ? right : (state.plane == HORIZONTAL) - right;
    return (rowsAway + 1) / 2 + (columnsAway + 1) / 2;
}
