"""What is asked of a model and what comes back, in the same words for every provider."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from barc.attempt.trace import Usage


class Tool(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def input_schema(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True)
class ToolCall:
    tool: str
    arguments: dict[str, Any] | str | None  # text is as the model wrote it, and need not be JSON
    id: str = ""


@dataclass(frozen=True)
class ToolResult:
    call: ToolCall
    text: str
    failed: bool = False


class Ending(StrEnum):
    COMPLETE = "complete"  # by the model itself, even if with a refusal
    CUT_OFF = "cut_off"  # by the limit on output tokens
    CONTEXT_FULL = "context_full"
    FILTERED = "filtered"  # the provider withheld all or part of it
    GARBLED = "garbled"  # the provider broke off, or could not make sense of the model's output


@dataclass(frozen=True)
class Response:
    text: str = ""
    reasoning: str = ""
    calls: tuple[ToolCall, ...] = ()
    ending: Ending = Ending.COMPLETE
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0  # the model's own time, without waits and failed requests
    original: object = field(default=None, repr=False)  # goes back untouched, so that signed thinking survives
    finish_reason: str = ""  # the provider's own word for the ending


Message = str | Response | tuple[ToolResult, ...]  # from the user, the model and the tools


@dataclass(frozen=True)
class Query:
    system: str
    messages: Sequence[Message]
    tools: Sequence[Tool] = ()
    schema: Mapping[str, Any] | None = None  # of the answer; `system` already asks for it
    sample: str = ""  # tells apart independent draws of one query; the model never sees it
    seconds: float | None = None


class Backend(Protocol):
    async def send(self, query: Query) -> Response:
        """Ask once. Raises a BarcError or one of `barc.models.faults`."""

    async def aclose(self) -> None: ...
