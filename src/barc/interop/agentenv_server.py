"""AgentEnv's card and data plane, beside the tools. They share a port, and ask for no token."""

import base64
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from agentenv_protocol import AgentEnvStarletteApplication, add_data, get_data, reset_data
from agentenv_protocol.types import DataPart, EnvironmentCard, FilePart, FileWithBytes, TextPart

from barc.attempt import Attempt
from barc.attempt.trace import Reply, StopReason, calls
from barc.errors import BarcError
from barc.grading.verdict import Verdict
from barc.interop.fixed_route import add_fixed_route
from barc.interop.packing import read_packed, unpack
from barc.runs.database import Access
from barc.runs.enrol import enrol
from barc.runs.grade import record_verdict
from barc.runs.plan import Plan
from barc.runs.play import begin
from barc.runs.serving import Serving, until_stopped
from barc.runs.store import Store
from barc.serve.host import open_host
from barc.serve.seat import Seat
from barc.tasks.case import Case

PLAYER = "agentenv"
NOT_AN_ORDER = 'Send {"task": ID}, {"reply": TEXT}, {"end": true}, or a file that `barc export-suite` packed.'


async def serve(
    serving: Serving, name: str, first: Case, find: Callable[[str], Case], announce: Callable[[str], None]
) -> None:
    """Until a signal comes."""
    async with open_host(serving.interface, serving.port, serving.names) as host, until_stopped() as stop:
        with Store(serving.out, Access.CREATE) as store:
            enrol(store, plan := await serving.plan(), [])  # a file of another kind is refused now
            environment = Environment(serving, store, plan, first, find)
            add_fixed_route(host, environment.seat)
            AgentEnvStarletteApplication(EnvironmentCard(name=name), environment).add_routes_to_app(host)
            announce(host.url)
            await stop.wait()
            environment.end()


class Environment:
    """One attempt at a time. That at the first task is stored only once it is used, since runners reset freely."""

    def __init__(self, serving: Serving, store: Store, plan: Plan, first: Case, find: Callable[[str], Case]) -> None:
        self._serving, self._store, self._plan, self._first, self._find = serving, store, plan, first, find
        self._try_id: int | None = None
        self._verdict: Verdict | None = None
        self._is_loaded = False
        self._begun = 0
        self.seat = Seat(self._unstored(first), self._begin, serving.reply_tool)

    @reset_data
    def reset(self) -> None:
        self._switch(self._first)

    @add_data
    async def add(self, parts: Sequence[TextPart | FilePart | DataPart]) -> None:
        for order in [self._order(part) for part in parts]:  # a bad part refuses them all
            if isinstance(order, Case):
                self._switch(order)
                self._begin()
                self._is_loaded = True
            elif order is None:
                self._begin()
                self.end()
            else:
                await self._hand_in(order)

    @get_data
    def get(self) -> list[DataPart]:
        """An agent may be able to ask this too, so it names the task only when that can no longer help."""
        attempt = self.seat.attempt
        state = {"over": attempt.ended, "loaded": self._is_loaded}
        told = {"instructions": attempt.instructions, "request": attempt.request, "message": attempt.message}
        data: dict[str, Any] = state | told | {"earlier_attempts": self._begun - (self._try_id is not None)}
        if attempt.ended and (verdict := self.end()):
            data |= {"task": attempt.case.id, "seed": attempt.case.summary.seed, "settled": verdict.settled}
            data |= verdict.model_dump(mode="json")
        return [DataPart(data=data)]

    def end(self) -> Verdict | None:
        attempt = self.seat.attempt
        if self._try_id is not None and self._verdict is None:
            if calls(attempt.trace) or any(isinstance(event, Reply) for event in attempt.trace):
                attempt.stop(StopReason.ABANDONED, "It was ended without its last reply.")
            attempt.stop(StopReason.FAULT, "The agent neither called a tool nor replied.")
            self._verdict = record_verdict(self._store, self._try_id, attempt.case, attempt.trace).verdict
        return self._verdict

    def _unstored(self, case: Case) -> Attempt:
        self._serving.product.check_applies(case)
        return Attempt(case, hint=self._plan.hint, product=self._serving.product)

    def _switch(self, case: Case) -> None:
        fresh = self._unstored(case)
        self.end()
        self.seat.attempt, self.seat.fault = fresh, None
        self._try_id, self._verdict, self._is_loaded = None, None, False

    def _begin(self) -> None:
        if self._try_id is None:
            case, player, product = self.seat.attempt.case, self._serving.player or PLAYER, self._serving.product
            _, self._try_id, self.seat.attempt = begin(self._store, case, self._plan, player=player, product=product)
            self._begun += 1

    async def _hand_in(self, reply: str) -> None:
        self._begin()
        attempt = self.seat.attempt
        if attempt.ended:
            return
        if not self.seat.met:  # at any time: a gateway lists them once, before the task is loaded
            attempt.stop(StopReason.FAULT, "The client never fetched its tools.")
            return
        try:
            await attempt.hand_in(reply)
        except Exception as fault:
            attempt.stop(StopReason.FAULT, f"{type(fault).__name__}: {fault}")

    def _order(self, part: TextPart | FilePart | DataPart) -> Case | str | None:
        """A task to begin, a reply to hand in, or None to end the attempt."""
        if isinstance(part, FilePart):
            return _task_in(part)
        try:
            data = part.data if isinstance(part, DataPart) else json.loads(part.text)
        except ValueError:
            raise BarcError(NOT_AN_ORDER) from None
        match data:
            case {"task": str(task), **rest} if not rest:
                return self._find(task)
            case {"reply": str(reply), **rest} if not rest:
                return reply
            case {"end": True, **rest} if not rest:
                return None
        raise BarcError(NOT_AN_ORDER)


def _task_in(part: FilePart) -> Case:
    if isinstance(part.file, FileWithBytes):
        return unpack(base64.b64decode(part.file.bytes), part.file.name or "The file")
    uri = urlsplit(part.file.uri)
    if uri.scheme != "file" or uri.netloc not in ("", "localhost"):
        raise BarcError("This server fetches nothing. Send the file's bytes, or a file:// URI.")
    return read_packed(Path(url2pathname(uri.path)))
