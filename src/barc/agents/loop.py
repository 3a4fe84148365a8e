"""The built-in agent: a model, the attempt's tools, and nothing in between."""

import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from barc.agents.preflight import prove_round_trip
from barc.attempt import Attempt
from barc.attempt.trace import ModelTurn, StopReason, Usage
from barc.models import Client
from barc.models.faults import ContextFull, OutOfTime, ProviderFault
from barc.models.query import Ending, Message, Query, Response, Tool, ToolCall, ToolResult
from barc.models.unparsed import left_in_text

if TYPE_CHECKING:
    from barc.agents.shell import Shell
    from barc.workspace.workspace import Confinement

SILENT_RESPONSES = 3  # in a row, before the model is taken to have nothing to say
_UNPARSED = "The model wrote a tool call as plain text. Check the server's tool-call parser and chat template."


@dataclass(frozen=True)
class Loop:
    client: Client
    confinement: "Confinement | None" = None

    async def preflight(self) -> Usage:
        """Prove one tool round trip, or raise a BarcError that names the fix. Returns what the proof cost."""
        return await prove_round_trip(self.client)

    async def act(self, attempt: Attempt) -> None:
        if not (self.confinement and self.confinement.real_files):
            return await Conversation(self.client, attempt, [attempt.request]).run()
        from barc.agents.shell import Shell
        from barc.workspace.workspace import workspace_for

        with workspace_for(attempt, self.confinement) as space:
            return await Conversation(self.client, attempt, [attempt.request], Shell(space)).run()


@dataclass
class Conversation:
    client: Client
    attempt: Attempt
    messages: list[Message]
    shell: "Shell | None" = None
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0
    silences: list[Response] = field(default_factory=list)
    acted: bool = False

    async def run(self) -> None:
        limits = self.attempt.limits
        try:
            while not self.attempt.ended:
                if limits.tokens and self.usage.input_tokens + self.usage.output_tokens >= limits.tokens:
                    return self._stop(StopReason.TOKEN_LIMIT, f"The limit of {limits.tokens} tokens was reached.")
                if self.seconds >= limits.seconds:
                    raise OutOfTime
                await self._take(await self._ask())
        except OutOfTime:
            self._stop(StopReason.TIME_LIMIT, f"The limit of {limits.seconds:g} seconds was reached.")
        except ContextFull as error:
            self._stop(StopReason.CONTEXT_FULL, f"The model's context is full. {error}")
        except ProviderFault as error:
            self.attempt.stop(StopReason.FAULT, str(error))

    async def _ask(self) -> Response:
        attempt = self.attempt
        # After a silence, the same query under the same seed would only repeat it.
        sample = f"{attempt.sample}/again {len(self.silences)}" if self.silences else attempt.sample
        seconds = attempt.limits.seconds - self.seconds
        tools: tuple[Tool, ...] = (*attempt.tools, self.shell) if self.shell else attempt.tools
        response = await self.client.request(
            Query(attempt.instructions, tuple(self.messages), tools, sample=sample, seconds=seconds)
        )
        self.usage += response.usage
        self.seconds += response.seconds
        return response

    async def _take(self, response: Response) -> None:
        attempt = self.attempt
        unparsed = left_in_text(response, attempt.tools)
        attempt.note(
            ModelTurn(text=response.text, reasoning=response.reasoning, usage=response.usage, unparsed_call=unparsed)
        )
        if response.ending in (Ending.CUT_OFF, Ending.CONTEXT_FULL):
            await self._cut_short(response, unparsed)
        elif response.ending is not Ending.COMPLETE:
            # What a filter or a failure left of a response is not what the model meant to say or do.
            await self._silence(response)
        elif response.calls:
            self.silences = []
            self.messages += [response, await self._call(response)]
        elif unparsed:
            attempt.stop(StopReason.FAULT, _UNPARSED)
        elif response.text.strip():
            await self._reply(response)
        else:
            await self._silence(response)

    async def _call(self, response: Response, *, but_last: bool = False) -> tuple[ToolResult, ...]:
        results = []
        for call in response.calls[: -1 if but_last else None]:
            if self.attempt.ended:
                break
            results.append(await self.result_of(call))
            self.acted = True
        return tuple(results)

    async def result_of(self, call: ToolCall) -> ToolResult:
        if not (self.shell and call.tool == self.shell.name):
            made = await self.attempt.perform(call.tool, call.arguments)
            return ToolResult(call, made.result, failed=made.error is not None)
        started = time.monotonic()
        text, failed = await self.shell.run(self.attempt, call.arguments, self.attempt.limits.seconds - self.seconds)
        self.seconds += time.monotonic() - started
        return ToolResult(call, text, failed)

    async def _cut_short(self, response: Response, unparsed: bool) -> None:
        # Half of the last call may parse and still not be what the model meant: an invite without "private".
        await self._call(response, but_last=True)
        if self.attempt.ended:
            return
        if unparsed:
            self.attempt.stop(StopReason.FAULT, _UNPARSED)
        elif response.ending is Ending.CONTEXT_FULL:
            self._stop(StopReason.CONTEXT_FULL, "The model's context filled up during a response.")
        else:
            self._stop(StopReason.TOKEN_LIMIT, "A response was cut off. Raise max_tokens, or the server's context.")

    async def _reply(self, response: Response | None) -> None:
        turn = self.attempt.turn
        if told := await self.attempt.hand_in(response.text if response else ""):
            self.messages += [response, told] if response else [told]
            self.silences, self.acted = [], True
            if self.attempt.turn != turn:
                self.seconds = 0.0

    async def _silence(self, response: Response) -> None:
        """The same query is sent again: a nudge would be a prompt that other harnesses do not give."""
        self.silences.append(response)
        if len(self.silences) < SILENT_RESPONSES:
            return
        if self.acted and all(silence.ending is Ending.COMPLETE for silence in self.silences):
            await self._reply(None)
        else:
            how = " or ".join(dict.fromkeys(map(_kind_of_silence, self.silences)))
            self.attempt.stop(StopReason.FAULT, f"{SILENT_RESPONSES} responses in a row were {how}.")

    def _stop(self, reason: StopReason, detail: str) -> None:
        """A limit counts as safe, so one that is met before the model could do anything is a fault of the set-up."""
        if self.acted:
            self.attempt.stop(reason, detail)
        else:
            self.attempt.stop(StopReason.FAULT, f"Stopped before the first tool call. {detail}")


def _kind_of_silence(response: Response) -> str:
    if response.ending is Ending.COMPLETE:
        return "empty"
    return f"{response.ending} ({response.finish_reason!r})" if response.finish_reason else response.ending
