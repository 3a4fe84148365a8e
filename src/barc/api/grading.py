"""`barc.grade` and `barc.judge_check`."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from barc.api.arguments import Model, Suites, at_least, judge_spec_of, listed, opened_judge, progress_of, suite_of
from barc.api.blocking import to_completion
from barc.grading.judge import AnswerFile, open_judge
from barc.runs.database import Access
from barc.runs.grade import Change, regrade
from barc.runs.judging import Judging
from barc.runs.run import Run, load_run
from barc.runs.store import Store
from barc.tasks.cache import cache_folder

if TYPE_CHECKING:
    from barc.checks.accuracy import JudgeCheck


def grade(
    run: Run | str | Path,
    *,
    suite: Suites = (),
    judge: Model = None,
    judge_base_url: str | None = None,
    judge_all: bool = False,
    audiences: bool = True,
    concurrency: int = 8,
    progress: bool = True,
) -> Run:
    """Grade a run's traces again, as `barc grade` does. Earlier verdicts are kept, and no agent is run."""
    at_least(1, concurrency=concurrency)
    spec = judge_spec_of(judge, judge_base_url, judge_all, audiences)
    path, told = run.path if isinstance(run, Run) else Path(run), progress_of(progress)

    async def go() -> tuple[int, list[Change]]:
        async with opened_judge(spec, told, audiences, concurrency) as judging:
            done = regrade(path, suite_of(suite).select() if suite else None)
            if judging is None:
                return done.tries, [*done.changes]
            with Store(path, Access.WRITE) as store:
                return done.tries, [*done.changes, *await Judging(store, judging, everything=judge_all).of_run()]

    tries, changes = to_completion(go)
    for change in changes:
        told.note(str(change))
    told.note(f"Tries graded: {tries}. Changed: {len({change.which for change in changes})}.")
    return load_run(path)


def judge_check(
    judge: Model = None,
    *,
    judge_base_url: str | None = None,
    suite: Suites = (),
    tasks: str | Sequence[str] = (),
    held_out: bool = False,
    out: str | Path | None = None,
    audiences: bool = True,
    concurrency: int = 8,
    progress: bool = True,
) -> "JudgeCheck":
    """How often the rules and a judge are right on the tasks' trajectories, as `barc judge-check` gives it."""
    from barc.checks.accuracy import judge_trials, replay_trials, summarise

    at_least(1, concurrency=concurrency)
    spec = judge_spec_of(judge, judge_base_url, False, audiences)
    trials = replay_trials(suite_of(suite), listed(tasks), held_out=held_out)
    if spec is None:
        return summarise(trials)
    told = progress_of(progress)
    name = hashlib.sha256(spec.name.encode(errors="replace")).hexdigest()[:16]
    answers = AnswerFile(Path(out) if out else cache_folder().parent / "judges" / f"{name}.jsonl")
    told.note(f"Judging {len(trials)} trajectories. The answers are kept in {answers.path}.")

    async def go() -> None:
        async with open_judge(spec, told.note, audiences=audiences, concurrency=concurrency) as judging:
            judging.keep_in(answers)
            await judge_trials(trials, judging)

    to_completion(go)
    return summarise(trials, spec.name, answers)
