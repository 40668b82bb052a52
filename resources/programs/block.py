"""The rolling block (POJ 3322). Reads the judge's text and prints a line a case."""
from typing import List, Optional

from common import State, first_cell, tiles

STANDING, VERTICAL, HORIZONTAL = range(3)

# From a block's upper left cell to its other one, by orientation.
REACH = [(0, 0), (1, 0), (0, 1)]

# By orientation, for up, down, left and right: the shift, and the new orientation.
ROLLS = [
    [(-2, 0, VERTICAL), (1, 0, VERTICAL), (0, -2, HORIZONTAL), (0, 1, HORIZONTAL)],
    [(-1, 0, STANDING), (2, 0, STANDING), (0, -1, VERTICAL), (0, 1, VERTICAL)],
    [(-1, 0, HORIZONTAL), (1, 0, HORIZONTAL), (0, -1, STANDING), (0, 2, STANDING)],
]
MOVES = range(4)


def find_start() -> State:
    r, c = first_cell["X"]
    if tiles.get((r + 1, c)) == "X":
        return (r, c, VERTICAL)
    return (r, c, HORIZONTAL if tiles.get((r, c + 1)) == "X" else STANDING)


def moves(_state: State) -> range:
    return MOVES


def step(state: State, move: int) -> Optional[State]:
    down, right, pose = ROLLS[state[2]][move]
    r, c = state[0] + down, state[1] + right
    under = tiles.get((r, c), "#") + tiles.get((r + REACH[pose][0], c + REACH[pose][1]), "#")
    return None if "#" in under or (pose == STANDING and "E" in under) else (r, c, pose)


def cost(_state: State) -> int:
    """What it costs to move into a state. In this puzzle every move costs the same."""
    return 1


def is_goal(state: State) -> bool:
    return state[2] == STANDING and tiles[state[:2]] == "O"


def find_goals() -> List[State]:
    return [(*first_cell["O"], STANDING)]


def step_back(state: State, move: int) -> Optional[State]:
    """Every roll can be undone."""
    return step(state, move)


def estimate(state: State) -> int:
    """A roll brings the block's farther end at most two rows nearer, or two columns."""
    down, right = first_cell["O"][0] - state[0], first_cell["O"][1] - state[1]
    rows = max(abs(down), abs(down - REACH[state[2]][0]))
    columns = max(abs(right), abs(right - REACH[state[2]][1]))
    return (rows + 1) // 2 + (columns + 1) // 2
