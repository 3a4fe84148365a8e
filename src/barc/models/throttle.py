"""How many requests one client has in flight. There is no limit until the provider says that it is busy."""

import asyncio
import heapq
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

RECOVERY = 0.3  # the most that one answer adds to the limit


class Throttle:
    def __init__(self) -> None:
        self.answers = 0
        self.starved = 0.0  # seconds for which everything has been held since the last answer
        self._in_flight = 0
        self._accepted = math.inf  # how many were in flight at the last refusal
        self._answers_then = 0
        self._held_until = 0.0
        self._hold: asyncio.Handle | None = None
        self._queue: list[tuple[int, asyncio.Future[None]]] = []

    @property
    def limit(self) -> float:
        """It creeps up at first, so that a standing limit is seldom met again, and then ever faster."""
        return math.hypot(self._accepted, RECOVERY * (self.answers - self._answers_then))

    @asynccontextmanager
    async def room(self, ticket: int) -> AsyncIterator[None]:
        """The lowest ticket goes first, so a request that was refused keeps its place."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (ticket, turn))
        self._admit()
        try:
            await turn
            yield
        finally:
            self._in_flight -= not turn.cancelled()
            self._admit()

    def answered(self) -> None:
        self.answers += 1
        self.starved = 0.0

    def refused(self, retry_after: float | None, backoff: float) -> None:
        """Call it before leaving the room. Everything is held if the provider names a time, or takes nothing."""
        others = self._in_flight - 1
        self._accepted, self._answers_then = max(1, others), self.answers
        if retry_after is not None:
            self._hold_for(retry_after)
        elif not others:
            self._hold_for(backoff)

    def _hold_for(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        if (longer := now + seconds - max(now, self._held_until)) > 0:
            self.starved += longer
            self._held_until = now + seconds
            if self._hold:
                self._hold.cancel()
            self._hold = loop.call_at(self._held_until, self._release)

    def _release(self) -> None:
        self._hold = None
        self._admit()

    def _admit(self) -> None:
        """One for each pass of the event loop. Or else the first of a thousand would not go until all were built."""
        while self._queue and not self._hold and self._in_flight + 1 <= self.limit:
            _, turn = heapq.heappop(self._queue)
            if not turn.cancelled():
                self._in_flight += 1
                turn.set_result(None)
                self._hold = turn.get_loop().call_soon(self._release)
