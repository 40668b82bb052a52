// The plain maze. Reads cases of a size and its rows, and prints a line a case.
#include "puzzle.h"

#include <cstdlib>

// The moves are up, down, left and right.
const int MOVES = 4;
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

State findStart()
{
    return find('S');
}

int moves(State /*state*/)
{
    return MOVES;
}

bool step(State from, int move, State& to)
{
    to = from;
    to.row += DOWN[move];
    to.column += RIGHT[move];
    return at(to.row, to.column, '#') != '#';
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State /*state*/)
{
    return 1;
}

bool isGoal(State state)
{
    return at(state.row, state.column, '#') == 'T';
}

std::vector<State> findGoals()
{
    return std::vector<State>(1, find('T'));
}

// Every move can be undone.
bool stepBack(State from, int move, State& to)
{
    return step(from, move, to);
}

// The moves that it would take with no walls.
int estimate(State state)
{
    return std::abs(find('T').row - state.row) + std::abs(find('T').column - state.column);
}
