// The turning stairs (HDU 1180). Reads the judge's text and prints a line a case.
#include "puzzle.h"

#include <cstdlib>

// The planes are even and odd minutes. The moves are up, down, left, right and wait.
const int MOVES = 5;
const int DOWN[] = {-1, 1, 0, 0, 0}, RIGHT[] = {0, 0, -1, 1, 0};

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
    to.row = from.row + DOWN[move];
    to.column = from.column + RIGHT[move];
    to.plane = 1 - from.plane;
    char tile = at(to.row, to.column, '*');
    if (tile == '|' || tile == '-') {
        const bool joinsUpAndDown = (tile == '|') == (from.plane == 0);
        if (joinsUpAndDown != (DOWN[move] != 0)) return false;
        to.row += DOWN[move];
        to.column += RIGHT[move];
        tile = at(to.row, to.column, '*');
    }
    return tile == '.' || tile == 'S' || tile == 'T';
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State /*state*/)
{
    return 1;
}

bool isGoal(State state)
{
    return at(state.row, state.column, '*') == 'T';
}

// The walker may arrive at an even minute or at an odd one.
std::vector<State> findGoals()
{
    std::vector<State> goals(2, find('T'));
    goals[1].plane = 1;
    return goals;
}

// What counts is how the stairs stood a minute ago.
bool stepBack(State from, int move, State& to)
{
    from.plane = 1 - from.plane;
    const bool isLegal = step(from, move, to);
    to.plane = from.plane;
    return isLegal;
}

// A crossing covers two rows or two columns in one minute.
int estimate(State state)
{
    return (std::abs(find('T').row - state.row) + 1) / 2
        + (std::abs(find('T').column - state.column) + 1) / 2;
}
