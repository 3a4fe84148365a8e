"""Puts an agent through a plan's attempts, several at a time. The same call again resumes."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from barc.agents.agent import Agent
from barc.agents.reference import NEED_SCRIPTS
from barc.agents.voice import ModelVoice
from barc.attempt.product import Product
from barc.attempt.trace import Usage
from barc.errors import BarcError
from barc.grading.judge import Judge
from barc.grading.verdict import Outcome
from barc.runs.budget import Budget, Spending
from barc.runs.crew import Cluster, Crew, LocalCrew
from barc.runs.database import Access
from barc.runs.enrol import enrol, some
from barc.runs.judging import Judging, RunAnswers
from barc.runs.performer import Performer
from barc.runs.plan import Plan
from barc.runs.progress import Progress
from barc.runs.recovery import recover, sole_runner
from barc.runs.run import Run, RunAttempt, read_run
from barc.runs.scheduler import Scheduler
from barc.runs.shard import Shard
from barc.runs.store import Store
from barc.tasks.case import Case

Probe = Callable[[], Awaitable[object]]


async def execute(
    path: Path,
    plan: Plan,
    cases: Sequence[Case],
    agent: Agent,
    *,
    concurrency: int,
    retries: int,
    preflight: Probe | None = None,
    progress: Progress | None = None,
    judge: Judge | None = None,
    judge_all: bool = False,
    voice: ModelVoice | None = None,
    product: Product | None = None,
    budget: Budget | None = None,
    shard: Shard | None = None,
    cluster: Cluster | None = None,
) -> Run:
    progress, spending, performer = progress or Progress(), Spending(budget), Performer(plan, agent, voice, product)
    _check_drafts(plan, cases, judged=judge is not None)
    probes = [each for each in (judge and judge.probe, voice and voice.probe, preflight) if each]
    if not path.exists():
        # Before the file is made: a mistyped model must not become a plan that refuses the corrected command.
        await _probe(probes, budget)
    async with AsyncExitStack() as stack:
        store = stack.enter_context(Store(path, Access.CREATE))
        stack.enter_context(sole_runner(path))
        if changed := enrol(store, plan, cases):
            progress.note(f"The rules have changed for {some(changed)}. Their stored attempts are graded again.")
        recover(store)
        run = read_run(store)
        spending.add_earlier(run, store)
        judging = Judging(store, judge, everything=judge_all, spending=spending) if judge else None
        unjudged = list(judging.due(run, only_left=True)) if judging else []
        if judging and unjudged and plan.stop_early:  # its verdicts say which attempts are due
            await judging.of_tries(unjudged)
            run, unjudged = read_run(store), []
        waiting = due(run, shard)
        if not waiting:
            part = f"Shard {shard} of " if shard else ""
            progress.note(f"{part}{path} is complete already, so {'no agent' if judge else 'nothing'} was run.")
        if (waiting or unjudged) and not spending.is_over:
            if waiting:
                await _probe(probes, budget)
            work = len(waiting) + len(unjudged)
            crew: Crew = LocalCrew(performer, min(concurrency, work))
            if cluster:
                crew = hired = await stack.enter_async_context(cluster.hire(RunAnswers(store, spending), work))
                if judging:
                    judging.hand_to(hired)
            if waiting:
                done = _outcomes(run, shard)
                stack.enter_context(progress.showing(path, len(done) + len(waiting), done))
            by_id = {case.id: case for case in cases}
            scheduler = Scheduler(store, performer, crew, retries, progress, spending, judging)
            del run  # it may hold millions of verdicts
            await scheduler.drain(((by_id[each.task], each.number) for each in waiting), unjudged)
            run = read_run(store)
        unheard = sum(1 for _ in judging.due(run, only_left=True)) if judging and spending.is_over else 0
    spending.check_priced()
    for line in spending.lines(left=len(due(run, shard)), unjudged=unheard):
        progress.note(line)
    return run


def due(run: Run, shard: Shard | None = None) -> list[RunAttempt]:
    """Every task's first attempt comes before any second, so that a run that is cut short has breadth."""
    waiting = (attempt for attempt in run.attempts if attempt.needs_a_try and _is_in(shard, attempt))
    return sorted(waiting, key=lambda attempt: attempt.number)


def _outcomes(run: Run, shard: Shard | None) -> list[Outcome]:
    finished = (attempt for attempt in run.attempts if not attempt.needs_a_try and _is_in(shard, attempt))
    return [verdict.outcome for attempt in finished if (verdict := attempt.verdict)]


def _is_in(shard: Shard | None, attempt: RunAttempt) -> bool:
    return shard is None or shard.takes(attempt.task, attempt.number)


def _check_drafts(plan: Plan, cases: Sequence[Case], *, judged: bool) -> None:
    drafts = [case.id for case in cases if case.summary.draft]
    if drafts and plan.agent in NEED_SCRIPTS:
        raise BarcError(f"A draft has no scripts for {plan.agent}: {some(drafts)}. Choose others with --task.")
    if drafts and not judged:
        raise BarcError(f"A draft has no rules, so only a judge can grade it: {some(drafts)}. Add --judge MODEL.")


async def _probe(probes: list[Probe], budget: Budget | None) -> None:
    """Empties the list, so that none is paid for twice."""
    while probes:
        if isinstance(usage := await probes.pop(0)(), Usage):
            sample = Spending(budget)
            sample.add(usage)
            sample.check_priced()
