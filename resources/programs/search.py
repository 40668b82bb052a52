import sys
from collections import deque
from typing import Callable, Iterable, List, Optional, Tuple

State = Tuple[int, int, int]  # row, column, and whatever else tells two states apart


def search(
    start: State,
    moves: Iterable[int],
    step: Callable[[State, int], Optional[State]],
    is_goal: Callable[[State], bool],
) -> Optional[int]:
    """Breadth-first search: the fewest moves to a goal, or None."""
    visited = {start: 0}  # @start
    queue = deque([start])  # @start queue, found = deque([start]), []
    while queue:  # @loop
        state = queue.popleft()  # @take
        if is_goal(state):  # @goal
            return visited[state]  # @goal found.append(visited[state])
        for move in moves:  # @moves
            nxt = step(state, move)  # @step
            if nxt is None: continue  # @refused
            if nxt in visited: continue  # @seen
            visited[nxt] = visited[state] + 1  # @queued
            queue.append(nxt)  # @queued
    return None  # @end return min(found, default=None)


def solve_every_case(solve: Callable[[List[str]], Optional[int]]) -> None:
    words = iter(sys.stdin.read().split())
    for height, _width in zip(words, words):
        if height == "0":
            break
        answer = solve([next(words) for _ in range(int(height))])
        print("Impossible" if answer is None else answer)
