// The dungeon. Reads cases of a size and its rows, and prints the least cost of each.
#include "puzzle.h"

#include <algorithm>
#include <cstdlib>
#include <set>

const char* const MOVE_SET = "4";  // 4, 8 or knight
const char* const GOAL = "target"; // target, keys or everywhere

// The first four are up, down, left and right, the next are diagonal, and the last are a knight's.
const int DOWN[] = {-1, 1, 0, 0, -1, -1, 1, 1, -2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[] = {0, 0, -1, 1, -1, 1, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
const int FIRST_MOVE = MOVE_SET[0] == 'k' ? 8 : 0;
const int MOVES = MOVE_SET[0] == '4' ? 4 : 8;

static std::vector<State> targets;
static std::set<int> notYetTaken;
static int allKeys; // A plane is the keys held, a bit each.
static bool hasFreeTiles;

// Also makes ready for a new map.
std::vector<State> findStarts()
{
    std::vector<State> starts;
    targets.clear();
    notYetTaken.clear();
    allKeys = 0;
    hasFreeTiles = false;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const State state = {cell / columns, cell % columns, 0};
        const char tile = at(state.row, state.column, '#');
        if (tile == 'S') starts.push_back(state);
        if (tile == 'T') targets.push_back(state);
        if (tile != '#') notYetTaken.insert(cell);
        if (tile >= 'a' && tile <= 'j') allKeys |= 1 << (tile - 'a');
        if (tile == '0') hasFreeTiles = true;
    }
    return starts;
}

int moves(State /*state*/)
{
    return MOVES;
}

bool step(State from, int move, State& to)
{
    to = from;
    to.row += DOWN[FIRST_MOVE + move];
    to.column += RIGHT[FIRST_MOVE + move];
    const char tile = at(to.row, to.column, '#');
    if (tile >= 'a' && tile <= 'j') to.plane |= 1 << (tile - 'a');
    if (tile >= 'A' && tile <= 'J') return (to.plane >> (tile - 'A') & 1) != 0;
    return tile != '#';
}

// What it costs to move into a state.
int cost(State state)
{
    const char tile = at(state.row, state.column, '#');
    return tile >= '0' && tile <= '9' ? tile - '0' : 1;
}

// Asked once of each state, as it is taken.
bool isGoal(State state)
{
    if (GOAL[0] == 't') return at(state.row, state.column, '#') == 'T';
    if (GOAL[0] == 'k') return state.plane == allKeys;
    notYetTaken.erase(state.row * columns + state.column);
    return notYetTaken.empty();
}

std::vector<State> findGoals()
{
    return targets;
}

// On a map without keys, every move can be undone.
bool stepBack(State from, int move, State& to)
{
    return step(from, move, to);
}

// The moves that it would take with no walls. With free tiles, only the last is sure to cost.
int estimate(State state)
{
    int least = hasFreeTiles ? 1 : rows + columns;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const int down = std::abs(targets[i].row - state.row);
        const int across = std::abs(targets[i].column - state.column);
        const int longer = std::max(down, across);
        const int knight = std::max((longer + 1) / 2, (down + across + 2) / 3);
        least = std::min(least, MOVES == 4 ? down + across : FIRST_MOVE == 0 ? longer : knight);
    }
    return least;
}
