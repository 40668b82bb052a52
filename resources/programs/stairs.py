"""The turning stairs (HDU 1180). Reads the judge's text and prints a line a case."""
from typing import List, Optional

from common import State, first_cell, tiles

SHIFTS = [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)]  # up, down, left, right, wait
MOVES = range(5)


def find_start() -> State:
    return (*first_cell["S"], 0)


def moves(_state: State) -> range:
    return MOVES


def step(state: State, move: int) -> Optional[State]:
    down, right = SHIFTS[move]
    r, c, odd = state[0] + down, state[1] + right, state[2]
    tile = tiles.get((r, c), "*")
    if tile in "|-":
        joins_up_and_down = (tile == "|") != bool(odd)
        if joins_up_and_down != (down != 0):
            return None
        r, c = r + down, c + right
    return (r, c, 1 - odd) if tiles.get((r, c), "*") in ".ST" else None


def cost(_state: State) -> int:
    """What it costs to move into a state. In this puzzle every move costs the same."""
    return 1


def is_goal(state: State) -> bool:
    return tiles[state[:2]] == "T"


def find_goals() -> List[State]:
    """The walker may arrive at an even minute or at an odd one."""
    return [(*first_cell["T"], odd) for odd in (0, 1)]


def step_back(state: State, move: int) -> Optional[State]:
    """What counts is how the stairs stood a minute ago."""
    odd_before = 1 - state[2]
    before = step((state[0], state[1], odd_before), move)
    return None if before is None else (before[0], before[1], odd_before)


def estimate(state: State) -> int:
    """A crossing covers two rows or two columns in one minute."""
    r, c = first_cell["T"]
    return (abs(r - state[0]) + 1) // 2 + (abs(c - state[1]) + 1) // 2
