import heapq
from typing import Dict, List, Tuple

from common import State


class PriorityQueue:
    """The least priority leaves first; of equals the least tie-breaker, and then the oldest."""

    def __init__(self) -> None:
        self.heap: List[Tuple[int, int, int, State]] = []
        self.latest: Dict[State, int] = {}  # each waiting state's ticket
        self.tickets = 0

    def __len__(self) -> int:
        return len(self.latest)

    def put(self, state: State, priority: int, tie_breaker: int = 0) -> None:
        """A state that waits already gives up its old place."""
        self.tickets += 1
        self.latest[state] = self.tickets
        heapq.heappush(self.heap, (priority, tie_breaker, self.tickets, state))

    def take_least(self) -> State:
        while True:
            _, _, ticket, state = heapq.heappop(self.heap)
            if self.latest.get(state) == ticket:
                del self.latest[state]
                return state
