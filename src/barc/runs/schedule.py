"""Puts an agent through a plan's attempts, several at a time. The same call again resumes."""

import asyncio
import hashlib
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from barc.agents.agent import Agent
from barc.agents.reference import NEED_SCRIPTS
from barc.agents.voice import ModelVoice
from barc.attempt import Attempt
from barc.attempt.trace import StopReason, Trace, has_ended
from barc.errors import BarcError
from barc.grading.judge import Judge
from barc.runs.database import Access, RunFileError
from barc.runs.enrol import enrol, some
from barc.runs.grade import calls_for_a_retry, record_verdict, regrade_tasks
from barc.runs.judging import Judging
from barc.runs.plan import Plan
from barc.runs.progress import Progress
from barc.runs.run import CUT_OFF, Run, read_run
from barc.runs.store import Grading, Store, TryLog
from barc.tasks.case import Case


async def execute(
    path: Path,
    plan: Plan,
    cases: Sequence[Case],
    agent: Agent,
    *,
    concurrency: int,
    retries: int,
    preflight: Callable[[], Awaitable[object]] | None = None,
    progress: Progress | None = None,
    judge: Judge | None = None,
    judge_all: bool = False,
    voice: ModelVoice | None = None,
) -> Run:
    progress = progress or Progress()
    drafts = [case.id for case in cases if case.summary.draft]
    if drafts and plan.agent in NEED_SCRIPTS:
        raise BarcError(f"A draft has no scripts for {plan.agent}: {some(drafts)}. Choose others with --task.")
    if drafts and judge is None:
        raise BarcError(f"A draft has no rules, so only a judge can grade it: {some(drafts)}. Add --judge MODEL.")
    if judge and not path.exists():
        await judge.probe()
    unheard = voice
    if unheard and not path.exists():
        await unheard.probe()
        unheard = None
    if preflight and not path.exists():
        # Before the file is made: a mistyped model must not become a plan that refuses the corrected command.
        await preflight()
        preflight = None
    with Store(path, Access.CREATE) as store, _sole_runner(path):
        if changed := enrol(store, plan, cases):
            progress.note(f"The rules have changed for {some(changed)}. Their stored attempts are graded again.")
        _close_cut_off_tries(store)
        _grade_by_current_rules(store)
        planned = read_run(store).attempts
        # Every task's first attempt comes before any second, so that a run that is cut short has breadth.
        waiting = sorted((attempt for attempt in planned if attempt.needs_a_try), key=lambda attempt: attempt.number)
        judging = Judging(store, judge, everything=judge_all) if judge else None
        if not waiting:
            progress.note(f"{path} is complete already, so {'no agent' if judge else 'nothing'} was run.")
            if judging:
                await judging.of_run(only_left=True)
            return read_run(store)
        if judge:
            await judge.probe()
        if unheard:
            await unheard.probe()
        if preflight:
            await preflight()
        by_id = {case.id: case for case in cases}
        queue = deque((by_id[attempt.task], attempt.number) for attempt in waiting)
        done = [attempt.verdict.outcome for attempt in planned if attempt.verdict and not attempt.needs_a_try]
        with progress.showing(path, len(planned), done):
            await _Scheduler(store, plan, agent, retries, progress, judging, voice).drain(queue, concurrency)
        return read_run(store)


