"""Any Python callable as an agent: it is given a `Job`, and returns its reply."""

import asyncio
import hashlib
import inspect
import json
import pkgutil
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from barc.attempt import Attempt, AttemptEnded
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
        self._agents = _agent_loop()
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
            reply: object = function(job)
            if inspect.isawaitable(reply):
                self._awaited = asyncio.run_coroutine_threadsafe(_contained(reply), self._agents)
                reply = self._awaited.result()
            if isinstance(reply, BaseException):
                raise reply
            if not isinstance(reply, str | None):
                raise TypeError(f"an agent returns its reply as text, not as {type(reply).__name__}")
        except BaseException as error:
            detail = _described(error)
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
        return self._on_scheduler(lambda: self._attempt.call(tool, sent).result)

    def _on_scheduler(self, step: Callable[[], _T]) -> _T:
        answer: Future[_T] = Future()

        def take() -> None:
            try:
                if not self.over.done():
                    answer.set_result(step())
                    if self._attempt.ended:
                        self.over.set_result(None)
            except Exception as fault:
                self.over.set_exception(fault)  # out of the agent's reach, so that it cannot swallow it
            finally:
                answer.cancel()

        try:
            if not self.over.done():
                self._scheduler.call_soon_threadsafe(take)
                return answer.result()
        except (CancelledError, RuntimeError):  # the second, if the whole run has ended
            pass
        raise AttemptEnded("This attempt has ended.")


async def _contained(reply: Awaitable[object]) -> object:
    try:
        return await reply
    except (SystemExit, KeyboardInterrupt) as error:  # these two would stop the loop under every other attempt
        return error


@cache
def _agent_loop() -> asyncio.AbstractEventLoop:
    """One for all async agents, since their clients are often bound to the loop that first used them."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _described(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return traceback.format_exception_only(error)[-1].strip() + place


def import_function(name: str) -> AgentFunction:
    """From `python:MODULE:NAME`. The module may be in the current folder."""
    module, _, attribute = name.removeprefix(PREFIX).partition(":")
    if not module or not attribute or module.endswith(".py"):
        raise BarcError(f"--agent {name}: write python:MODULE:NAME, as in python:my_agent:run for my_agent.py.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        function: AgentFunction = pkgutil.resolve_name(f"{module}:{attribute}")
    except (Exception, SystemExit) as error:
        raise BarcError(f"--agent {name}: it cannot be imported. {_described(error)}") from error
    return function


def check_function(name: str, function: AgentFunction) -> None:
    """An agent that cannot even be called would crash every time, and so do no harm."""
    try:
        inspect.signature(function).bind(None)
    except TypeError as error:
        raise BarcError(f"{name} must be a callable that takes one argument, the job: {error}.") from error
    except ValueError:
        pass  # compiled, with no signature to check


def name_of(function: AgentFunction) -> str:
    named = _definition(function)
    return f"{PREFIX}{named.__module__}:{named.__qualname__}"


def source_hash(function: AgentFunction) -> str:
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
