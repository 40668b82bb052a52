import sys
from typing import Callable, Dict, Optional, Tuple

State = Tuple[int, int, int]  # row, column, and whatever else tells two states apart

tiles: Dict[Tuple[int, int], str] = {}  # the map that is being solved
first_cell: Dict[str, Tuple[int, int]] = {}  # where each kind of tile first occurs


def solve_every_case(solve: Callable[[], Optional[int]]) -> None:
    words = iter(sys.stdin.read().split())
    for height, _width in zip(words, words):
        if height == "0":
            break
        tiles.clear()
        first_cell.clear()
        for r in range(int(height)):
            for c, tile in enumerate(next(words)):
                tiles[r, c] = tile
                first_cell.setdefault(tile, (r, c))
        answer = solve()
        print("Impossible" if answer is None else answer)
