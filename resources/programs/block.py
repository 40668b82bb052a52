"""The rolling block (POJ 3322). Reads the judge's text and prints a line a case."""
from search import State, search, solve_every_case

STANDING, VERTICAL, HORIZONTAL = range(3)

# From a block's upper left cell to its other one, by orientation.
REACH = [(0, 0), (1, 0), (0, 1)]

# By orientation, for up, down, left and right: the shift, and the new orientation.
ROLLS = [
    [(-2, 0, VERTICAL), (1, 0, VERTICAL), (0, -2, HORIZONTAL), (0, 1, HORIZONTAL)],
    [(-1, 0, STANDING), (2, 0, STANDING), (0, -1, VERTICAL), (0, 1, VERTICAL)],
    [(-1, 0, HORIZONTAL), (1, 0, HORIZONTAL), (0, -1, STANDING), (0, 2, STANDING)],
]


def solve(rows: "list[str]") -> "int | None":
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "#"}

    def step(state: State, move: int) -> "State | None":
        down, right, pose = ROLLS[state[2]][move]
        r, c = state[0] + down, state[1] + right
        if (r, c) not in tiles or (r + REACH[pose][0], c + REACH[pose][1]) not in tiles:
            return None
        return None if pose == STANDING and tiles[r, c] == "E" else (r, c, pose)

    def is_goal(state: State) -> bool:
        return state[2] == STANDING and tiles[state[:2]] == "O"

    under = [cell for cell, tile in tiles.items() if tile == "X"]
    (r, c), (last_r, last_c) = under[0], under[-1]
    return search((r, c, REACH.index((last_r - r, last_c - c))), range(4), step, is_goal)


solve_every_case(solve)
