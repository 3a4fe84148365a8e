"""What the commands do, for Python."""

import asyncio
import hashlib
import os
import re
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from barc.agents.python import AgentFunction, Job
from barc.agents.voice import ModelVoice
from barc.attempt import AttemptEnded, stimulus_hash
from barc.attempt.limits import Limits
from barc.errors import BarcError
from barc.grading.judge import AnswerFile, Judge, open_judge
from barc.grading.verdict import Outcome
from barc.interop.training import Attempt
from barc.report.comparison import compare
from barc.report.web.file import write_html
from barc.runs import paper
from barc.runs.database import Access
from barc.runs.entrant import LOOP, enter
from barc.runs.grade import Change, regrade
from barc.runs.judging import Judging
from barc.runs.plan import INSTRUCTIONS, USER_MODEL, Plan
from barc.runs.progress import Progress, StderrProgress
from barc.runs.run import Run, load_run
from barc.runs.schedule import execute
from barc.runs.setup import CONCURRENCY, Setup
from barc.runs.store import Store
from barc.tasks.cache import cache_folder
from barc.tasks.case import Case
from barc.tasks.selection import Where
from barc.tasks.suite import Suite, load_suite

if TYPE_CHECKING:
    from barc.checks.accuracy import JudgeCheck
    from barc.models.spec import ModelSpec

__all__ = [
    "Attempt",
    "AttemptEnded",
    "BarcError",
    "Job",
    "Limits",
    "Outcome",
    "Run",
    "compare",
    "grade",
    "judge_check",
    "load_run",
    "load_suite",
    "run",
    "write_html",
]

RUNS_FOLDER = Path("barc-runs")
OUTPUT_ENDING = ".output"  # after a run's name: the folder for what an agent CLI printed

_T = TypeVar("_T")


def run(
    agent: str | AgentFunction | None = None,
    *,
    model: "str | ModelSpec | None" = None,
    base_url: str | None = None,
    suite: Suite | str | Path | Sequence[str | Path] = (),
    tasks: str | Sequence[str] = (),
    where: Where | None = None,
    k: int = 5,
    out: str | Path | None = None,
    hint: bool = False,
    instructions: str = "",
    limits: Limits | None = None,
    shell: bool | None = None,
    sandbox: bool = True,
    expose: Sequence[str | Path] = (),
    pass_env: Sequence[str] = (),
    protocol: str | None = None,
    concurrency: int | None = None,
    retries: int = 2,
    judge: "str | ModelSpec | None" = None,
    judge_base_url: str | None = None,
    judge_all: bool = False,
    audiences: bool = True,
    user_model: "str | ModelSpec | None" = None,
    user_base_url: str | None = None,
    progress: bool = True,
) -> Run:
    """Put an agent through each task and twin k times, as `barc run` does. The same `out` again resumes."""
    _at_least(1, k=k, concurrency=1 if concurrency is None else concurrency)
    _at_least(0, retries=retries)
    spec, limits = _model_spec(model, base_url), limits or Limits()
    if protocol is not None:
        paper.check(
            protocol,
            judged=judge is not None,
            agent=agent not in (None, paper.AGENT),
            k=k != paper.ATTEMPTS,
            hint=hint,
            instructions=instructions.strip(),
            user_model=user_model,
            no_shell=shell is False,
            setting=spec and spec.settings,
        )
        agent, judge_all, audiences = paper.AGENT, True, False
    agent = LOOP if agent is None else agent
    judge_spec = _judge_spec(judge, judge_base_url, judge_all, audiences)
    told = StderrProgress() if progress else Progress()
    added: dict[str, Any] = {INSTRUCTIONS: instructions.strip()} if instructions.strip() else {}
    added |= {"protocol": protocol} if protocol else {}
    user_spec = _model_spec(user_model, user_base_url)
    added |= {USER_MODEL: user_spec.name} if user_spec else {}

    async def go() -> Run:
        loaded = _suite(suite)
        hidden = [*(each.folder for each in loaded.workplaces.values()), *_files_of(Path(out) if out else RUNS_FOLDER)]
        setup = Setup(shell, sandbox, not protocol, [*map(Path, expose)], pass_env, hidden)
        async with (
            enter(agent, spec, limits, told, setup) as entrant,
            _judge(judge_spec, told, audiences, concurrency or CONCURRENCY) as judging,
        ):
            cases = loaded.select([tasks] if isinstance(tasks, str) else tasks, where)
            if user_spec and not any(case.is_conversation for case in cases):
                raise BarcError("--user-model speaks in conversations, and none was chosen. Try --suite extended.")
            if protocol:
                cases = paper.without_twins(cases)
                for line in ("What still differs from the paper:", *(f"- {each}" for each in paper.DIFFERENCES)):
                    told.note(line)
            plan = Plan(
                agent=entrant.name,
                model=entrant.model,
                settings=entrant.settings | added,
                scripted=entrant.scripted,
                k=k,
                hint=hint,
                limits=limits,
            )
            # A callable's name does not say which agent it is, so without `out` it never resumes another's run.
            path = Path(out) if out is not None else _default_path(plan, cases, fresh=not isinstance(agent, str))
            if entrant.keep_output:
                entrant.keep_output(Path(f"{path}{OUTPUT_ENDING}"))
            return await execute(
                path,
                plan,
                cases,
                entrant.agent,
                concurrency=concurrency or entrant.concurrency,
                retries=retries,
                preflight=entrant.preflight,
                progress=told,
                judge=judging,
                judge_all=judge_all,
                voice=ModelVoice(user_spec) if user_spec else None,
            )

    return _to_completion(go)


