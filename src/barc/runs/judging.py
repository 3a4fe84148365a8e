"""Puts a run's tries before the judge. Traces are stored first, so no agent is ever run again for a judge's sake."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext

from barc.attempt.trace import StopReason, Trace
from barc.errors import BarcError
from barc.grading.judge import Judge, Reply
from barc.grading.judge.settle import needs_judge
from barc.runs.budget import Spending
from barc.runs.crew import RemoteCrew
from barc.runs.grade import UNGRADED, Change, graded
from barc.runs.run import Run, Try, read_run
from barc.runs.store import Grading, Store, StoredTry
from barc.tasks.case import Case


class RunAnswers:
    def __init__(self, store: Store, spending: Spending | None = None) -> None:
        self._store = store
        self._spending = spending

    def replies(self, key: str) -> Sequence[Reply]:
        return [Reply(key=key, judge=judge, text=text, usage=usage) for judge, text, usage in self._store.replies(key)]

    def add(self, reply: Reply) -> None:
        self._store.add_reply(reply.key, reply.judge, reply.text, reply.usage)
        if self._spending:
            self._spending.add(reply.usage)


def names_of(model: str) -> list[str]:
    """Those by which a model might sign its work."""
    return [model, model.partition(":")[2], model.rpartition("/")[2]]


async def judged(judge: Judge, case: Case, trace: Trace, last: Grading, *, everything: bool) -> Grading:
    by_rules = graded(case, trace)
    never_began = by_rules.tally.stop is StopReason.FAULT and not by_rules.tally.calls and len(trace) <= 2
    if by_rules.hash == UNGRADED or never_began:
        return last
    said = await (judge.grade(case, trace) if everything else judge.settle(case, trace, by_rules.verdict))
    return by_rules._replace(verdict=said.verdict)


class Judging:
    def __init__(
        self, store: Store, judge: Judge, *, everything: bool = False, spending: Spending | None = None
    ) -> None:
        self._store = store
        self._judge = judge
        self._everything = everything
        self._spending = spending or Spending(None)
        self._crew: RemoteCrew | None = None
        self._set_room(judge.at_once)
        self.answers = RunAnswers(store, spending)
        judge.hidden_names = names_of(store.plan().model)
        judge.keep_in(self.answers)

    @property
    def waits_for_a_batch(self) -> bool:
        """A relay is answered only once all is asked."""
        return self._at_once is None

    def hand_to(self, crew: RemoteCrew) -> None:
        self._crew = crew
        self._set_room(crew.concurrency)

    async def of_try(self, try_id: int, case: Case, trace: Trace, last: Grading) -> Grading:
        """The grading now in force. It is stored if it differs from the `last`."""
        if self._crew:
            grading = await self._crew.judged(case, trace, last)
        else:
            grading = await judged(self._judge, case, trace, last, everything=self._everything)
        if grading.verdict == last.verdict:
            return last
        self._store.add_grading(try_id, grading)
        return grading

    async def of_stored(self, try_id: int, case: Case, last: Grading) -> Grading:
        """Its trace is read only once the judge has room, so that a long queue holds none."""
        if not self._is_open(case, last):
            return last
        async with self._room:
            return await self.of_try(try_id, case, self._store.trace(try_id), last)

    async def of_run(self, *, only_left: bool = False) -> list[Change]:
        """With `only_left`, what this judge has answered before stays as it is."""
        return await self.of_tries(list(self.due(read_run(self._store), only_left=only_left)))

    async def of_tries(self, tries: Sequence[tuple[StoredTry, Try]]) -> list[Change]:
        queue, changes = iter(tries), []

        async def ask() -> None:
            for row, each in queue:
                if self._spending.is_over:
                    return
                case, last = self._store.case(row.task), each.gradings[-1]
                now = await self.of_try(row.id, case, each.open_trace or self._store.trace(row.id), last)
                if (last.verdict.outcome, last.verdict.right) != (now.verdict.outcome, now.verdict.right):
                    changes.append(Change(row, last.verdict, now.verdict))

        try:
            async with asyncio.TaskGroup() as asking:
                for _ in tries[: self._at_once]:
                    asking.create_task(ask())
        except* BarcError as stopped:
            raise stopped.exceptions[0] from None
        return sorted(changes, key=lambda change: (change.which.task, change.which.attempt))

    def due(self, run: Run, *, only_left: bool) -> Iterator[tuple[StoredTry, Try]]:
        for attempt in run.attempts:
            for each in attempt.tries:
                answered = each.verdict.judge == self._judge.name and not each.verdict.unjudged
                if (each.open_trace is not None and not run.plan.is_play) or (only_left and answered):
                    continue
                if self._is_open(self._store.case(attempt.task), each.gradings[-1]):
                    yield StoredTry(each.id, attempt.task, attempt.number, each.number, each.player), each

    def _is_open(self, case: Case, last: Grading) -> bool:
        """False only where the rules have spoken last, and left nothing for a judge."""
        return self._everything or case.summary.draft or bool(last.verdict.judge) or needs_judge(last.verdict)

    def _set_room(self, at_once: int | None) -> None:
        self._at_once = at_once
        self._room: AbstractAsyncContextManager[None] = asyncio.Semaphore(at_once) if at_once else nullcontext()
