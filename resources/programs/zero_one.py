from collections import deque
from math import inf
from typing import Optional

from common import State, solve_every_case
from maze import cost, find_start, is_goal, moves, step


def search(start: State) -> Optional[int]:
# many: def search(starts: List[State]) -> Optional[int]:
    """0-1 BFS: the least cost of a route to a goal, or None. A move costs 0 or 1."""
    # route: parent.clear()
    done = set()  # a state that got cheaper while it waited is in the deque twice
    visited = {start: 0}  # @start
    # many: visited = {s: 0 for s in starts}  # @start
    queue = deque([start])  # @start queue, found = deque([start]), []
    # many: queue = deque(starts)  # @start queue, found = deque(starts), []
    while queue:  # @loop
        state = queue.popleft()  # @take
        if state in done: continue  # @take
        done.add(state)  # @take
        if is_goal(state):  # @goal
            # route: trace_back(state)  # @goal
            return visited[state]  # @goal found.append(visited[state])
        for move in moves(state):  # @moves
            nxt = step(state, move)  # @step
            if nxt is None: continue  # @refused
            new = visited[state] + cost(nxt)  # @step
            if new >= visited.get(nxt, inf):  # @seen
                continue  # @seen
            visited[nxt] = new  # @queued
            # route: parent[nxt] = state  # @queued
            if cost(nxt): queue.append(nxt)  # @back
            else: queue.appendleft(nxt)  # @front
    return None  # @end return min(found, default=None)


solve_every_case(lambda: search(find_start()))
# many: solve_every_case(lambda: search(find_starts()))