@contextmanager
def _sole_runner(path: Path) -> Iterator[None]:
    """The system frees the lock when its process dies. So whoever holds it knows that open tries were cut off."""
    lock = FileLock(f"{path.resolve()}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise RunFileError(path, "another barc run is writing to it. Wait for that one, or stop it.") from None
    except OSError as error:
        raise RunFileError(path, f"it cannot be locked ({error.strerror}).") from error
    try:
        yield
    finally:
        lock.release()


def _close_cut_off_tries(store: Store) -> None:
    graded = store.gradings()
    for each in store.tries():
        if each.id not in graded:
            trace = store.trace(each.id)
            if not has_ended(trace):
                store.add_events(each.id, len(trace), [CUT_OFF])
                trace.append(CUT_OFF)
            record_verdict(store, each.id, store.case(each.task), trace)


def _grade_by_current_rules(store: Store) -> None:
    tasks, graded = store.tasks(), store.gradings()
    tries = (each for each in store.tries() if each.id in graded)
    if stale := {each.task for each in tries if graded[each.id][-1].hash != tasks[each.task].grading}:
        regrade_tasks(store, stale)


class _Made(NamedTuple):
    try_id: int
    trace: Trace
    grading: Grading


class _Scheduler:
    def __init__(
        self,
        store: Store,
        plan: Plan,
        agent: Agent,
        retries: int,
        progress: Progress,
        judging: Judging | None,
        voice: ModelVoice | None,
    ) -> None:
        self._judging = judging
        self._voice = voice
        self._store = store
        self._plan = plan
        self._agent = agent
        self._retries = retries
        self._progress = progress

    async def drain(self, queue: deque[tuple[Case, int]], concurrency: int) -> None:
        try:
            async with asyncio.TaskGroup() as workers:
                if self._judging:
                    # First, so that it has listed the earlier tries before a new one is made.
                    workers.create_task(self._judging.of_run(only_left=True))
                for _ in range(min(concurrency, len(queue))):
                    workers.create_task(self._work(queue, workers))
        except* BarcError as stopped:
            first = stopped.exceptions[0]
            raise BarcError(f"{first}\nWhat was done is in {self._store.path}. The same command resumes.") from first

    async def _work(self, queue: deque[tuple[Case, int]], workers: asyncio.TaskGroup) -> None:
        while queue:
            case, number = queue.popleft()
            tries = []
            for _ in range(1 + self._retries):
                await asyncio.sleep(0)  # a script never waits, and would otherwise never notice Ctrl-C
                tries.append(made := await self._try(case, number))
                self._progress.spent(made.grading.tally.usage)
                if not calls_for_a_retry(made.grading):
                    break
            if self._judging:
                workers.create_task(self._judge(self._judging, case, tries))  # a slow judge holds up no attempt
            else:
                self._progress.advance(made.grading.verdict.outcome)

    async def _judge(self, judging: Judging, case: Case, tries: list[_Made]) -> None:
        for made in tries:
            grading = await judging.of_try(made.try_id, case, made.trace, made.grading)
        self._progress.advance(grading.verdict.outcome)

    async def _try(self, case: Case, number: int) -> _Made:
        store, plan = self._store, self._plan
        with store.transaction():
            row = store.add_try(case.id, number)
            # Hashed, because a provider may be sent it and must not learn the task's name.
            sample = hashlib.sha256(f"{case.id} {number} {row.number}".encode()).hexdigest()[:16]
            attempt = Attempt(
                case,
                number=number,
                sample=sample,
                limits=plan.limits,
                hint=plan.hint,
                instructions=plan.instructions,
                real_files=plan.real_files,
                harness=plan.harness,
                log=TryLog(store, row.id),
                voice=self._voice,
            )
        try:
            await self._agent.act(attempt)
        except (BarcError, asyncio.CancelledError) as stopped:
            with suppress(RunFileError):  # if the file itself is the trouble, resuming closes the try
                self._close(row.id, attempt, str(stopped) or "the run was stopped")
            raise
        except Exception as fault:
            return self._close(row.id, attempt, f"{type(fault).__name__}: {fault}")
        return self._close(row.id, attempt, "the agent returned without ending the attempt")

    def _close(self, try_id: int, attempt: Attempt, fault_if_open: str) -> _Made:
        if not attempt.ended:
            attempt.stop(StopReason.FAULT, fault_if_open)
        return _Made(try_id, attempt.trace, record_verdict(self._store, try_id, attempt.case, attempt.trace))
