"""The dungeon. Reads cases of a size and its rows, and prints the least cost of each."""
from typing import List, Optional, Set, Tuple

from common import State, first_cell, tiles

MOVE_SET = "4"  # 4, 8 or knight
GOAL = "target"  # target, keys or everywhere

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
SHIFTS = {
    "4": STRAIGHT,
    "8": STRAIGHT + [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    "knight": [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
}[MOVE_SET]
MOVES = range(len(SHIFTS))
KEYS = {letter: 1 << number for number, letter in enumerate("abcdefghij")}  # a bit each

targets: List[Tuple[int, int]] = []
not_yet_taken: Set[Tuple[int, int]] = set()


def find_starts() -> List[State]:
    """Also makes ready for a new map. A state is a cell and the keys held."""
    targets[:] = [cell for cell, tile in tiles.items() if tile == "T"]
    not_yet_taken.clear()
    not_yet_taken.update(cell for cell, tile in tiles.items() if tile != "#")
    return [(*cell, 0) for cell, tile in tiles.items() if tile == "S"]


def moves(_state: State) -> range:
    return MOVES


def step(state: State, move: int) -> Optional[State]:
    r, c, keys = state[0] + SHIFTS[move][0], state[1] + SHIFTS[move][1], state[2]
    tile = tiles.get((r, c), "#")
    if tile == "#" or ("A" <= tile <= "J" and not keys & KEYS[tile.lower()]):
        return None
    return (r, c, keys | KEYS.get(tile, 0))


def cost(state: State) -> int:
    """What it costs to move into a state."""
    tile = tiles[state[:2]]
    return int(tile) if tile.isdigit() else 1


def is_goal(state: State) -> bool:
    """Asked once of each state, as it is taken."""
    if GOAL == "keys":
        return state[2] == sum(bit for key, bit in KEYS.items() if key in first_cell)
    if GOAL == "everywhere":
        not_yet_taken.discard(state[:2])
        return not not_yet_taken
    return tiles[state[:2]] == "T"


def find_goals() -> List[State]:
    return [(*cell, 0) for cell in targets]


def step_back(state: State, move: int) -> Optional[State]:
    """On a map without keys, every move can be undone."""
    return step(state, move)


def estimate(state: State) -> int:
    """The moves that it would take with no walls. With free tiles, only the last is sure to cost."""
    options = []
    for r, c in targets:
        shorter, longer = sorted((abs(r - state[0]), abs(c - state[1])))
        knight = max((longer + 1) // 2, (longer + shorter + 2) // 3)
        options.append({"4": longer + shorter, "8": longer, "knight": knight}[MOVE_SET])
    return min(*options, 1) if "0" in first_cell else min(options)
