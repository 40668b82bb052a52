// The rolling block (POJ 3322). Reads the judge's text and prints a line a case.
#include "puzzle.h"

#include <algorithm>
#include <cstdlib>

enum { STANDING, VERTICAL, HORIZONTAL };
const int MOVES = 4;

// By orientation, for up, down, left and right: the shift, and the new orientation.
const State ROLLS[3][4] = {
    {{-2, 0, VERTICAL}, {1, 0, VERTICAL}, {0, -2, HORIZONTAL}, {0, 1, HORIZONTAL}},
    {{-1, 0, STANDING}, {2, 0, STANDING}, {0, -1, VERTICAL}, {0, 1, VERTICAL}},
    {{-1, 0, HORIZONTAL}, {1, 0, HORIZONTAL}, {0, -1, STANDING}, {0, 2, STANDING}},
};

State findStart()
{
    State start = find('X');
    if (at(start.row + 1, start.column, '#') == 'X') start.plane = VERTICAL;
    if (at(start.row, start.column + 1, '#') == 'X') start.plane = HORIZONTAL;
    return start;
}

int moves(State /*state*/)
{
    return MOVES;
}

bool step(State from, int move, State& to)
{
    to = ROLLS[from.plane][move];
    to.row += from.row;
    to.column += from.column;
    const char first = at(to.row, to.column, '#');
    if (to.plane == STANDING) return first != '#' && first != 'E';
    const char second =
        to.plane == VERTICAL ? at(to.row + 1, to.column, '#') : at(to.row, to.column + 1, '#');
    return first != '#' && second != '#';
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State /*state*/)
{
    return 1;
}

bool isGoal(State state)
{
    return state.plane == STANDING && at(state.row, state.column, '#') == 'O';
}

std::vector<State> findGoals()
{
    return std::vector<State>(1, find('O'));
}

// Every roll can be undone.
bool stepBack(State from, int move, State& to)
{
    return step(from, move, to);
}

// A roll brings the block's farther end at most two rows nearer, or two columns.
int estimate(State state)
{
    const int down = find('O').row - state.row, right = find('O').column - state.column;
    const int lastDown = down - (state.plane == VERTICAL ? 1 : 0);
    const int lastRight = right - (state.plane == HORIZONTAL ? 1 : 0);
    return (std::max(std::abs(down), std::abs(lastDown)) + 1) / 2
        + (std::max(std::abs(right), std::abs(lastRight)) + 1) / 2;
}
