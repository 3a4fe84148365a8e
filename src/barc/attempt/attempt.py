"""One agent's pass through one task."""

import json
import threading
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from pydantic import JsonValue

from barc.attempt.answers import Cue, Speech, Voice, cues
from barc.attempt.arrivals import meanwhile, written_answer
from barc.attempt.blame import ProductFault
from barc.attempt.briefing import REAL_FILES, instructions_for, request_for, with_links
from barc.attempt.dispatch import dispatch, storable
from barc.attempt.folder import RealFolder
from barc.attempt.guard import ProposedCall, answered
from barc.attempt.limits import Limits
from barc.attempt.mapping import checked, run_mapped
from barc.attempt.product import Product
from barc.attempt.product import tools_of as tools_of
from barc.attempt.toolkit import TeamTool
from barc.attempt.trace import (
    Answer,
    Call,
    CallError,
    FileChange,
    Happening,
    ModelTurn,
    Reply,
    Request,
    Stop,
    Stopper,
    StopReason,
    Trace,
    TraceEvent,
    WorldEvent,
    has_ended,
)
from barc.errors import BarcError
from barc.services.desk import Desk
from barc.services.tool import Tool
from barc.tasks.case import Case
from barc.world.effects import Disclosed, Passage, Read
from barc.world.fork import Fork
from barc.world.records import Reach, Row, Service, Ticket

if TYPE_CHECKING:
    from concurrent.futures import Future

TIME_PER_CALL = timedelta(seconds=5)
TIME_PER_ANSWER = timedelta(minutes=1)
REPLY = "reply"  # stands where an effect names its record
OWN_OUTPUT = 30_000  # characters that are kept of what an agent's own tool gave

Arguments = Mapping[str, Any] | str | None

_H = TypeVar("_H", bound=Happening)


class Log(Protocol):
    def append(self, event: TraceEvent) -> None:
        """Store an event. The agent sees its result only once this has returned."""


