"""Keeps a number of Ray workers at work, and replaces those that are lost."""

import asyncio
import zlib
from collections.abc import Callable
from math import ceil
from typing import Any

from ray.exceptions import RayError

from barc.attempt.trace import Trace
from barc.errors import BarcError
from barc.runs.cluster.hand import Hand
from barc.runs.cluster.kit import Kit
from barc.runs.cluster.line import Topic
from barc.runs.cluster.worker import Hearing, Making
from barc.runs.crew import Begun, WorkerLost
from barc.runs.progress import Progress
from barc.runs.store import Grading
from barc.tasks.case import Case

PATIENCE_SECONDS = 600  # with no worker at all
FAILURES = 3  # in a row, of one worker's start or of one hearing


class RayCrew:
    def __init__(
        self, kit: Kit, serve: Callable[[Topic, Any], object], told: Progress, workers: int, concurrency: int
    ) -> None:
        self.concurrency = concurrency
        self._kit = kit
        self._serve = serve
        self._told = told
        self._share = ceil(concurrency / workers)  # fixed, so that a lost node's load does not crush the others
        self._hands: list[Hand] = []
        self._places = asyncio.Queue[Hand]()  # each hand, once for each try that it has room for
        self._staffed = asyncio.Event()
        self._failure: Exception | None = None
        self._posts = [asyncio.create_task(self._keep_filled()) for _ in range(workers)]

    async def make(self, begin: Callable[[], Begun]) -> Grading:
        while True:
            await self._until_staffed()
            if (hand := await self._places.get()).is_working:
                break
        try:
            attempt, log = begin()
            return await hand.do(Making(attempt.case.id, attempt.number, attempt.sample, attempt.trace), log)
        finally:
            self._places.put_nowait(hand)  # even a lost one: it wakes whoever waits, to see how things stand

    async def judged(self, case: Case, trace: Trace, last: Grading) -> Grading:
        for _ in range(FAILURES):
            await self._until_staffed()
            # By task, so that like traces meet at one judge, which asks once.
            hand = self._hands[zlib.crc32(case.id.encode()) % len(self._hands)]
            try:
                return await hand.do(Hearing(case.id, trace, last))
            except WorkerLost:
                continue
        raise BarcError(f"{FAILURES} workers were lost while they judged {case.id}.")

    async def disband(self) -> None:
        for post in self._posts:
            post.cancel()
        await asyncio.gather(*self._posts, return_exceptions=True)

    async def _until_staffed(self) -> None:
        while not (self._hands or self._failure):
            try:
                await asyncio.wait_for(self._staffed.wait(), PATIENCE_SECONDS)
            except TimeoutError:
                raise BarcError(f"Ray has had no CPU free for a worker in {PATIENCE_SECONDS} seconds.") from None
        if self._failure:
            raise self._failure

    async def _keep_filled(self) -> None:
        try:
            failures = 0
            while True:
                try:
                    await self._employ(Hand(self._serve))
                    failures = 0
                    self._told.note("A worker was lost. Its attempts are made again, unless they had done harm.")
                except RayError as error:
                    if (failures := failures + 1) == FAILURES:
                        cause = str(error).strip().rpartition("\n")[2]
                        raise BarcError(f"Ray cannot start a worker. Does each node have barc? {cause}") from None
        except Exception as failure:
            self._failure = failure
            self._staffed.set()

    async def _employ(self, hand: Hand) -> None:
        """Until it is lost."""
        politely = False
        try:
            await hand.start(self._kit, self.concurrency)
            self._hands.append(hand)
            for _ in range(self._share):
                self._places.put_nowait(hand)
            self._staffed.set()
            politely = True
            await hand.listen()
            politely = False
        finally:
            if hand in self._hands:
                self._hands.remove(hand)
            if not (self._hands or self._failure):
                self._staffed.clear()
            await hand.dismiss(politely=politely)
