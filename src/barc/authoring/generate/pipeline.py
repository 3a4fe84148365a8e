"""The order of the steps."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from barc.authoring.generate.asking import Asker, Say
from barc.authoring.generate.inspection import Inspection, as_finding, inspect_ledger, inspect_world
from barc.authoring.generate.journal import Journal, open_journal
from barc.authoring.generate.manuscript import read_files, write_text
from barc.authoring.generate.order import Order
from barc.authoring.generate.steps import Steps
from barc.authoring.generate.wording import render
from barc.checks.sizes import Sizes
from barc.errors import BarcError
from barc.models.client import connect
from barc.models.spec import ModelSpec
from barc.world.source.problems import Problem
from barc.world.source.source import LEDGER

FINAL_LOOK = "final-look.md"
PASSES = 5  # the checker reports in layers: YAML, then keys, then references, then sense


@dataclass(frozen=True)
class Generated:
    sizes: Sizes | None  # None if the world does not build
    problems: list[Problem]
    shortfalls: list[str]
    spent: str


def generate_world(
    order: Order, folder: Path, writer: ModelSpec, reviewer: ModelSpec, *, concurrency: int, say: Say
) -> Generated:
    """Writes the world in `folder`, or goes on from where it was stopped."""

    def on_wait(seconds: float, reason: str) -> None:
        say(f"Waiting {seconds:.0f} s: {reason}" if seconds else reason)

    async def work() -> Generated:
        async with AsyncExitStack() as stack:
            writing, reviewing = (connect(spec, on_wait=on_wait) for spec in (writer, reviewer))
            stack.push_async_callback(writing.aclose)
            stack.push_async_callback(reviewing.aclose)
            journal = stack.enter_context(open_journal(folder, order))
            if journal.replies:
                say(f"Resuming ({journal.spent()})")
            steps = Steps(order, journal, Asker(journal, writing, reviewing, concurrency, say), say)
            await _Pipeline(order, folder, steps).run()
            return _conclude(order, journal)

    return asyncio.run(work())


@dataclass(frozen=True)
class _Pipeline:
    order: Order
    folder: Path
    steps: Steps

    async def run(self) -> None:
        await self.steps.ledger("ledger")
        if not self.steps.done("plan"):
            await self._sound_ledger("ledger")
        await self._add_records("plan", self._ledger().sizes)
        for number in range(1, self.order.rounds + 1):
            name = f"round {number}"
            if not self.steps.done(f"{name} review"):
                await self._top_up(f"{name} top-up")
            review = await self.steps.review(f"{name} review")
            if review.found:
                await self.steps.repair(f"{name} repair", review.found)
                if not self.steps.done(f"round {number + 1} review"):
                    await self._mend(name, self._problems)

    async def _add_records(self, name: str, sizes: Sizes | None, shortfalls: Sequence[str] = ()) -> None:
        plan = await self.steps.plan(name, sizes, shortfalls)
        if not any((self.folder / file).exists() for file in plan):
            await self._sound_ledger(f"{name} ledger")
        await self.steps.write(f"{name} foundation", plan, foundation=True)
        await self.steps.write(f"{name} batches", plan, foundation=False)
        await self._mend(f"{name} records", self._problems)

    async def _top_up(self, name: str) -> None:
        sizes = inspect_world(self.folder).sizes
        shortfalls = self.order.shortfalls(sizes) if sizes else []
        if shortfalls or self.steps.done(name):
            await self._add_records(name, sizes, shortfalls)

    async def _sound_ledger(self, name: str) -> None:
        """No records are paid for on a ledger that is broken."""

        def problems() -> list[Problem]:
            return self._ledger().problems

        await self._mend(name, problems)
        if left := problems():
            raise BarcError("\n".join([*map(str, left), "Mend the ledger by hand. Then the same command resumes."]))

    async def _mend(self, name: str, find: Callable[[], list[Problem]]) -> None:
        """Check and repair, until the checker is content or the model has no more edits."""
        for number in range(1, PASSES + 1):
            step = self.steps.done(check := f"{name} check {number}")
            if step is None:
                files = read_files(self.folder)
                step = await self.steps.repair(check, [as_finding(each, self.folder, files) for each in find()])
            if not step.edits:
                return

    def _ledger(self) -> Inspection:
        return inspect_ledger(read_files(self.folder).get(LEDGER, ""), self.folder / LEDGER)

    def _problems(self) -> list[Problem]:
        return inspect_world(self.folder).problems


def _conclude(order: Order, journal: Journal) -> Generated:
    found = inspect_world(journal.folder)
    result = Generated(
        found.sizes, found.problems, order.shortfalls(found.sizes) if found.sizes else [], journal.spent()
    )
    files, steps = read_files(journal.folder), journal.state.steps
    text = render(
        "final-look.md",
        result=result,
        problems=[as_finding(problem, journal.folder, files) for problem in found.problems],
        left=list(dict.fromkeys(each for name, step in steps.items() if " check " not in name for each in step.left)),
        unreviewed=steps.get(f"round {order.rounds} repair"),
        steps={name: step for name, step in steps.items() if step.found or step.read},
        requests=Counter((reply.stage, reply.model) for reply in journal.replies),
    )
    write_text(journal.folder, FINAL_LOOK, f"{text}\n")
    return result