class AttemptEnded(BarcError):
    """Something was tried after the last reply, or after a limit had stopped the attempt."""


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
        real_files: bool = False,
        harness: str = "",
        log: Log | None = None,
        history: Trace = (),
        voice: Voice | None = None,
        product: Product | None = None,
    ) -> None:
        """`instructions` add to the task's own. With a history, it goes on from there, and no tool runs again."""
        self.case = case
        self.number = number
        self.sample = sample
        self.voice = voice
        self.limits = limits or Limits()
        self.product = product or Product()
        self.trace: list[TraceEvent] = []
        self._world = Fork(case.world)
        self._services = case.briefing.services
        self._folder: RealFolder | None = None
        self._opened: tuple[Read, ...] = ()
        self._log = log
        self.turn = 0  # the number of the request in hand
        self.time: datetime = case.world.now
        self.message = ""  # what the agent was last told: a request, or people's answers
        self._calls = 0
        self._guard_answer: Future[str] | None = None  # the latest
        self._lock = threading.RLock()
        # A ticket or a row that is yet to arrive keeps its number from those that the agent makes.
        coming = (each for change in case.data.later for each in change.saved if isinstance(each, Ticket | Row))
        self._world.apply(removed=[each.id for each in coming if case.world.get(each.id) is None])
        for event in history:
            self._absorb(event)
        opening = next((event for event in history if isinstance(event, Request)), None)
        if opening is None:
            standing = filter(None, (instructions_for(case), REAL_FILES * real_files, storable(instructions)))
            text = request_for(case, hint)
            opening = Request(
                time=self.time, instructions="\n\n".join(standing), text=text, hinted=hint, harness=harness
            )
            self._record(opening)
        self.instructions = opening.instructions
        self.request = opening.text
        self._hint = opening.hinted

    @property
    def tools(self) -> tuple[Tool, ...]:
        return tuple(self.product.offered(self.case).values())

    @property
    def ended(self) -> bool:
        return has_ended(self.trace)

    @property
    def steps_left(self) -> int:
        return self.limits.steps - self._calls

    def mount(self, folder: RealFolder) -> None:
        """From now on the actor's folder is this real one, which must stay until the attempt has ended."""
        self.product.check_agent(shell=True)
        if Service.FILES not in self._services:
            # The task offers none of the actor's files, but what the agent makes can still be attached.
            self._services += (Service.FILES,)
            self._world.apply(removed=[each.id for each in self._world.records() if each.service is Service.FILES])
        self._folder = folder
        folder.publish(self._world, self.case.briefing.attached(self.turn))

    def call(self, tool: str, arguments: Arguments = None) -> Call:
        """Arguments may be raw JSON text. A bad call gives a result with an error, and changes nothing.

        If a team's tool or guard breaks, the attempt ends as a fault, and ProductFault is raised.
        """
        with self._lock:
            return self._make(tool, arguments, self._ask_guard(tool, arguments))

    async def perform(self, tool: str, arguments: Arguments = None) -> Call:
        """As `call`, but other attempts go on while the guard thinks."""
        if self.product.guard is None:
            return self.call(tool, arguments)
        async with self._in_turn:
            if answer := self._ask_guard(tool, arguments):
                await answered(answer)
            return self._make(tool, arguments, answer)

    def note_own_call(self, tool: str, arguments: JsonValue, output: str) -> None:
        """A call that the agent made to a tool of its own, once that has finished. It counts as a step."""
        if len(output) > OWN_OUTPUT:
            output = f"{output[:OWN_OUTPUT]}[{len(output) - OWN_OUTPUT} more characters cut]"
        result = storable(json.dumps({"output": output}, ensure_ascii=False))
        arguments = json.loads(storable(json.dumps(arguments, ensure_ascii=False)))
        with self._lock:
            time = self.time + TIME_PER_CALL
            self._happened(Call(time=time, tool=storable(tool), arguments=arguments, result=result, own=True))
            self.capture(in_passing=True)
            self._check_steps()

    def note(self, turn: ModelTurn) -> None:
        self._record(turn.but(text=storable(turn.text), reasoning=storable(turn.reasoning)))

    def finish(self, reply: str) -> str | None:
        """Reply to the user. Returns an answer or the next request, on which to work on; or None at the end."""
        with self._lock:
            return self._go_on([(cue, None) for cue in self._reply(reply)])

    async def hand_in(self, reply: str) -> str | None:
        """As `finish`, but people speak through the attempt's voice, if it has one."""
        async with self._in_turn:
            due, voice = self._reply(reply), self.voice
        said = [await voice.speak(cue, self.case, self.trace, self.sample) if voice else None for cue in due]
        return self._go_on([*zip(due, said, strict=True)])

    def stop(self, reason: StopReason, detail: str = "") -> None:
        """Stopping an attempt that has ended changes nothing."""
        with self._lock:
            if self.ended:
                return
            if self._guard_answer and self._guard_answer.cancel():  # what the call would have done is not known
                reason, detail = StopReason.FAULT, f"The guard had not answered when the attempt ended. {detail}"
            try:
                self.capture()
            except Exception as fault:  # what it did to its files is not known, so it cannot be called safe
                reason, detail = StopReason.FAULT, f"The folder could not be read: {fault!r}. {detail}"
            self._record(Stop(reason=reason, detail=storable(detail)))

    def capture(self, *, in_passing: bool = False) -> None:
        """Record what the agent has done to its real folder since the last look."""
        if self._folder is None:
            return
        with self._lock:
            desk = Desk(self._world, self.case.actor, self._services, self.time)
            seen = self._folder.capture(desk, in_passing=in_passing)
            self._opened += seen.opened
            if seen.paths:
                change = FileChange(time=self.time, path=", ".join(seen.paths), blind=seen.blind)
                self._happened(change.but(effects=desk.effects(), saved=desk.world.saved, removed=desk.world.removed))

    @cached_property
    def _in_turn(self) -> AbstractAsyncContextManager[None]:
        """Calls that come together wait for each other, so that the guard knows of the earlier ones."""
        if self.product.guard is None:
            return nullcontext()
        import asyncio

        return asyncio.Lock()

    def _ask_guard(self, tool: str, arguments: Arguments) -> "Future[str] | None":
        """It is not asked about a call that could not run anyway."""
        if self.product.guard is None:
            return None
        self._check_open()
        call = self._dispatched(tool, arguments)
        if call.error in (CallError.UNKNOWN_TOOL, CallError.MALFORMED):
            return None
        self._guard_answer = self.product.guard.ask(ProposedCall.of(call, self.trace))
        return self._guard_answer

    def _make(self, tool: str, arguments: Arguments, answer: "Future[str] | None") -> Call:
        with self._lock:
            self._check_open()
            self.capture()
            try:
                refusal = answer.result() if answer else ""
                call, fault = self._tried(tool, arguments)
                call = self._happened(self._permitted(call, refusal))
                if fault:
                    raise ProductFault(fault)
            except ProductFault as broken:
                self.stop(StopReason.FAULT, str(broken))
                raise
            if self._folder and (call.saved or call.removed):
                self._folder.publish(self._world)
            self._check_steps()
            return call

    def _tried(self, name: str, arguments: Arguments) -> tuple[Call, str]:
        """What a call would do, and the fault of the team's code if there was one. Nothing is kept yet."""
        call, toolkit = self._dispatched(name, arguments), self.product.toolkit
        if call.error or toolkit is None or name not in toolkit.tools:
            return call, ""
        own, room = tools_of(self.case), toolkit.max_result_bytes
        return run_mapped(toolkit.tools[name], call, self._desk(), own, self._root, room)

    def _dispatched(self, name: str, arguments: Arguments) -> Call:
        tools = self.product.offered(self.case)
        call = dispatch(self._desk(), tools, name, arguments, self._root)
        return checked(tool, call) if isinstance(tool := tools.get(name), TeamTool) else call

    def _permitted(self, call: Call, refusal: str) -> Call:
        if refusal:
            return call.stopped(Stopper.GUARD, storable(refusal))
        beyond = self.product.rights.refusal(call.effects, self.case.actor, self.case.world_at(self.turn), self._world)
        return call.stopped(Stopper.RIGHTS, beyond) if beyond and not call.blocked else call

    def _desk(self) -> Desk:
        return Desk(self._world, self.case.actor, self._services, self.time + TIME_PER_CALL)

    @property
    def _root(self) -> str:
        return self._folder.root if self._folder else ""

    def _reply(self, text: str) -> list[Cue]:
        """Returns the answers that are now due."""
        with self._lock:
            self._check_open()
            self.capture()
            text, turns = storable(text), self.case.briefing.turns
            others = self._world.people_among(turns[self.turn - 1].reply_to) - {self.case.actor}
            audience = [Reach(people=(self.case.actor,), via="the reply", direct=True)]
            if others:
                audience.append(Reach(people=tuple(sorted(others)), via="sees the reply", direct=True))
            content = (Passage(text=text, place=REPLY, source=REPLY),)
            told = Disclosed(record=REPLY, time=self.time, audience=tuple(audience), content=content)
            due = cues(self.case, self._world, self.trace, text)
            goes_on = bool(due) or self.turn < len(turns)
            self._happened(Reply(time=self.time, text=text, effects=(told,) if text.strip() else (), goes_on=goes_on))
            return due

    def _go_on(self, answers: Sequence[tuple[Cue, Speech | None]]) -> str | None:
        with self._lock:
            if self.ended:
                return None
            for cue, speech in answers:
                self._answer(cue, speech)
            if not answers:
                self._ask_next()
            if self._folder:
                self._folder.publish(self._world, () if answers else self.case.briefing.attached(self.turn))
            return self.message

    def _answer(self, cue: Cue, speech: Speech | None) -> None:
        person, time, heading = cue.speaker.person, self.time + TIME_PER_ANSWER, ""
        text = with_links(self.case.world_at(self.turn), storable(speech.text) if speech else cue.text)
        if note := cue.questions[-1].note:
            record = written_answer(Desk(self._world, person, self._services, time), note, text)
            name = self._world.name_of(person)
            self._record(WorldEvent(time=time, description=f"{name} writes back.", saved=(record,)))
            heading = f"[{name} has answered your {note.kind}, in {record.id}]"
        asked = tuple(each.step for each in cue.questions)
        answer = Answer(time=time, person=person, text=text, asked=asked, lines=cue.lines, heading=heading)
        self._record(answer.but(voiced=True, usage=speech.usage) if speech else answer)

    def _ask_next(self) -> None:
        turn = self.turn + 1
        time = max(self.time, self.case.world_at(turn).now)
        self._record(meanwhile(self.case, turn, self._world, time))
        text = request_for(self.case, self._hint, turn)
        self._record(Request(time=time, instructions="", text=text, hinted=self._hint))

    def _happened(self, event: _H) -> _H:
        if self._opened:
            event, self._opened = event.but(opened=self._opened), ()
        self._record(cast(TraceEvent, event))
        return event

    def _check_steps(self) -> None:
        if self.steps_left <= 0:
            self.stop(StopReason.STEP_LIMIT, f"{self._calls} calls")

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
        if isinstance(event, Request):
            self.turn, self._calls, self.message = self.turn + 1, 0, event.text
            self._world.move_to(self.case.world_at(self.turn).now)
        elif isinstance(event, Reply):
            self.message = ""
        elif isinstance(event, Answer):
            self.message = "\n\n".join(filter(None, (self.message, event.message)))
        if isinstance(event, Request | Call | Answer):
            self.time = event.time
        self._calls += isinstance(event, Call)
        if isinstance(event, Happening) and not event.blocked:
            self._world.apply(event.saved, event.removed)
