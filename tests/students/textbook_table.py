"""A data-structures textbook's maze program. It reads rows of 0 and 1, and prints its queue."""
import sys

maze = [[int(digit) for digit in row] for row in sys.stdin.read().split()]
queue = [(1, 1, 0, -1)]
maze[1][1] = -1
front = -1
while front < len(queue) - 1:
    front += 1
    i, j, depth, _ = queue[front]
    if (i, j) == (8, 8):
        break
    for i1, j1 in (i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1):  # north, east, south, west
        if maze[i1][j1] == 0:
            queue.append((i1, j1, depth + 1, front))
            maze[i1][j1] = -1
for index, (i, j, depth, pre) in enumerate(queue):
    print(index, (i, j), depth, pre)
