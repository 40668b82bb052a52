// The plain maze. Reads cases of a size and its rows, and prints a line a case.

// The moves are up, down, left and right.
const int MOVES = 4;
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

State findStart(void)
{
    return find('S');
}

int moves(State state)
{
    (void)state;
    return MOVES;
}

int step(State from, int move, State* to)
{
    *to = (State){from.row + DOWN[move], from.column + RIGHT[move], 0};
    return at(to->row, to->column, '#') != '#';
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State state)
{
    (void)state;
    return 1;
}

int isGoal(State state)
{
    return at(state.row, state.column, '#') == 'T';
}

int findGoals(State* goals)
{
    goals[0] = find('T');
    return 1;
}

// Every move can be undone.
int stepBack(State from, int move, State* to)
{
    return step(from, move, to);
}

// The moves that it would take with no walls.
int estimate(State state)
{
    return abs(find('T').row - state.row) + abs(find('T').column - state.column);
}
