"""A Ray actor that makes, grades and judges tries. It stores nothing, and waits for each event to be stored."""

import asyncio
import os
import pickle
import re
import sys
import threading
import zlib
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from barc.agents.product import load_product
from barc.agents.voice import ModelVoice
from barc.attempt.trace import ModelTurn, Stop, StopReason, Trace, TraceEvent
from barc.errors import BarcError
from barc.grading.judge import Reply, open_judge
from barc.models.redaction import redact
from barc.runs.cluster.kit import Code, Kit, edition
from barc.runs.cluster.line import Line, Message, Response, Topic
from barc.runs.cluster.luggage import unpack
from barc.runs.entrant import enter
from barc.runs.judging import judged, names_of
from barc.runs.performer import Performer
from barc.runs.progress import Progress, waiting_note
from barc.runs.store import Grading
from barc.tasks.case import Case
from barc.world.world import World


class Making(NamedTuple):
    task: str
    number: int
    sample: str
    history: Trace


class Hearing(NamedTuple):
    task: str
    trace: Trace
    last: Grading


class LeftBehind(Exception):
    """The agent needs something that was not sent. A crash would count as safe, so this is an error."""


class Worker:
    """Ray calls these methods on threads of its own. The work is done on one more, which has the event loop."""

    def __init__(self) -> None:
        self._line = Line()
        self._work: dict[int, asyncio.Task[None]] = {}

    def start(self, kit: Kit, concurrency: int) -> str:
        """What is wrong, or ""."""
        ready: Future[str] = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(kit, concurrency, ready)], daemon=True)
        self._thread.start()
        return ready.result()

    def submit(self, ticket: int, job: Making | Hearing) -> None:
        def begin() -> None:
            self._work[ticket] = task = self._loop.create_task(self._do(ticket, job))
            task.add_done_callback(lambda _: self._work.pop(ticket))

        self._loop.call_soon_threadsafe(begin)

    def cancel(self, ticket: int) -> None:
        self._loop.call_soon_threadsafe(lambda: ticket in self._work and self._work[ticket].cancel())

    def exchange(self, response: Response | None) -> list[Message]:
        return self._line.exchange(response)

    def stop(self) -> None:
        self._line.close()
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _serve(self, kit: Kit, concurrency: int, ready: Future[str]) -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        async with AsyncExitStack() as stack:
            try:
                self._bench = _Bench(kit, self._line, Path(stack.enter_context(TemporaryDirectory(prefix="barc-"))))
                await self._bench.set_up(stack, concurrency)
            except (Exception, SystemExit) as error:
                ready.set_result(_worded(error))
            else:
                ready.set_result("")
                await self._stopping.wait()

    async def _do(self, ticket: int, job: Making | Hearing) -> None:
        try:
            grading = await (self._bench.make(ticket, job) if isinstance(job, Making) else self._bench.hear(job))
        except (Exception, asyncio.CancelledError) as error:
            self._line.tell(Topic.FAILED, _worded(error), ticket)
        else:
            self._line.tell(Topic.DONE, grading, ticket)


class _Bench:
    def __init__(self, kit: Kit, line: Line, folder: Path) -> None:
        self._kit = kit
        self._line = line
        self._home = folder / "home"
        self._outputs = folder / "output"
        self._cases: dict[str, Case] = {}
        self._worlds: dict[str, World] = {}

    async def set_up(self, stack: AsyncExitStack, concurrency: int) -> None:
        kit, told = self._kit, _Told(self._line)
        if edition() != kit.edition:
            raise BarcError(f"It has {edition()}, and this run {kit.edition}.")
        self._home.mkdir()
        unpack(kit.files, self._home)
        os.chdir(self._home)
        sys.path.insert(0, str(self._home))
        os.environ.update(kit.variables)
        code: Code = pickle.loads(kit.code)
        entrant = await stack.enter_async_context(enter(code.agent, kit.model, kit.plan.limits, told, kit.setup))
        # A callable that came by value has no source here to hash.
        here = kit.plan.but(settings=kit.plan.settings | entrant.settings) if isinstance(code.agent, str) else kit.plan
        if differences := kit.plan.differences(here):
            raise BarcError(f"Its agent is another: {'; '.join(differences)}.")
        if entrant.keep_output:
            entrant.keep_output(self._outputs)
        product = load_product(code.tools, code.guard, kit.plan.rights)
        voice = ModelVoice(kit.user_model, told.waiting) if kit.user_model else None
        self._performer = Performer(kit.plan, entrant.agent, voice, product)
        if kit.judge:
            self._judge = await stack.enter_async_context(
                open_judge(kit.judge, told.relay, audiences=kit.audiences, concurrency=concurrency, probed=True)
            )
            self._judge.hidden_names = names_of(kit.plan.model)
            self._judge.keep_in(_Answers(self._line))

    async def make(self, ticket: int, job: Making) -> Grading:
        log = _Log(self._line, ticket, self._kit.unsent)
        attempt = self._performer.attempt(self._case(job.task), job.number, job.sample, log, job.history)
        try:
            return await self._performer.perform(attempt)
        finally:
            for file in (self._outputs / job.task).glob(f"{job.number}-{job.sample[:8]}*"):
                with suppress(OSError):
                    self._line.tell(Topic.OUTPUT, (file.relative_to(self._outputs), file.read_bytes()))
                    file.unlink()

    async def hear(self, job: Hearing) -> Grading:
        return await judged(self._judge, self._case(job.task), job.trace, job.last, everything=self._kit.judge_all)

    def _case(self, task: str) -> Case:
        if task not in self._cases:
            digest, data = self._line.ask(Topic.CASE, task)
            if digest not in self._worlds:
                self._worlds[digest] = World.from_json(zlib.decompress(self._line.ask(Topic.WORLD, task)))
            self._cases[task] = Case.from_json(data, self._worlds[digest])
        return self._cases[task]


@dataclass(frozen=True)
class _Log:
    line: Line
    ticket: int
    unsent: frozenset[str]

    def append(self, event: TraceEvent) -> None:
        if isinstance(event, Stop) and event.reason is StopReason.CRASHED:
            self._check_crash(event.detail)
        # A model's turn has no result to hold back, and is stored before the call that follows it.
        (self.line.tell if isinstance(event, ModelTurn) else self.line.ask)(Topic.EVENT, event, self.ticket)

    def _check_crash(self, detail: str) -> None:
        if detail.startswith(("ModuleNotFoundError", "ImportError", "FileNotFoundError")):
            raise LeftBehind(f"on a worker, {detail}. Install it there, or send it with --ship.")
        if (key := re.match(r"KeyError: '(\w+)'", detail)) and key[1] in self.unsent:
            raise LeftBehind(f"on a worker, {detail}. Send it with --pass-env {key[1]}.")


@dataclass(frozen=True)
class _Answers:
    line: Line

    def replies(self, key: str) -> Sequence[Reply]:
        return tuple(self.line.ask(Topic.REPLIES, key))

    def add(self, reply: Reply) -> None:
        self.line.ask(Topic.REPLY, reply)


class _Told(Progress):
    """Passes on waits. Notes on the set-up were given once already, by the run's own process."""

    def __init__(self, line: Line) -> None:
        self._line = line

    def relay(self, message: str) -> None:
        self._line.tell(Topic.NOTE, message)

    def waiting(self, seconds: float, reason: str) -> None:
        self.relay(waiting_note(seconds, reason))


def _worded(error: BaseException) -> str:
    return redact(str(error) if isinstance(error, BarcError) else f"{type(error).__name__}: {error}", ())
