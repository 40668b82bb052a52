"""The block with switches. Reads a Gridwave document and prints a line a map."""
import sys
from typing import Callable, Dict, FrozenSet, List, Optional, Tuple

from common import State, first_cell, tiles

Cell = Tuple[int, int]
Body = Tuple[Cell, ...]  # one cell if it stands, two neighbours if it lies, or else two cubes
Rest = Tuple[Body, FrozenSet[Cell]]  # the body's other cell, if any, and the extended bridges

SHIFTS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
MOVES = range(8)  # The last four are the second cube's.

links: Dict[Cell, List[Tuple[str, Cell]]] = {}
rests: List[Rest] = []  # A state's third number is a place in this list.
place_of_rest: Dict[Rest, int] = {}


def state_of(body: List[Cell], bridges: FrozenSet[Cell]) -> State:
    first, *other = sorted(body)
    rest = (tuple(other), bridges)
    if rest not in place_of_rest:
        place_of_rest[rest] = len(rests)
        rests.append(rest)
    return (*first, place_of_rest[rest])


def body_of(state: State) -> List[Cell]:
    return [state[:2], *rests[state[2]][0]]


def is_split(body: List[Cell]) -> bool:
    return abs(body[0][0] - body[-1][0]) + abs(body[0][1] - body[-1][1]) > 1


def is_borne(body: List[Cell], bridges: FrozenSet[Cell]) -> bool:
    return all(tiles.get(cell, "#") not in "#=_" or cell in bridges for cell in body)


def find_start() -> State:
    body = [cell for cell, tile in tiles.items() if tile == "X"]
    return state_of(body, frozenset(cell for cell, tile in tiles.items() if tile == "="))


def moves(_state: State) -> range:
    return MOVES


def step(state: State, move: int) -> Optional[State]:
    body, bridges = body_of(state), rests[state[2]][1]
    down, right = SHIFTS[move % 4]
    if is_split(body):
        r, c = body.pop(move // 4)
        moved, idle = [(r + down, c + right)], body
    elif move >= 4:
        return None
    else:  # It tips over its leading edge, and covers as many cells ahead as it was tall.
        reach = (1, 2) if len(body) == 1 else (1,)
        ahead = [(r + n * down, c + n * right) for r, c in body for n in reach]
        moved, idle = sorted(cell for cell in ahead if cell not in body), []
    stands = len(moved + idle) == 1
    if not is_borne(moved, bridges) or (stands and tiles[moved[0]] == "E"):
        return None
    cubes = []
    for cell in moved:
        for action, end in links.get(cell, []) if stands or tiles[cell] == "P" else []:
            if action == "split":
                cubes.append(end)
            elif action == "extend" or (action == "toggle" and end not in bridges):
                bridges |= {end}
            else:
                bridges -= {end}
    body = cubes or moved + idle
    return state_of(body, bridges) if is_borne(body, bridges) else None


def cost(_state: State) -> int:
    """What it costs to move into a state. In this puzzle every move costs the same."""
    return 1


def is_goal(state: State) -> bool:
    return body_of(state) == [first_cell["O"]]


def rolls_to(body: List[Cell], cell: Cell) -> int:
    """A roll brings the block's farther end at most two rows nearer, or two columns."""
    return sum((max(abs(cell[axis] - end[axis]) for end in body) + 1) // 2 for axis in (0, 1))


def estimate(state: State) -> int:
    """To the target or to a splitter. Cubes may be anywhere, and need a move at least."""
    body = body_of(state)
    splitting = [rolls_to(body, cell) + 1 for cell in links if tiles[cell] == "Y"]
    return 1 if is_split(body) else min([rolls_to(body, first_cell["O"]), *splitting])


def solve_every_map(solve: Callable[[], Optional[int]]) -> None:
    for text in sys.stdin.read().split("\nmap ")[1:]:
        tiles.clear()
        first_cell.clear()
        links.clear()
        rests.clear()
        place_of_rest.clear()
        lines = [line.split() for line in text.splitlines()[1:] if line.strip()]
        for words in (words for words in lines if words[0] == "link"):
            numbers = [int(word) - 1 for word in words[1:3] + words[4:]]
            switch, *ends = zip(numbers[::2], numbers[1::2])
            links.setdefault(switch, []).extend((words[3], end) for end in ends)
        for r, row in enumerate(words[0] for words in lines if not words[0][0].islower()):
            for c, tile in enumerate(row):
                tiles[r, c] = tile
                first_cell.setdefault(tile, (r, c))
        answer = solve()
        print("Impossible" if answer is None else answer)
