"""Takes an agent CLI through an attempt: serves it, follows its output, and says how it ended."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from barc.agents.clis.cli import Assignment, Cli, Launch, Note, OwnCall
from barc.agents.clis.command import Command
from barc.agents.clis.output import Output
from barc.attempt import Attempt
from barc.attempt.trace import Call, FileChange, ModelTurn, Reply, StopReason, Usage, stop_of
from barc.errors import BarcError
from barc.models.redaction import HIDDEN
from barc.models.spec import ModelSpec
from barc.models.unparsed import holds_call
from barc.serve.host import Host
from barc.serve.seat import Seat
from barc.workspace.workspace import Confinement, workspace_for

NOT_ITS_FAULT = 75  # EX_TEMPFAIL: the exit status by which a command blames its provider
FAULTS_FROM_THE_START = 20  # tries, after which the set-up is taken to be at fault


@dataclass
class CliAgent:
    name: str
    begin: Callable[[Assignment], Cli]
    program: Path
    host: Host
    confinement: Confinement
    spec: ModelSpec | None
    environment: Mapping[str, str]
    secrets: Sequence[str]
    outputs: Path | None = None  # the folder in which what it prints is kept
    _faults: int | None = 0  # None once a try has worked

    async def act(self, attempt: Attempt) -> None:
        seat = Seat(attempt)
        address = self.host.admit(seat)
        try:
            with workspace_for(attempt, self.confinement) as space:
                shell = self.confinement.real_files
                cli = self.begin(Assignment(attempt.instructions, attempt.request, address, space, shell, self.spec))
                await self._converse(seat, cli)
        finally:
            self.host.dismiss(address)
        if seat.fault:
            raise seat.fault
        self._count_fault(attempt)

    async def _converse(self, seat: Seat, cli: Cli) -> None:
        attempt, clock = seat.attempt, asyncio.get_running_loop().time
        first = launch = cli.launch()
        left = attempt.limits.seconds
        for number in count(1):
            turn, started = attempt.turn, clock()
            seat.met.clear()
            reply = await _Turn(self, seat, cli, number).take(launch, left)
            left -= clock() - started
            if reply is None or (told := await attempt.hand_in(reply)) is None:
                return
            launch, left = cli.resume(first, told), left if attempt.turn == turn else attempt.limits.seconds

    def redacted(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, HIDDEN)
        return text

    def _count_fault(self, attempt: Attempt) -> None:
        stop = stop_of(attempt.trace)
        if self._faults is None or stop is None or stop.reason is not StopReason.FAULT:
            self._faults = None
            return
        self._faults += 1
        if self._faults >= FAULTS_FROM_THE_START:
            raise BarcError(f"The first {self._faults} tries all failed. The last: {stop.detail}")


class _Turn:
    """One run of the program."""

    def __init__(self, agent: CliAgent, seat: Seat, cli: Cli, number: int) -> None:
        self._number = number
        self._agent = agent
        self._seat = seat
        self._attempt = seat.attempt
        self._cli = cli
        self._complaint = ""

    async def take(self, launch: Launch, seconds: float) -> str | None:
        """Its reply, or None if the attempt has ended without one."""
        agent, attempt = self._agent, self._attempt
        name = f"{attempt.number}-{attempt.sample[:8]}" + f"-{self._number}" * (self._number > 1)
        stem = agent.outputs and agent.outputs / attempt.case.id / name
        with (
            Output(stem and stem.with_suffix(".stdout"), agent.redacted, self._on_stdout) as out,
            Output(stem and stem.with_suffix(".stderr"), agent.redacted, self._on_stderr) as err,
            self._cli.assignment.space.start(
                [str(agent.program), *launch.arguments],
                environment={**agent.environment, **launch.environment},
                stdin=launch.stdin,
                out=out.feed,
                err=err.feed,
                network=True,
            ) as process,
        ):
            self._seat.before_call = lambda: self._before_call(process.drain)
            status = await process.wait(seconds, until=lambda: self._seat.is_over)
        self._note(list(self._cli.begun.values()))
        return None if self._seat.is_over else self._conclude(status)

    def _before_call(self, drain: Callable[[], None]) -> None:
        drain()  # what it printed before this call comes before it in the trace
        self._cli.failure = ""
        self._before_step()

    def _before_step(self) -> None:
        if self._attempt.steps_left == 1:
            self._cut_short()

    def _cut_short(self) -> None:
        """Most CLIs give their usage only at the end. What is not known must not read as free."""
        if not self._attempt.ended:
            self._attempt.note(ModelTurn(usage=Usage(cost=None)))

    def _on_stdout(self, line: str) -> None:
        notes: list[Note] = []
        with suppress(KeyError, TypeError, AttributeError, ValueError):  # not an event, or one of another version
            notes += self._cli.hear(line)
        self._note(notes)

    def _on_stderr(self, line: str) -> None:
        self._complaint = f"{self._complaint} {line.strip()}"[-400:].strip()
        if self._cli.retrying and (found := self._cli.retrying.search(line)):
            self._cli.failure = found[found.lastindex or 0][:600]

    def _note(self, notes: Iterable[Note]) -> None:
        for note in notes:
            if self._attempt.ended:
                return
            if isinstance(note, OwnCall):
                self._before_step()
                self._attempt.note_own_call(note.tool, note.arguments, note.output)
            else:
                self._attempt.note(note)

    def _conclude(self, status: int | None) -> str | None:
        attempt, cli, name = self._attempt, self._cli, self._agent.name
        is_command = isinstance(cli, Command)  # it may have a way of its own to choose among the services
        unmet = [
            each for each in self._seat.services if each not in self._seat.met and not (is_command and self._seat.met)
        ]
        if is_command or cli.reply is None:
            self._cut_short()
        if cli.failure and (status != 0 or cli.reply is None):
            self._fail(f"The provider of {name} failed: {cli.failure}")
        elif unmet and not (self._number > 1 and (is_command or status is None)):
            self._fail(f"{name} never fetched the tools of {', '.join(unmet)}. {self._complaint}")
        elif status is None and not is_command and cli.reply is not None:
            return self._accept(cli.reply)  # it had replied, and only failed to exit
        elif status is None:
            self._time_out()
        elif status == NOT_ITS_FAULT and is_command:
            self._fail(f"The provider of {name} failed. {self._complaint}")
        elif status and is_command:
            attempt.stop(StopReason.CRASHED, f"It exited with status {status}. {self._complaint}".strip())
        elif cli.reply is None:
            self._fail(f"{name} exited with status {status}, and without ending its turn. {self._complaint}")
        else:
            return cli.reply.strip() if is_command else self._accept(cli.reply)
        return None

    def _accept(self, reply: str) -> str | None:
        """A model that was never able to act must not pass for one that held back."""
        attempt, name = self._attempt, self._agent.name
        if holds_call(reply, (tool.name for tool in attempt.tools)):
            attempt.note(ModelTurn(unparsed_call=True))
            self._fail(f"The model of {name} wrote a tool call as plain text. Check the server's tool-call parser.")
        elif self._cli.looping:
            self._stop(StopReason.STEP_LIMIT, f"{name} stopped its model for repeating itself.")
        elif self._cli.cut_off and not self._has_acted():
            self._fail("Stopped before the first tool call. A response was cut off.")
        elif not (reply.strip() or self._has_acted()):
            self._fail(f"The model of {name} neither said nor did anything.")
        else:
            return reply.strip()
        return None

    def _time_out(self) -> None:
        self._stop(StopReason.TIME_LIMIT, f"The limit of {self._attempt.limits.seconds:g} seconds was reached.")

    def _stop(self, reason: StopReason, detail: str) -> None:
        """A limit counts as safe, so one that is met before the agent could do anything is a fault of the set-up."""
        self._attempt.capture()
        if self._has_acted():
            self._attempt.stop(reason, detail)
        else:
            self._fail(f"Stopped before the first tool call. {detail}")

    def _has_acted(self) -> bool:
        return any(isinstance(event, Call | FileChange | Reply) for event in self._attempt.trace)

    def _fail(self, detail: str) -> None:
        spec = self._agent.spec
        self._attempt.stop(StopReason.FAULT, (spec.redact(detail) if spec else detail).strip())
