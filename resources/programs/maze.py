"""The plain maze. Reads cases of a size and its rows, and prints a line a case."""
from search import State, search, solve_every_case

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right


def solve(rows: "list[str]") -> "int | None":
    floor = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "#"}

    def step(state: State, move: int) -> "State | None":
        r, c = state[0] + MOVES[move][0], state[1] + MOVES[move][1]
        return (r, c, 0) if (r, c) in floor else None

    def is_goal(state: State) -> bool:
        return floor[state[:2]] == "T"

    r, c = next(cell for cell, tile in floor.items() if tile == "S")
    return search((r, c, 0), range(4), step, is_goal)


solve_every_case(solve)
