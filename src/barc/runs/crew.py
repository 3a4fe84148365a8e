"""Where tries are made and judged. Whoever makes them, only the scheduler's process writes to the run file."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from barc.attempt import Attempt
from barc.attempt.attempt import Log
from barc.attempt.trace import Trace
from barc.grading.judge.replies import Answers
from barc.runs.performer import Performer
from barc.runs.store import Grading
from barc.tasks.case import Case


class WorkerLost(Exception):
    """The process that had the work is gone. Nothing more of that work will be stored."""


class Begun(NamedTuple):
    """A try whose request is stored."""

    attempt: Attempt
    log: Log


class Crew(Protocol):
    concurrency: int

    async def make(self, begin: Callable[[], Begun]) -> Grading:
        """Calls `begin` once there is room, and takes that try to its end."""


class RemoteCrew(Crew, Protocol):
    async def judged(self, case: Case, trace: Trace, last: Grading) -> Grading: ...


class Cluster(Protocol):
    def hire(self, answers: Answers, work: int) -> AbstractAsyncContextManager[RemoteCrew]:
        """Workers for so many pieces of work."""


@dataclass
class LocalCrew:
    performer: Performer
    concurrency: int

    async def make(self, begin: Callable[[], Begun]) -> Grading:
        return await self.performer.perform(begin().attempt)