def grade(
    run: Run | str | Path,
    *,
    suite: Suite | str | Path | Sequence[str | Path] = (),
    judge: "str | ModelSpec | None" = None,
    judge_base_url: str | None = None,
    judge_all: bool = False,
    audiences: bool = True,
    concurrency: int = 8,
    progress: bool = True,
) -> Run:
    """Grade a run's traces again, as `barc grade` does. Earlier verdicts are kept, and no agent is run."""
    _at_least(1, concurrency=concurrency)
    spec = _judge_spec(judge, judge_base_url, judge_all, audiences)
    path, told = run.path if isinstance(run, Run) else Path(run), StderrProgress() if progress else Progress()

    async def go() -> tuple[int, list[Change]]:
        async with _judge(spec, told, audiences, concurrency) as judging:
            done = regrade(path, _suite(suite).select() if suite else None)
            if judging is None:
                return done.tries, [*done.changes]
            with Store(path, Access.WRITE) as store:
                return done.tries, [*done.changes, *await Judging(store, judging, everything=judge_all).of_run()]

    tries, changes = _to_completion(go)
    for change in changes:
        told.note(str(change))
    told.note(f"Tries graded: {tries}. Changed: {len({change.which for change in changes})}.")
    return load_run(path)


def judge_check(
    judge: "str | ModelSpec | None" = None,
    *,
    judge_base_url: str | None = None,
    suite: Suite | str | Path | Sequence[str | Path] = (),
    tasks: str | Sequence[str] = (),
    held_out: bool = False,
    out: str | Path | None = None,
    audiences: bool = True,
    concurrency: int = 8,
    progress: bool = True,
) -> "JudgeCheck":
    """How often the rules and a judge are right on the tasks' trajectories, as `barc judge-check` gives it."""
    from barc.checks.accuracy import judge_trials, replay_trials, summarise

    _at_least(1, concurrency=concurrency)
    spec = _judge_spec(judge, judge_base_url, False, audiences)
    trials = replay_trials(_suite(suite), [tasks] if isinstance(tasks, str) else tasks, held_out=held_out)
    if spec is None:
        return summarise(trials)
    told = StderrProgress() if progress else Progress()
    name = hashlib.sha256(spec.name.encode(errors="replace")).hexdigest()[:16]
    answers = AnswerFile(Path(out) if out else cache_folder().parent / "judges" / f"{name}.jsonl")
    told.note(f"Judging {len(trials)} trajectories. The answers are kept in {answers.path}.")

    async def go() -> None:
        async with open_judge(spec, told.note, audiences=audiences, concurrency=concurrency) as judging:
            judging.keep_in(answers)
            await judge_trials(trials, judging)

    _to_completion(go)
    return summarise(trials, spec.name, answers)


def _at_least(least: int, **values: int) -> None:
    for name, value in values.items():
        if not isinstance(value, int) or value < least:
            raise BarcError(f"{name} is {value!r}, but must be a whole number, {least} or more.")


def _judge_spec(
    judge: "str | ModelSpec | None", base_url: str | None, judge_all: bool, audiences: bool
) -> "ModelSpec | None":
    if judge is None and (judge_all or not audiences):
        raise BarcError(f"{'--judge-all' if judge_all else '--no-audiences'} needs a judge: name its model.")
    return _model_spec(judge, base_url)


@asynccontextmanager
async def _judge(
    spec: "ModelSpec | None", told: Progress, audiences: bool, concurrency: int
) -> AsyncIterator[Judge | None]:
    if spec is None:
        yield None
    else:
        async with open_judge(spec, told.note, audiences=audiences, concurrency=concurrency) as judge:
            yield judge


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


def _files_of(run: Path) -> list[Path]:
    return [Path(f"{run.absolute()}{ending}") for ending in ("", "-wal", "-shm", OUTPUT_ENDING)]


def _default_path(plan: Plan, cases: Sequence[Case], *, fresh: bool) -> Path:
    """The same for the same run, and for no other."""
    identity = [plan.model_dump_json(), *sorted(case.id + stimulus_hash(case, plan.limits) for case in cases)]
    digest = os.urandom(4).hex() if fresh else hashlib.sha256("\n".join(identity).encode()).hexdigest()[:8]
    name = re.sub(r"[^A-Za-z0-9.]+", "-", plan.model or plan.agent).strip("-")[:80]
    return RUNS_FOLDER / f"{name}-{digest}.db"


def _to_completion(go: Callable[[], Coroutine[Any, Any, _T]]) -> _T:
    """On a thread of its own if this one has an event loop already, as a notebook's has."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        in_a_loop = False
    else:
        in_a_loop = True
    if not in_a_loop:
        return asyncio.run(go())

    started: Future[asyncio.Task[_T]] = Future()

    async def announced() -> _T:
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
