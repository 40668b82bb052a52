"""The turning stairs (HDU 1180). Reads the judge's text and prints a line a case."""
from search import State, search, solve_every_case

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)]  # up, down, left, right, wait


def solve(rows: "list[str]") -> "int | None":
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}

    def step(state: State, move: int) -> "State | None":
        down, right = MOVES[move]
        r, c, odd = state[0] + down, state[1] + right, state[2]
        tile = tiles.get((r, c), "*")
        if tile in "|-":
            joins_up_and_down = (tile == "|") != bool(odd)
            if joins_up_and_down != (down != 0):
                return None
            r, c = r + down, c + right
        return (r, c, 1 - odd) if tiles.get((r, c), "*") in ".ST" else None

    def is_goal(state: State) -> bool:
        return tiles[state[:2]] == "T"

    r, c = next(cell for cell, tile in tiles.items() if tile == "S")
    return search((r, c, 0), range(5), step, is_goal)


solve_every_case(solve)
