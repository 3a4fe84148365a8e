"""Expands seeds side by side."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial

from barc.authoring.expand.conversation import Bench
from barc.authoring.expand.journal import Status, Variant, open_journal
from barc.authoring.expand.order import Order, Role
from barc.authoring.expand.planner import plan
from barc.authoring.expand.staging import Stage, staged
from barc.authoring.expand.variant import Candidate
from barc.authoring.generate.asking import Say, together
from barc.checks.task import task_problems
from barc.checks.world import world_problems
from barc.errors import BarcError
from barc.models.client import connect
from barc.tasks.suite import Suite
from barc.tasks.workplace import BUNDLED, Workplace
from barc.world.source.problems import Problems
from barc.world.value import Value


class Expansion(Value):
    seed: str
    variants: tuple[Variant, ...]
    spent: str


def expand(suite: Suite, seeds: Sequence[str], order: Order, say: Say) -> list[Expansion]:
    located = list(dict.fromkeys(map(suite.locate, seeds)))
    for workplace, name in located:
        _check_seed(workplace, name, order)
    return asyncio.run(_expand_all(located, order, say))


def _check_seed(workplace: Workplace, name: str, order: Order) -> None:
    """Before anything is paid for. A fault of the seed or its world would be in every variant."""
    folder, task = workplace.folder.resolve(), workplace.read_task(name)
    if folder.is_relative_to(BUNDLED.resolve()) and {"site-packages", "dist-packages"} & set(BUNDLED.parts):
        raise BarcError(f"{workplace.name} is part of the installed package. Copy {folder}, and give that as --suite.")
    if any(order.out.resolve().is_relative_to(folder / part) for part in ("tasks", "records")):
        raise BarcError(f"{order.out}: the work would be read as part of the world. Give another --out.")
    if task.is_draft:
        raise BarcError(f"{workplace.name}/{name} is a draft. A seed needs rules, scripts and a twin.")
    if task.seed:
        raise BarcError(f"{workplace.name}/{name} is itself generated. Expand its seed, {task.seed}.")
    if problems := [*task_problems(workplace, name)] or world_problems(workplace.built):
        raise Problems(problems)


async def _expand_all(seeds: Sequence[tuple[Workplace, str]], order: Order, say: Say) -> list[Expansion]:
    def on_wait(role: Role, seconds: float, reason: str) -> None:
        say(f"{role}: waiting {seconds:.1f} s: {reason}" if seconds else f"{role}: {reason}")

    slots = asyncio.Semaphore(order.concurrency)
    async with AsyncExitStack() as stack:
        clients, work = {}, []
        for role, spec in order.models.items():
            clients[role] = connect(spec, on_wait=partial(on_wait, role))
            stack.push_async_callback(clients[role].aclose)
        for workplace, name in seeds:
            journal = stack.enter_context(open_journal(order.out / workplace.name / name, workplace.folder))
            stage = stack.enter_context(staged(workplace, name, order.out))
            tell = partial(lambda seed, line: say(f"{seed}: {line}"), f"{workplace.name}/{name}")
            work.append((Bench(workplace, name, order, journal, clients, slots, tell), stage))
        return await together(_expand(bench, stage) for bench, stage in work)


async def _expand(bench: Bench, stage: Stage) -> Expansion:
    journal = bench.journal
    await plan(bench)
    waiting = [each for each in journal.state.variants.values() if each.status is Status.PLANNED]
    await together(_settle(bench, stage, variant) for variant in waiting)
    seed = f"{bench.workplace.name}/{bench.seed}"
    return Expansion(seed=seed, variants=tuple(journal.state.variants.values()), spent=journal.spent())


async def _settle(bench: Bench, stage: Stage, variant: Variant) -> None:
    try:
        await Candidate(bench, stage, variant).settle()
    except BarcError as error:
        bench.say(f"{variant.name}: stopped: {error}")  # now, as the other variants may go on for long
        raise
