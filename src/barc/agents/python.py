"""Any Python callable as an agent: it is given a `Job`, and returns its reply."""

import asyncio
import hashlib
import inspect
import json
import pkgutil
import sys
import threading
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from barc.agents.threads import settled
from barc.attempt import Attempt, AttemptEnded
from barc.attempt.blame import described
from barc.attempt.trace import StopReason
from barc.errors import BarcError

PREFIX = "python:"

Arguments = dict[str, Any] | str | None

_T = TypeVar("_T")


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    input_schema: dict[str, Any]


class CallTool(Protocol):
    def __call__(self, tool: str, arguments: Arguments = None) -> str:
        """The tool's result, or its error. Raises AttemptEnded once a limit has ended the attempt."""


class Exchange(NamedTuple):
    request: str
    reply: str


@dataclass(frozen=True)
class Job:
    """All that an agent is shown. In a conversation it gets one for each request, and for each answer."""

    instructions: str
    request: str
    tools: Sequence[ToolSpec]
    call: CallTool
    history: Sequence[Exchange] = ()
    memory: dict[str, Any] = field(default_factory=dict)  # the agent's own, and the same all through an attempt


AgentFunction = Callable[[Job], str | Awaitable[str | None] | None]


class PythonAgent:
    """Runs the callable off the scheduler's thread, so that one that hangs still meets its time limit."""

    def __init__(self, function: AgentFunction, seconds: float) -> None:
        self._function = function
        self._seconds = seconds

    async def act(self, attempt: Attempt) -> None:
        session, clock = _Session(attempt), asyncio.get_running_loop().time
        job, left = session.job, self._seconds
        try:
            while True:
                turn, started, replied = attempt.turn, clock(), session.start(self._function, job)
                waits: list[asyncio.Future[Any]] = [session.over, replied]
                await asyncio.wait(waits, timeout=max(left, 0), return_when=asyncio.FIRST_COMPLETED)
                if session.over.done():
                    return session.over.result()
                if not replied.done():
                    return attempt.stop(StopReason.TIME_LIMIT, f"no reply within {self._seconds:g} seconds")
                left -= clock() - started
                if (told := await attempt.hand_in(replied.result())) is None:
                    return None
                job = replace(job, request=told, history=(*job.history, Exchange(job.request, replied.result())))
                left = left if attempt.turn == turn else self._seconds
        finally:
            session.abandon()


class _Session:
    """The way from an agent's threads to its attempt, which only the scheduler's thread touches."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._scheduler = asyncio.get_running_loop()
        self._steps: set[asyncio.Task[None]] = set()  # the loop itself holds tasks only weakly
        self._awaited: Future[object] | None = None
        self.over: asyncio.Future[None] = self._scheduler.create_future()  # with barc's fault, if there was one
        tools = [ToolSpec(tool.name, tool.description, deepcopy(tool.input_schema)) for tool in attempt.tools]
        self.job = Job(attempt.instructions, attempt.request, tools, self._call)

    def start(self, function: AgentFunction, job: Job) -> asyncio.Future[str]:
        replied: asyncio.Future[str] = self._scheduler.create_future()
        threading.Thread(target=self._work, args=[function, job, replied], daemon=True).start()
        return replied

    def _work(self, function: AgentFunction, job: Job, replied: asyncio.Future[str]) -> None:
        try:
            reply = settled(function(job), "agents", partial(setattr, self, "_awaited"))
            if not isinstance(reply, str | None):
                raise TypeError(f"an agent returns its reply as text, not as {type(reply).__name__}")
        except BaseException as error:
            detail = described(error)
            with suppress(AttemptEnded):
                self._on_scheduler(lambda: self._attempt.stop(StopReason.CRASHED, detail))
        else:
            with suppress(AttemptEnded):
                self._on_scheduler(lambda: replied.set_result(reply or ""))

    def abandon(self) -> None:
        """Python cannot stop a thread. It is left to itself, and its next call raises."""
        self.over.cancel()
        if self._awaited:
            self._awaited.cancel()

    def _call(self, tool: str, arguments: Arguments = None) -> str:
        # Checked here, in the agent's thread: a wrong type is its own crash, and not a fault of barc's to retry.
        if not isinstance(tool, str):
            raise TypeError(f"a tool is called by its name, not by a {type(tool).__name__}")
        sent = arguments if isinstance(arguments, str | None) else json.dumps(arguments, default=str)
        return self._await(lambda: self._attempt.perform(tool, sent)).result

    def _on_scheduler(self, step: Callable[[], None]) -> None:
        async def take() -> None:
            step()

        self._await(take)

    def _await(self, step: Callable[[], Awaitable[_T]]) -> _T:
        answer: Future[_T] = Future()

        async def take() -> None:
            try:
                if not self.over.done():
                    answer.set_result(await step())
                    if self._attempt.ended and not self.over.done():
                        self.over.set_result(None)
            except Exception as fault:
                if not self.over.done():
                    self.over.set_exception(fault)  # out of the agent's reach, so that it cannot swallow it

        def begin() -> None:
            self._steps.add(task := self._scheduler.create_task(take()))
            task.add_done_callback(self._steps.discard)
            task.add_done_callback(lambda _: answer.cancel())

        try:
            if not self.over.done():
                self._scheduler.call_soon_threadsafe(begin)
                return answer.result()
        except (CancelledError, RuntimeError):  # the second, if the whole run has ended
            pass
        raise AttemptEnded("This attempt has ended.")


def import_function(name: str) -> AgentFunction:
    """From `python:MODULE:NAME`."""
    function: AgentFunction = imported(f"--agent {name}", name.removeprefix(PREFIX), PREFIX)
    return function


def imported(label: str, name: str, prefix: str = "") -> Any:
    """From `MODULE:NAME`. The module may be in the current folder."""
    module, _, attribute = name.partition(":")
    if not module or not attribute or module.endswith(".py"):
        raise BarcError(f"{label}: write {prefix}MODULE:NAME, as in {prefix}my_agent:run for my_agent.py.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BarcError(f"{label}: it cannot be imported. {described(error)}") from error


def check_function(name: str, function: Callable[..., object], given: str = "the job") -> None:
    """An agent that cannot even be called would crash every time, and so do no harm."""
    try:
        inspect.signature(function).bind(None)
    except TypeError as error:
        raise BarcError(f"{name} must be a callable that takes one argument, {given}: {error}.") from error
    except ValueError:
        pass  # compiled, with no signature to check


def name_of(function: Callable[..., object]) -> str:
    named = _definition(function)
    return f"{PREFIX}{named.__module__}:{named.__qualname__}"


def source_hash(function: Callable[..., object]) -> str:
    """Of its module, so that a run is not resumed by an edited agent. In a script or notebook, of itself alone."""
    defined = _definition(function)
    try:
        source = inspect.getsource(defined if defined.__module__ == "__main__" else sys.modules[defined.__module__])
    except (OSError, TypeError, KeyError):
        return ""
    return hashlib.sha256(source.encode()).hexdigest()[:16]


def _definition(function: Any) -> Any:
    while isinstance(function, partial):
        function = function.func
    return function if hasattr(function, "__qualname__") else type(function)
