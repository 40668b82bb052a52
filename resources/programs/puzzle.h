#pragma once
#include "common.h"

// What each puzzle supplies. A copied program has the definitions in this file's place.
State findStart();
std::vector<State> findStarts(); // In its place, if there may be many.
int moves(State state);          // How many there are to try.
bool step(State from, int move, State& to);
int cost(State state);
bool isGoal(State state);
std::vector<State> findGoals();
bool stepBack(State from, int move, State& to);
int estimate(State state);
