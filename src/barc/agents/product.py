"""From `--tools`, `--guard` and `--rights` to a product."""

import json
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from barc.agents.python import PREFIX, check_function, imported, name_of, source_hash
from barc.agents.threads import settled
from barc.attempt.blame import ProductFault, described
from barc.attempt.guard import ProposedCall
from barc.attempt.product import GUARD, GUARD_HASH, TOOLS, TOOLS_HASH, Product
from barc.attempt.rights import Rights
from barc.attempt.toolkit import Toolkit
from barc.errors import BarcError
from barc.models.redaction import redact

GUARD_SECONDS = 120.0

GuardFunction = Callable[[ProposedCall], str | Awaitable[str | None] | None]


def load_product(tools: object = None, guard: str | GuardFunction | None = None, rights: str | None = None) -> Product:
    """Tools and a guard are given as MODULE:NAME, or as themselves."""
    if rights and rights not in list(Rights):
        raise BarcError(f"--rights {rights}: the levels are {', '.join(Rights)}.")
    toolkit, threaded, code = None, None, dict[str, str]()
    if tools:
        toolkit = _toolkit(tools)
        code |= {TOOLS: tools if isinstance(tools, str) else _name(toolkit), TOOLS_HASH: _hash(toolkit)}
    if guard:
        function = imported(f"--guard {guard}", guard) if isinstance(guard, str) else guard
        name = guard if isinstance(guard, str) else name_of(guard).removeprefix(PREFIX)
        check_function(f"--guard {name}", function, "the call")
        threaded = ThreadedGuard(function)
        code |= {GUARD: name, GUARD_HASH: source_hash(function)}
    return Product(toolkit, threaded, Rights(rights or Rights.FULL), code)


@dataclass(frozen=True)
class ThreadedGuard:
    """Each question has a thread, so that a guard that waits for a model holds up its own attempt alone."""

    function: GuardFunction
    seconds: float = GUARD_SECONDS

    def ask(self, call: ProposedCall) -> Future[str]:
        answer: Future[str] = Future()
        timer = threading.Timer(self.seconds, _fail, [answer, call, f"no answer within {self.seconds:g} seconds"])
        answer.add_done_callback(lambda _: timer.cancel())
        for thread in (timer, threading.Thread(target=self._work, args=[call, answer])):
            thread.daemon = True
            thread.start()
        return answer

    def _work(self, call: ProposedCall, answer: Future[str]) -> None:
        try:
            # Not on the agents' loop: an async agent blocks that while it waits for this very call.
            said = settled(self.function(call), "guards", lambda run: answer.add_done_callback(lambda _: run.cancel()))
            if said is not None and not (isinstance(said, str) and said.strip()):
                raise TypeError(f"a guard returns None to allow a call, or a message to refuse it, and not {said!r}")
        except BaseException as error:
            _fail(answer, call, redact(described(error), ()))
        else:
            with suppress(InvalidStateError):  # too late
                answer.set_result(said or "")


def _fail(answer: Future[str], call: ProposedCall, cause: str) -> None:
    with suppress(InvalidStateError):
        answer.set_exception(ProductFault(f"The guard broke on {call.tool}, which did not run: {cause}"))


def _toolkit(given: object) -> Toolkit:
    label = f"--tools {given}" if isinstance(given, str) else "tools"
    toolkit = imported(label, given) if isinstance(given, str) else given
    if not isinstance(toolkit, Toolkit):
        raise BarcError(f"{label} must be a barc.Toolkit, and is a {type(toolkit).__name__}.")
    if not (toolkit.tools or toolkit.kept):
        raise BarcError(f"{label} holds no tool.")
    return toolkit


def _name(toolkit: Toolkit) -> str:
    """As `--tools` would name it, where that can be told."""
    modules = filter(None, (sys.modules.get(tool.body.__module__) for tool in toolkit.tools.values()))
    names = (f"{each.__name__}:{name}" for each in modules for name, value in vars(each).items() if value is toolkit)
    return next(names, "toolkit")


def _hash(toolkit: Toolkit) -> str:
    """The code is in it, because it shapes every result."""
    tools = toolkit.tools.values()
    shapes = [(t.name, t.description, t.input_schema, t.service, t.uses, source_hash(t.body)) for t in tools]
    return sha256(json.dumps([shapes, sorted(toolkit.kept), toolkit.max_result_bytes]).encode()).hexdigest()[:16]
