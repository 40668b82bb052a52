"""The plain maze. Reads cases of a size and its rows, and prints a line a case."""
from typing import List, Optional

from common import State, first_cell, tiles

SHIFTS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
MOVES = range(4)


def find_start() -> State:
    return (*first_cell["S"], 0)


def moves(_state: State) -> range:
    return MOVES


def step(state: State, move: int) -> Optional[State]:
    r, c = state[0] + SHIFTS[move][0], state[1] + SHIFTS[move][1]
    return None if tiles.get((r, c), "#") == "#" else (r, c, 0)


def cost(_state: State) -> int:
    """What it costs to move into a state. In this puzzle every move costs the same."""
    return 1


def is_goal(state: State) -> bool:
    return tiles[state[:2]] == "T"


def find_goals() -> List[State]:
    return [(*first_cell["T"], 0)]


def step_back(state: State, move: int) -> Optional[State]:
    """Every move can be undone."""
    return step(state, move)


def estimate(state: State) -> int:
    """The moves that it would take with no walls."""
    r, c = first_cell["T"]
    return abs(r - state[0]) + abs(c - state[1])
