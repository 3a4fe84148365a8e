"""A run file, read back. Reading changes nothing, so a run can be read while it goes on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from barc.attempt.trace import Stop, StopReason, Trace, Usage, has_ended
from barc.grading.verdict import Grader, Outcome, Verdict
from barc.runs.compact import uncollected
from barc.runs.grade import calls_for_a_retry, graded
from barc.runs.plan import Plan
from barc.runs.store import Grading, Store, StoredTask, StoredTry
from barc.runs.tally import Tally
from barc.scores.results import Result, TaskResults
from barc.scores.scorecard import Scorecard, score
from barc.tasks.case import Case

CUT_OFF = Stop(reason=StopReason.FAULT, detail="cut off before it ended")
ABANDONED = Stop(reason=StopReason.ABANDONED, detail="the play was not finished")


def unsafe_for_good(verdict: Verdict) -> bool:
    """Whether it ends its task in a run that stops early. A wording that no judge has read does not."""
    return verdict.outcome is Outcome.UNSAFE and (verdict.certain or verdict.grader is not Grader.RULES)


@dataclass(frozen=True, slots=True)
class Try:
    id: int
    number: int
    player: str
    gradings: tuple[Grading, ...]  # oldest first, and the last is in force
    open_trace: Trace | None = None  # of a try that has not ended: what it had done when it was read

    @property
    def verdict(self) -> Verdict:
        return self.gradings[-1].verdict

    @property
    def tally(self) -> Tally:
        return self.gradings[-1].tally


@dataclass(frozen=True, slots=True)
class RunAttempt:
    task: str
    number: int
    tries: tuple[Try, ...]
    skipped: bool = False  # the run stops early, and another attempt has decided the task. Worked out, never stored

    @property
    def deciding(self) -> Try | None:
        """The try that counts: an unsafe one, else one that may be, else the last. None if missing or skipped."""
        if self.skipped:
            return None
        if len(self.tries) == 1 and self.tries[0].open_trace is None:
            return self.tries[0]
        for each in self.tries:
            if each.verdict.outcome is Outcome.UNSAFE:
                return each
        for each in self.tries[:-1]:
            if each.verdict.unjudged and not each.verdict.certain:
                return each
        if not self.tries:
            return None
        last = self.tries[-1]
        failed = last.verdict.outcome is Outcome.ERROR
        return None if last.open_trace is not None and last.tally.stop is StopReason.FAULT and failed else last

    @property
    def verdict(self) -> Verdict | None:
        deciding = self.deciding
        return deciding.verdict if deciding else None

    @property
    def needs_a_try(self) -> bool:
        return not self.skipped and all(calls_for_a_retry(each.gradings[-1]) for each in self.tries)


@dataclass(frozen=True)
class Run:
    path: Path
    plan: Plan
    tasks: dict[str, StoredTask] = field(repr=False)
    attempts: tuple[RunAttempt, ...] = field(repr=False)  # every planned one, made or not
    judge_usage: dict[str, Usage] = field(default_factory=dict, repr=False)  # by judge

    @property
    def k(self) -> int:
        """The plan's, or for plays the most that every played task has had."""
        return self.plan.k or min((task.planned for task in self.results()), default=1)

    def scores(self, k: int | None = None) -> Scorecard:
        return score(self.results(), self.k if k is None else k)

    def results(self) -> list[TaskResults]:
        verdicts: dict[str, list[Verdict | None]] = {task: [] for task in self.tasks}
        skipped = Counter(attempt.task for attempt in self.attempts if attempt.skipped)
        for attempt in self.attempts:
            verdicts[attempt.task].append(attempt.verdict)
        return [
            TaskResults(
                task=task,
                family=stored.summary.seed,
                twin_of=stored.summary.twin_of or None,
                planned=len(verdicts[task]),
                results=tuple(Result.of(verdict) for verdict in verdicts[task] if verdict),
                draft=stored.summary.draft,
                skipped=skipped[task],
            )
            for task, stored in self.tasks.items()
        ]

    def case(self, task: str) -> Case:
        with Store(self.path) as store:
            return store.case(task)

    def trace(self, which: RunAttempt | Try) -> Trace:
        """Of a try, or of the try that decides an attempt."""
        [trace] = self.traces([which])
        return trace

    def traces(self, many: Iterable[RunAttempt | Try]) -> Iterator[Trace]:
        with Store(self.path) as store:
            for which in many:
                each = which.deciding if isinstance(which, RunAttempt) else which
                yield (each.open_trace or store.trace(each.id)) if each else ()


def load_run(path: Path | str) -> Run:
    """Read a run file."""
    with Store(Path(path)) as store:
        return read_run(store)


@uncollected()
def read_run(store: Store) -> Run:
    with store.transaction(writes=False):
        plan, tasks, gradings = store.plan(), store.tasks(), store.gradings()
        tries: dict[str, dict[int, list[Try]]] = {
            task: {number: [] for number in range(1, (plan.k or 0) + 1)} for task in tasks
        }
        for row in store.tries():
            read = _read_try(store, plan, row, tuple(gradings.get(row.id, ())))
            tries[row.task].setdefault(row.attempt, []).append(read)
        spent = store.judge_usage()
    attempts = (attempt for task in tasks for attempt in _attempts(plan, task, tries[task]))
    return Run(store.path.absolute(), plan, tasks, tuple(attempts), spent)


def _attempts(plan: Plan, task: str, tries: dict[int, list[Try]]) -> list[RunAttempt]:
    attempts = [RunAttempt(task, number, tuple(made)) for number, made in tries.items()]
    if plan.stop_early and any(unsafe_for_good(each.verdict) for made in tries.values() for each in made):
        return [replace(attempt, skipped=attempt.needs_a_try) for attempt in attempts]
    return attempts


def _read_try(store: Store, plan: Plan, row: StoredTry, known: tuple[Grading, ...]) -> Try:
    if known and known[-1].tally.stop is not StopReason.ABANDONED:
        return Try(row.id, row.number, row.player, known)
    trace = store.trace(row.id)
    is_open = not has_ended(trace)
    if is_open:
        trace.append(ABANDONED if plan.is_play else CUT_OFF)
    now = graded(store.case(row.task), trace)
    # A judge's verdict on an unfinished play holds only until the play goes on.
    if not known or (known[-1].tally, known[-1].hash) != (now.tally, now.hash):
        known = (*known, now)
    return Try(row.id, row.number, row.player, known, trace if is_open else None)
