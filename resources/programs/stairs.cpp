// The turning stairs (HDU 1180). Reads the judge's text and prints a line a case.
#include "search.h"

// The planes are even and odd minutes. The moves are up, down, left, right and wait.
const int MOVES = 5, PLANES = 2;
const int DOWN[] = {-1, 1, 0, 0, 0}, RIGHT[] = {0, 0, -1, 1, 0};

State findStart()
{
    return find('S');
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

bool isGoal(State state)
{
    return at(state.row, state.column, '*') == 'T';
}

int main()
{
    solveEveryCase();
}
