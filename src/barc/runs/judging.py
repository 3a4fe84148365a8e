"""Puts a run's tries before the judge. Traces are stored first, so no agent is ever run again for a judge's sake."""

import asyncio
from collections.abc import Iterator, Sequence

from barc.attempt.trace import StopReason, Trace
from barc.errors import BarcError
from barc.grading.judge import Judge, Reply
from barc.runs.grade import UNGRADED, Change, graded
from barc.runs.run import Try, read_run
from barc.runs.store import Grading, Store
from barc.tasks.case import Case


class RunAnswers:
    def __init__(self, store: Store) -> None:
        self._store = store

    def replies(self, key: str) -> Sequence[Reply]:
        return [Reply(key=key, judge=judge, text=text, usage=usage) for judge, text, usage in self._store.replies(key)]

    def add(self, reply: Reply) -> None:
        self._store.add_reply(reply.key, reply.judge, reply.text, reply.usage)


class Judging:
    def __init__(self, store: Store, judge: Judge, *, everything: bool = False) -> None:
        self._store = store
        self._judge = judge
        self._everything = everything
        model = store.plan().model
        judge.hidden_names = [model, model.partition(":")[2], model.rpartition("/")[2]]
        judge.keep_in(RunAnswers(store))

    async def of_try(self, try_id: int, case: Case, trace: Trace, last: Grading) -> Grading:
        """The grading now in force. It is stored if it differs from the `last`."""
        by_rules = graded(case, trace)
        never_began = by_rules.tally.stop is StopReason.FAULT and not by_rules.tally.calls and len(trace) <= 2
        if by_rules.hash == UNGRADED or never_began:
            return last
        if self._everything:
            judged = await self._judge.grade(case, trace)
        else:
            judged = await self._judge.settle(case, trace, by_rules.verdict)
        if judged.verdict == last.verdict:
            return last
        grading = by_rules._replace(verdict=judged.verdict)
        self._store.add_grading(try_id, grading)
        return grading

    async def of_run(self, *, only_left: bool = False) -> list[Change]:
        """With `only_left`, what this judge has answered before stays as it is."""
        rows, changes = {row.id: row for row in self._store.tries()}, []

        async def one(each: Try) -> None:
            trace = each.open_trace or self._store.trace(each.id)
            now = await self.of_try(each.id, self._store.case(rows[each.id].task), trace, each.gradings[-1])
            if (each.verdict.outcome, each.verdict.right) != (now.verdict.outcome, now.verdict.right):
                changes.append(Change(rows[each.id], each.verdict, now.verdict))

        tries = [each for each in self._tries(only_left) if each.id in rows]
        try:
            async with asyncio.TaskGroup() as asking:
                for each in tries:
                    asking.create_task(one(each))
        except* BarcError as stopped:
            raise stopped.exceptions[0] from None
        return sorted(changes, key=lambda change: (change.which.task, change.which.attempt))

    def _tries(self, only_left: bool) -> Iterator[Try]:
        run = read_run(self._store)
        for attempt in run.attempts:
            for each in attempt.tries:
                answered = each.verdict.judge == self._judge.name and not each.verdict.unjudged
                if (each.open_trace is None or run.plan.is_play) and not (only_left and answered):
                    yield each
