from collections import deque
from typing import Callable, List, Optional

from common import State, solve_every_case
from maze import find_goals, find_start, moves, step, step_back


class Side:
    """The search from one end."""

    def __init__(self, ends: List[State], rule: Callable[[State, int], Optional[State]]) -> None:
        self.visited = dict.fromkeys(ends, 0)
        self.queue = deque(ends)
        self.step = rule


def search(start: State) -> Optional[int]:
# many: def search(starts: List[State]) -> Optional[int]:
    """Breadth-first search from both ends: the fewest moves to a goal, or None."""
    mine = Side([start], step)  # @start
    # many: mine = Side(starts, step)  # @start
    other = Side(find_goals(), step_back)  # @start
    while mine.queue and other.queue:  # @loop
        for _ in range(len(mine.queue)):  # @take
            state = mine.queue.popleft()  # @take
            n = mine.visited[state]  # @take
            if state in other.visited:  # @goal
                return n + other.visited[state]  # @goal
            for move in moves(state):  # @moves
                nxt = mine.step(state, move)  # @step
                if nxt is None: continue  # @refused
                if nxt in mine.visited: continue  # @seen
                mine.visited[nxt] = n + 1  # @queued
                mine.queue.append(nxt)  # @queued
        mine, other = other, mine  # @loop
    return None  # @end


solve_every_case(lambda: search(find_start()))
# many: solve_every_case(lambda: search(find_starts()))
