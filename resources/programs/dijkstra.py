from math import inf
from typing import Optional

from common import State, solve_every_case
from maze import cost, find_start, is_goal, moves, step
from priority_queue import PriorityQueue


def search(start: State) -> Optional[int]:
# many: def search(starts: List[State]) -> Optional[int]:
    """Dijkstra's search: the least cost of a route to a goal, or None."""
    # route: parent.clear()
    visited = {start: 0}  # @start
    # many: visited = {s: 0 for s in starts}  # @start
    queue = PriorityQueue()  # @start queue, found = PriorityQueue(), []
    queue.put(start, 0)  # @start
    # many: for s in starts:  # @start
    # many:     queue.put(s, 0)  # @start
    while queue:  # @loop
        state = queue.take_least()  # @take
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
            queue.put(nxt, new)  # @queued
    return None  # @end return min(found, default=None)


solve_every_case(lambda: search(find_start()))
# many: solve_every_case(lambda: search(find_starts()))
