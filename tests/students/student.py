"""A judge solution with a mistake of your choice: student.py PUZZLE [MISTAKE]."""
import os
import sys
import time
from collections import deque

PUZZLE, MISTAKE = (sys.argv[1:] + [""])[:2]
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def search(start, successors, is_goal, key):
    queue, seen = deque([(start, 0)]), {key(start)}
    while queue:
        state, moves = queue.pop() if MISTAKE == "stack" else queue.popleft()
        if is_goal(state):
            return moves
        for following, cost in successors(state):
            if key(following) not in seen or MISTAKE == "no-visited":
                seen.add(key(following))
                queue.append((following, moves + cost))
    return "Impossible"


def cells_of(tiles, wanted):
    return tuple(sorted(cell for cell, tile in tiles.items() if tile == wanted))


def roll_block(tiles):
    def successors(body):
        for down, right in DIRECTIONS:
            landed = [(r + down, c + right) for r, c in body if (r + down, c + right) not in body]
            if len(body) == 1:
                landed.append((landed[0][0] + down, landed[0][1] + right))
            bearing = ".XOE" if len(landed) == 2 or MISTAKE == "firm-fragile" else ".XO"
            if all(tiles.get(cell, "#") in bearing for cell in landed):
                yield tuple(sorted(landed)), 1

    start, target = cells_of(tiles, "X"), cells_of(tiles, "O")
    return search(
        start[:1] if MISTAKE == "standing-start" else start,
        successors,
        lambda body: body == target or (MISTAKE == "lying-finish" and target[0] in body),
        lambda body: body[0] if MISTAKE == "cell-only" else body,
    )


def climb_stairs(tiles):
    used = set()

    def successors(state):
        row, column, odd = state
        for down, right in DIRECTIONS:
            cell, cost = (row + down, column + right), 1
            if tiles.get(cell, "*") in "|-":
                upright = (tiles[cell] == "|") != (odd != (MISTAKE == "late-turn"))
                cost = 1 if upright == (down != 0) else 2
                stair, cell = cell, (row + 2 * down, column + 2 * right)
                if (cost == 2 and MISTAKE != "wait-as-two") or stair in used:
                    continue
                if MISTAKE == "stair-visited" and tiles.get(cell, "*") in ".ST":
                    used.add(stair)
            if tiles.get(cell, "*") in ".ST":
                yield (*cell, (odd + cost) % 2), cost
        if PUZZLE == "stairs" and MISTAKE not in ("no-wait", "wait-as-two"):
            yield (row, column, 1 - odd), 1

    by_cell = PUZZLE == "maze" or MISTAKE == "wait-as-two"
    return search(
        (*cells_of(tiles, "S")[0], 0),
        successors,
        lambda state: tiles[state[:2]] == "T",
        lambda state: state[:2] if by_cell else state,
    )


def abandon_a_process():
    """Starts one that leaves the group and outlives its parent, and prints its number."""
    child = os.fork()
    if child == 0:
        os.setsid()
        time.sleep(60)
    print(child, flush=True)


if PUZZLE == "abandon":
    abandon_a_process()
    time.sleep(60 if MISTAKE == "hang" else 0)
words = iter(sys.stdin.read().split())
for height, _ in zip(words, words):
    if height == "0":
        break
    rows = [next(words) for _ in range(int(height))]
    board = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    print(roll_block(board) if PUZZLE == "block" else climb_stairs(board))
