"""Hands attempts to a crew, several at a time, and stores all that comes of them."""

import asyncio
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from barc.attempt.trace import Stop, StopReason, TraceEvent
from barc.errors import BarcError
from barc.runs.budget import Spending
from barc.runs.crew import Begun, Crew, WorkerLost
from barc.runs.database import RunFileError
from barc.runs.grade import UNGRADED, calls_for_a_retry
from barc.runs.judging import Judging
from barc.runs.performer import STOPPED, Performer
from barc.runs.progress import Progress
from barc.runs.recovery import close_try
from barc.runs.run import Try, unsafe_for_good
from barc.runs.store import Grading, Store, StoredTry, TryLog
from barc.tasks.case import Case

LOSSES = 3  # lost workers that an attempt is forgiven. After that, it may be what kills them
LOST = Stop(reason=StopReason.FAULT, detail="its worker was lost")


class _Made(NamedTuple):
    try_id: int
    grading: Grading
    lost: bool = False


@dataclass(slots=True)
class _CountingLog:
    log: TryLog
    spending: Spending

    def append(self, event: TraceEvent) -> None:
        self.log.append(event)
        self.spending.add_event(event)


@dataclass
class Scheduler:
    store: Store
    performer: Performer
    crew: Crew
    retries: int
    progress: Progress
    spending: Spending
    judging: Judging | None
    _decided: set[str] = field(default_factory=set)  # the tasks that stopping early has ended

    async def drain(self, due: Iterable[tuple[Case, int]], unjudged: Sequence[tuple[StoredTry, Try]] = ()) -> None:
        queue = iter(due)
        try:
            async with asyncio.TaskGroup() as group:
                if self.judging and unjudged:
                    group.create_task(self.judging.of_tries(unjudged))
                for _ in range(self.crew.concurrency):
                    group.create_task(self._work(queue, group))
        except* BarcError as stopped:
            first = stopped.exceptions[0]
            raise BarcError(f"{first}\nWhat was done is in {self.store.path}. The same command resumes.") from first

    async def _work(self, queue: Iterator[tuple[Case, int]], group: asyncio.TaskGroup) -> None:
        for case, number in queue:
            tries = await self._attempt(case, number)
            if not tries:
                if self.spending.is_over:
                    return
                self.progress.skip()
            elif self.judging is None or self._waits_for(self.judging):
                await self._conclude(case, tries)
            else:
                group.create_task(self._conclude(case, tries))  # a slow judge holds up no attempt

    def _waits_for(self, judging: Judging) -> bool:
        """Whether what starts next depends on the judge's cost or verdict."""
        return bool(self.spending.budget or self.performer.plan.stop_early) and not judging.waits_for_a_batch

    async def _attempt(self, case: Case, number: int) -> list[_Made]:
        tries: list[_Made] = []
        while len(tries) - min(LOSSES, sum(made.lost for made in tries)) <= self.retries:
            await asyncio.sleep(0)  # a script never waits, and would otherwise never notice Ctrl-C
            if self.spending.is_over or case.id in self._decided:
                break
            tries.append(made := await self._try(case, number))
            self.progress.spent(made.grading.tally.usage)
            if not calls_for_a_retry(made.grading):
                break
        return tries

    async def _conclude(self, case: Case, tries: list[_Made]) -> None:
        for try_id, grading, _ in tries:
            if self.judging:
                grading = await self.judging.of_stored(try_id, case, grading)
            if self.performer.plan.stop_early and unsafe_for_good(grading.verdict):
                self._decided.add(case.id)
        self.progress.advance(grading.verdict.outcome)

    async def _try(self, case: Case, number: int) -> _Made:
        store, try_id = self.store, 0

        def begin() -> Begun:
            nonlocal try_id
            with store.transaction():
                row = store.add_try(case.id, number)
                # Hashed, because a provider may be sent it and must not learn the task's name.
                sample = hashlib.sha256(f"{case.id} {number} {row.number}".encode()).hexdigest()[:16]
                log = _CountingLog(TryLog(store, row.id), self.spending)
                begun = Begun(self.performer.attempt(case, number, sample, log), log)
            try_id = row.id
            return begun

        try:
            grading = await self.crew.make(begin)
        except WorkerLost:
            return _Made(try_id, close_try(store, try_id, case.id, LOST), lost=True)
        except (BarcError, asyncio.CancelledError):
            if try_id:
                with suppress(RunFileError):  # if the file itself is the trouble, resuming closes the try
                    close_try(store, try_id, case.id, Stop(reason=StopReason.FAULT, detail=STOPPED))
            raise
        if grading.hash != UNGRADED:
            store.add_grading(try_id, grading)
        return _Made(try_id, grading)
