import sys
from typing import List, Optional, Set

from common import State, solve_every_case
from maze import find_start, is_goal, moves, step

visited: Set[State] = set()
route: List[State] = []  # a state for each call of visit that has not returned


def visit(state: State) -> bool:  # @take
    """Backtracking: whether a goal lies this way. Each call's loop remembers its next move."""
    visited.add(state)  # @take
    route.append(state)  # @take
    if is_goal(state): return True  # @goal
    for move in moves(state):  # @moves
        nxt = step(state, move)  # @step
        if nxt is None: continue  # @refused
        if nxt in visited: continue  # @seen
        if visit(nxt): return True  # @queued
    route.pop()  # @retreat
    return False  # @retreat


def search() -> Optional[int]:  # @close
    """The moves of the first route found, which need not be the fewest."""
    visited.clear()
    route.clear()
    if visit(find_start()):  # @start
    # many: for s in find_starts():  # @start
    # many:     if s not in visited and visit(s):  # @start
        return len(route) - 1  # @found
        # many:     return len(route) - 1  # @found
    return None  # @end


sys.setrecursionlimit(1_000_000)  # There is a call for each state of the route.
solve_every_case(search)
