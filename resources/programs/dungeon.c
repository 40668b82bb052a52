// The dungeon. Reads cases of a size and its rows, and prints the least cost of each.

const char* const MOVE_SET = "4";  // 4, 8 or knight
const char* const GOAL = "target"; // target, keys or everywhere

// The first four are up, down, left and right, the next are diagonal, and the last are a knight's.
const int DOWN[] = {-1, 1, 0, 0, -1, -1, 1, 1, -2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[] = {0, 0, -1, 1, -1, 1, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

State starts[MOST], targets[MOST]; // A plane is the keys held, a bit each.
char isTaken[MOST];
int targetCount, notYetTaken, allKeys, hasFreeTiles;

// Gives how many there are, and makes ready for a new map.
int findStarts(void)
{
    int count = 0;
    targetCount = notYetTaken = allKeys = hasFreeTiles = 0;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const State state = {cell / columns, cell % columns, 0};
        const char tile = grid[cell];
        isTaken[cell] = 0;
        if (tile == 'S') starts[count++] = state;
        if (tile == 'T') targets[targetCount++] = state;
        if (tile != '#') ++notYetTaken;
        if (tile >= 'a' && tile <= 'j') allKeys |= 1 << (tile - 'a');
        if (tile == '0') hasFreeTiles = 1;
    }
    return count;
}

int moves(State state)
{
    (void)state;
    return MOVE_SET[0] == '4' ? 4 : 8;
}

int step(State from, int move, State* to)
{
    const int firstMove = MOVE_SET[0] == 'k' ? 8 : 0;
    *to = (State){from.row + DOWN[firstMove + move], from.column + RIGHT[firstMove + move], from.plane};
    const char tile = at(to->row, to->column, '#');
    if (tile >= 'a' && tile <= 'j') to->plane |= 1 << (tile - 'a');
    if (tile >= 'A' && tile <= 'J') return to->plane >> (tile - 'A') & 1;
    return tile != '#';
}

// What it costs to move into a state.
int cost(State state)
{
    const char tile = at(state.row, state.column, '#');
    return tile >= '0' && tile <= '9' ? tile - '0' : 1;
}

// Asked once of each state, as it is taken.
int isGoal(State state)
{
    const int cell = state.row * columns + state.column;
    if (GOAL[0] == 't') return grid[cell] == 'T';
    if (GOAL[0] == 'k') return state.plane == allKeys;
    if (!isTaken[cell]) --notYetTaken;
    isTaken[cell] = 1;
    return notYetTaken == 0;
}

int findGoals(State* goals)
{
    for (int i = 0; i < targetCount; ++i) goals[i] = targets[i];
    return targetCount;
}

// On a map without keys, every move can be undone.
int stepBack(State from, int move, State* to)
{
    return step(from, move, to);
}

// The moves that it would take with no walls. With free tiles, only the last is sure to cost.
int estimate(State state)
{
    int least = hasFreeTiles ? 1 : rows + columns;
    for (int i = 0; i < targetCount; ++i) {
        const int down = abs(targets[i].row - state.row), across = abs(targets[i].column - state.column);
        const int longer = down > across ? down : across;
        const int half = (longer + 1) / 2, third = (down + across + 2) / 3;
        const int knight = half > third ? half : third;
        const int guess = MOVE_SET[0] == '4' ? down + across : MOVE_SET[0] == '8' ? longer : knight;
        if (guess < least) least = guess;
    }
    return least;
}
