"""The turning stairs with heapq, which breaks ties by cell: walker.py [MISTAKE...].

With "log" among the arguments, it writes its search to standard error.
"""
import heapq
import sys

HABITS = sys.argv[1:]


def log(*words):
    if "log" in HABITS:
        print(*words, file=sys.stderr)


def arrivals(tiles, time, row, column):
    for down, right in (-1, 0), (0, 1), (1, 0), (0, -1):
        cell, minutes = (row + down, column + right), 1
        if tiles.get(cell, "*") in "|-":
            upright = (tiles[cell] == "|") == (time % 2 == 0)
            cell, minutes = (row + 2 * down, column + 2 * right), 1 + (upright != (down != 0))
        if tiles.get(cell, "*") != "*":
            yield time + minutes, cell


def solve(tiles):
    start = next(cell for cell, tile in tiles.items() if tile == "S")
    heap, best = [(0, start)], {start: 0}
    while heap:
        time, cell = heapq.heappop(heap)
        log("pop", *cell, time)
        if tiles[cell] == "T":
            return time
        for later, beyond in arrivals(tiles, time, *cell):
            if tiles[beyond] == "T" and "stop-early" in HABITS:
                return later
            if beyond not in best or (later < best[beyond] and "mark-early" not in HABITS):
                best[beyond] = later
                log("push", *beyond, later)
                heapq.heappush(heap, (later, beyond))
    return -1


words = iter(sys.stdin.read().split())
for height, _ in zip(words, words):
    rows = [next(words) for _ in range(int(height))]
    print(solve({(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}))
