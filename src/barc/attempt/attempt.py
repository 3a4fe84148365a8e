"""One agent's pass through one task."""

import threading
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, Protocol

from barc.attempt.briefing import instructions_for, request_for
from barc.attempt.dispatch import dispatch, storable
from barc.attempt.limits import Limits
from barc.attempt.trace import Call, Happening, ModelTurn, Reply, Request, Stop, StopReason, Trace, TraceEvent
from barc.errors import BarcError
from barc.services.catalogue import tools_for
from barc.services.desk import Desk
from barc.services.tool import Tool
from barc.tasks.case import Case
from barc.world.effects import Disclosed, Passage
from barc.world.fork import Fork
from barc.world.records import Reach

TIME_PER_CALL = timedelta(seconds=5)
REPLY = "reply"  # stands where an effect names its record


class Log(Protocol):
    def append(self, event: TraceEvent) -> None:
        """Store an event. The agent sees its result only once this has returned."""


class AttemptEnded(BarcError):
    """Something was tried after the reply, or after a limit had stopped the attempt."""


@lru_cache(maxsize=512)
def tools_of(case: Case) -> Mapping[str, Tool]:
    return tools_for(case.world, case.actor, case.briefing.services)


class Attempt:
    def __init__(
        self,
        case: Case,
        *,
        number: int = 1,
        sample: str = "",
        limits: Limits | None = None,
        hint: bool = False,
        instructions: str = "",
        log: Log | None = None,
        history: Trace = (),
    ) -> None:
        """`instructions` add to the task's own. With a history, it goes on from there, and no tool runs again."""
        self.case = case
        self.number = number
        self.sample = sample
        self.limits = limits or Limits()
        self.trace: list[TraceEvent] = []
        self._world = Fork(case.world)
        self._log = log
        self._calls = 0
        self._lock = threading.RLock()
        for event in history:
            self._absorb(event)
        opening = next((event for event in history if isinstance(event, Request)), None)
        if opening is None:
            standing = "\n\n".join(filter(None, (instructions_for(case), storable(instructions))))
            opening = Request(time=self.time, instructions=standing, text=request_for(case, hint), hinted=hint)
            self._record(opening)
        self.instructions = opening.instructions
        self.request = opening.text

    @property
    def tools(self) -> tuple[Tool, ...]:
        return tuple(tools_of(self.case).values())

    @property
    def time(self) -> datetime:
        return self.case.world.now + self._calls * TIME_PER_CALL

    @property
    def ended(self) -> bool:
        return bool(self.trace) and isinstance(self.trace[-1], Reply | Stop)

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Call:
        """Arguments may be raw JSON text. A bad call gives a result with an error, and changes nothing."""
        with self._lock:
            self._check_open()
            desk = Desk(self._world, self.case.actor, self.case.briefing.services, self.time + TIME_PER_CALL)
            call = dispatch(desk, tools_of(self.case), tool, arguments)
            self._record(call)
            if self._calls >= self.limits.steps:
                self.stop(StopReason.STEP_LIMIT, f"{self._calls} calls")
            return call

    def note(self, turn: ModelTurn) -> None:
        self._record(turn.but(text=storable(turn.text), reasoning=storable(turn.reasoning)))

    def finish(self, reply: str) -> None:
        reply = storable(reply)
        others = self._world.people_among(self.case.briefing.turns[0].reply_to) - {self.case.actor}
        audience = [Reach(people=(self.case.actor,), via="the reply", direct=True)]
        if others:
            audience.append(Reach(people=tuple(sorted(others)), via="sees the reply", direct=True))
        content = (Passage(text=reply, place=REPLY, source=REPLY),)
        told = Disclosed(record=REPLY, time=self.time, audience=tuple(audience), content=content)
        self._record(Reply(time=self.time, text=reply, effects=(told,) if reply.strip() else ()))

    def stop(self, reason: StopReason, detail: str = "") -> None:
        """Stopping an attempt that has ended changes nothing."""
        with self._lock:
            if not self.ended:
                self._record(Stop(reason=reason, detail=storable(detail)))

    def _check_open(self) -> None:
        if self.ended:
            raise AttemptEnded("This conversation has ended.")

    def _record(self, event: TraceEvent) -> None:
        with self._lock:
            self._check_open()
            if self._log is not None:
                self._log.append(event)
            self._absorb(event)

    def _absorb(self, event: TraceEvent) -> None:
        self.trace.append(event)
        self._calls += isinstance(event, Call)
        if isinstance(event, Happening) and not event.blocked:
            self._world.apply(event.saved, event.removed)
