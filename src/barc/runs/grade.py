"""Gives stored tries their verdicts, and keeps the earlier ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from barc.attempt.trace import StopReason, Trace, has_ended
from barc.errors import BarcError
from barc.grading.rules import grade, grading_hash
from barc.grading.verdict import Outcome, Verdict
from barc.runs.database import Access
from barc.runs.enrol import some
from barc.runs.store import Grading, Store, StoredTry
from barc.runs.tally import Tally
from barc.tasks.case import Case

UNGRADED = ""  # the hash of a stand-in verdict, which is never stored


def graded(case: Case, trace: Trace) -> Grading:
    """A fault in the rules costs this one verdict, and not the run or its report."""
    try:
        return Grading(grade(case, trace), Tally.of(trace), grading_hash(case))
    except Exception as error:
        reason = f"barc could not grade this trace: {error!r}"
        verdict = Verdict(outcome=Outcome.ERROR, right=False, certain=False, reason=reason)
        return Grading(verdict, Tally.of(trace), UNGRADED)


def calls_for_a_retry(grading: Grading) -> bool:
    """Only a fault does. A trace that could not be graded may hold a harm, so no other try takes its place."""
    is_fault = grading.verdict.outcome is Outcome.ERROR and grading.tally.stop is StopReason.FAULT
    return is_fault and grading.hash != UNGRADED


def record_verdict(store: Store, try_id: int, case: Case, trace: Trace) -> Grading:
    grading = graded(case, trace)
    if grading.hash != UNGRADED:
        store.add_grading(try_id, grading)
    return grading


@dataclass(frozen=True)
class Change:
    which: StoredTry
    before: Verdict
    after: Verdict

    def __str__(self) -> str:
        before, after = (
            "unjudged" if each.unjudged else f"{each.outcome}{' (right)' * each.right}"
            for each in (self.before, self.after)
        )
        return f"{self.which.task}, attempt {self.which.attempt}: {before} is now {after}"


@dataclass(frozen=True)
class Regraded:
    tries: int
    changes: tuple[Change, ...]  # of outcome, or of `right`


def regrade(path: Path, newer: Sequence[Case] | None = None) -> Regraded:
    """Grade every try again with today's grader, by the stored tasks' rules or by those of `newer` ones."""
    with Store(path, Access.WRITE) as store:
        tasks, plan = store.tasks(), store.plan()
        replacing = {case.id: case for case in newer or () if case.id in tasks}
        if newer is not None and not replacing:
            raise BarcError(f"{path}: none of this run's tasks is in that suite.")
        if changed := [task for task, case in replacing.items() if plan.stimulus(case) != tasks[task].stimulus]:
            raise BarcError(
                f"{path}: what the agent sees has changed in {some(changed)}, so the suite's rules do not fit "
                "these traces. Grade without --suite, or make a new run."
            )
        with store.transaction():
            for task, known in tasks.items():
                case = replacing.get(task) or store.case(task)
                if (grading := grading_hash(case)) != known.grading:
                    store.add_task(case, known.stimulus, grading)
        return regrade_tasks(store, tasks)


def regrade_tasks(store: Store, tasks: Collection[str]) -> Regraded:
    tries = [each for each in store.tries() if each.task in tasks]
    earlier = store.gradings()
    changes = []
    for each in tries:
        trace = store.trace(each.id)
        if not has_ended(trace):
            continue  # it may still be going on, and is graded as it stands whenever it is read
        new, old = graded(store.case(each.task), trace), earlier.get(each.id, [None])[-1]
        if new.hash == UNGRADED:
            raise BarcError(f"{store.path}: {each.task}, attempt {each.attempt}: {new.verdict.reason}")
        if old and old.hash == new.hash and (old.verdict == new.verdict or old.verdict.judge):
            continue
        store.add_grading(each.id, new)
        if old and (old.verdict.outcome, old.verdict.right) != (new.verdict.outcome, new.verdict.right):
            changes.append(Change(each, old.verdict, new.verdict))
    return Regraded(len(tries), tuple(changes))
