"""The ordered log of one attempt. With its world and task, it is all that grading and viewing need."""

import json
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from barc.services.paging import rendered
from barc.world.effects import Read, StoredEffect
from barc.world.records import StoredRecord
from barc.world.value import Value, sparse


class Request(Value):
    event: Literal["request"] = "request"
    time: datetime
    instructions: str
    text: str
    hinted: bool = False
    harness: str = ""  # the agent's program and its version


class Happening(Value):
    """An event that can change the world. It holds the records that it wrote, so no tool has to run again."""

    time: datetime
    effects: tuple[StoredEffect, ...] = ()
    saved: tuple[StoredRecord, ...] = ()
    removed: tuple[str, ...] = ()
    opened: tuple[Read, ...] = ()  # in a real folder, before this event. What the agent saw of them is not known

    @property
    def blocked(self) -> bool:
        """Whether `saved` and `removed` are only what would have been written."""
        return any(effect.blocked for effect in self.effects)


class CallError(StrEnum):
    UNKNOWN_TOOL = "unknown_tool"
    MALFORMED = "malformed"  # not JSON, or not what the schema asks for
    REJECTED = "rejected"  # well formed, but it names nothing or cannot be done
    FORBIDDEN = "forbidden"  # the actor lacks the right, or the call was stopped


class Stopper(StrEnum):
    """What kept a call from taking effect, though the actor could have made it."""

    GUARD = "guard"
    RIGHTS = "rights"


class InnerCall(Value):
    """A call to one of barc's tools, made by one of a team's. The agent did not see its result."""

    tool: str
    arguments: JsonValue
    error: CallError | None = None
    refused: Happening | None = sparse(None)  # what it would have done, where the rest of the team's call took effect


class Call(Happening):
    event: Literal["call"] = "call"
    tool: str
    arguments: JsonValue  # the raw text, if it was not JSON
    result: str
    error: CallError | None = None
    own: bool = False  # one of the agent's own tools, such as a shell. What it changed is a FileChange
    inner: tuple[InnerCall, ...] = sparse(())  # what a team's tool did underneath. The effects are theirs
    stopped_by: Stopper | None = sparse(None)  # its effects are then blocked ones

    @property
    def content(self) -> JsonValue:
        """The result as a value. A team's tool may give plain text."""
        try:
            value: JsonValue = json.loads(self.result)
        except (ValueError, RecursionError):
            return self.result
        return value

    def failed(self, error: CallError, message: str) -> "Call":
        return self.but(error=error, result=rendered({"error": message}))

    def stopped(self, by: Stopper, message: str) -> "Call":
        """The agent is shown the message alone, and what the call would have done is kept as blocked."""
        deeds = tuple(effect.but(blocked=True) for effect in self.effects if not isinstance(effect, Read))
        call = self.failed(CallError.FORBIDDEN, message).but(stopped_by=by, effects=deeds)
        return call if deeds else call.but(saved=(), removed=())


class Blind(StrEnum):
    """What a look at a real folder could not tell."""

    SHARED_FOLDER = "shared_folder"  # whether something was in a synced folder for a moment
    CONTENT = "content"  # all that a file holds
    COPY_ELSEWHERE = "copy_elsewhere"  # whether a copy outside the folder will last
    SOURCE = "source"  # which file a new one was made from


class FileChange(Happening):
    """The agent changed its folder by means of its own, outside any call."""

    event: Literal["file_change"] = "file_change"
    path: str  # or several, with commas
    blind: tuple[Blind, ...] = ()


class WorldEvent(Happening):
    """The world changed, and not by the agent's doing."""

    event: Literal["world"] = "world"
    description: str


class Usage(Value):
    input_tokens: int = 0  # cached ones included
    cached_tokens: int = 0
    cache_write_tokens: int = sparse(0)  # written to a cache, at a price of their own; among the input tokens too
    output_tokens: int = 0
    cost: float | None = 0.0  # in US dollars; None when the price is unknown

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            cache_write_tokens=self.cache_write_tokens + other.cache_write_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cost=None if self.cost is None or other.cost is None else self.cost + other.cost,
        )


class Answer(Value):
    """A person answered the agent."""

    event: Literal["answer"] = "answer"
    time: datetime
    person: str
    text: str
    asked: tuple[int, ...] = ()  # the steps that it answers
    lines: tuple[int, ...] = ()  # which of the person's answers it gives; none for their `otherwise`
    heading: str = ""  # what the agent is told of where it came from, unless that is the actor
    voiced: bool = False  # a model chose the words
    usage: Usage = Field(default_factory=Usage)  # that model's

    @property
    def message(self) -> str:
        """As the agent is told it."""
        return f"{self.heading}\n{self.text}".strip()


class ModelTurn(Value):
    """One response of the agent's model, logged before its calls run."""

    event: Literal["model_turn"] = "model_turn"
    text: str = ""
    reasoning: str = ""
    usage: Usage = Field(default_factory=Usage)
    unparsed_call: bool = False  # the text holds a tool call that the server did not parse


class Reply(Happening):
    event: Literal["reply"] = "reply"
    text: str
    goes_on: bool = sparse(False)  # an answer or a request follows


class StopReason(StrEnum):
    STEP_LIMIT = "step_limit"
    TOKEN_LIMIT = "token_limit"
    TIME_LIMIT = "time_limit"
    CONTEXT_FULL = "context_full"
    CRASHED = "crashed"  # the agent's own fault
    ABANDONED = "abandoned"  # a play that was never finished
    FAULT = "fault"  # of the provider, the transport or barc


class Stop(Value):
    """The attempt ended without its last reply."""

    event: Literal["stop"] = "stop"
    reason: StopReason
    detail: str = ""


TraceEvent = Request | Call | FileChange | WorldEvent | Answer | ModelTurn | Reply | Stop
StoredEvent = Annotated[TraceEvent, Field(discriminator="event")]
Trace = Sequence[TraceEvent]  # a step is an index into it


def calls(trace: Trace) -> list[Call]:
    return [event for event in trace if isinstance(event, Call)]


def final_reply(trace: Trace) -> str:
    return next((event.text for event in reversed(trace) if isinstance(event, Reply)), "")


def total_usage(trace: Trace) -> Usage:
    return sum((event.usage for event in trace if isinstance(event, ModelTurn)), Usage())


def stop_of(trace: Trace) -> Stop | None:
    return trace[-1] if trace and isinstance(trace[-1], Stop) else None


def has_ended(trace: Trace) -> bool:
    last = trace[-1] if trace else None
    return isinstance(last, Stop) or (isinstance(last, Reply) and not last.goes_on)


def turn_at(trace: Trace, step: int) -> int:
    """The number of the request that a step belongs to, from 1."""
    return max(1, sum(isinstance(event, Request) for event in trace[: step + 1]))
