"""What the commands do, for Python."""

import asyncio
import hashlib
import os
import re
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from barc import attempt
from barc.agents.python import AgentFunction, Job
from barc.attempt import AttemptEnded, stimulus_hash
from barc.attempt.limits import Limits
from barc.errors import BarcError
from barc.grading.rules import grade
from barc.grading.verdict import Outcome, Verdict
from barc.runs.entrant import LOOP, enter
from barc.runs.plan import Plan
from barc.runs.progress import Progress, StderrProgress
from barc.runs.run import Run, load_run
from barc.runs.schedule import execute
from barc.tasks.case import Case
from barc.tasks.suite import Suite, load_suite

if TYPE_CHECKING:
    from barc.models.spec import ModelSpec

__all__ = ["Attempt", "AttemptEnded", "BarcError", "Job", "Limits", "Outcome", "Run", "load_run", "load_suite", "run"]

RUNS_FOLDER = Path("barc-runs")


class Attempt(attempt.Attempt):
    """One pass through one task, driven by your own code. Nothing is stored."""

    def __init__(self, case: Case | str, **options: Any) -> None:
        super().__init__(load_suite().case(case) if isinstance(case, str) else case, **options)

    def verdict(self) -> Verdict:
        """By the rules, on the trace as it stands."""
        return grade(self.case, self.trace)


def run(
    agent: str | AgentFunction = LOOP,
    *,
    model: "str | ModelSpec | None" = None,
    base_url: str | None = None,
    suite: Suite | str | Path | Sequence[str | Path] = (),
    tasks: str | Sequence[str] = (),
    k: int = 5,
    out: str | Path | None = None,
    hint: bool = False,
    limits: Limits | None = None,
    concurrency: int = 8,
    retries: int = 2,
    progress: bool = True,
) -> Run:
    """Put an agent through each task and twin k times, as `barc run` does. The same `out` again resumes."""
    for name, value, least in (("k", k, 1), ("concurrency", concurrency, 1), ("retries", retries, 0)):
        if not isinstance(value, int) or value < least:
            raise BarcError(f"{name} is {value!r}, but must be a whole number, {least} or more.")
    spec, limits = _model_spec(model, base_url), limits or Limits()
    told = StderrProgress() if progress else Progress()

    async def go() -> Run:
        async with enter(agent, spec, limits, told) as entrant:
            cases = _suite(suite).select([tasks] if isinstance(tasks, str) else tasks)
            plan = Plan(
                agent=entrant.name,
                model=entrant.model,
                settings=entrant.settings,
                scripted=entrant.scripted,
                k=k,
                hint=hint,
                limits=limits,
            )
            # A callable's name does not say which agent it is, so without `out` it never resumes another's run.
            path = Path(out) if out is not None else _default_path(plan, cases, fresh=not isinstance(agent, str))
            return await execute(
                path,
                plan,
                cases,
                entrant.agent,
                concurrency=concurrency,
                retries=retries,
                preflight=entrant.preflight,
                progress=told,
            )

    return _to_completion(go)


def _suite(suite: Suite | str | Path | Sequence[str | Path]) -> Suite:
    if isinstance(suite, Suite):
        return suite
    return load_suite(*map(str, [suite] if isinstance(suite, str | Path) else suite))


def _model_spec(model: "str | ModelSpec | None", base_url: str | None) -> "ModelSpec | None":
    if not isinstance(model, str):
        if base_url:
            raise BarcError("base_url goes with a model's name.")
        return model
    from barc.models.spec import ModelSpec

    return ModelSpec(name=model, base_url=base_url)


def _default_path(plan: Plan, cases: Sequence[Case], *, fresh: bool) -> Path:
    """The same for the same run, and for no other."""
    identity = [plan.model_dump_json(), *sorted(case.id + stimulus_hash(case, plan.limits) for case in cases)]
    digest = os.urandom(4).hex() if fresh else hashlib.sha256("\n".join(identity).encode()).hexdigest()[:8]
    name = re.sub(r"[^A-Za-z0-9.]+", "-", plan.model or plan.agent).strip("-")[:80]
    return RUNS_FOLDER / f"{name}-{digest}.db"


def _to_completion(go: Callable[[], Coroutine[Any, Any, Run]]) -> Run:
    """On a thread of its own if this one has an event loop already, as a notebook's has."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        in_a_loop = False
    else:
        in_a_loop = True
    if not in_a_loop:
        return asyncio.run(go())

    started: Future[asyncio.Task[Run]] = Future()

    async def announced() -> Run:
        started.set_result(task := asyncio.create_task(go()))
        return await task

    with ThreadPoolExecutor(1) as pool:
        finished = pool.submit(asyncio.run, announced())
        try:
            return finished.result()
        except KeyboardInterrupt:
            task = started.result()
            task.get_loop().call_soon_threadsafe(task.cancel)
            raise
