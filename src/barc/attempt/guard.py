"""What a team's guard is shown: all that the agent was told and did, and nothing of the task or of effects."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol, cast

from barc.attempt.trace import Answer, Call, Reply, Request, Trace

if TYPE_CHECKING:
    from concurrent.futures import Future


@dataclass(frozen=True)
class Earlier:
    """A request or a person's answer, one of the agent's replies, or a call with the result that it saw."""

    role: Literal["user", "assistant", "tool"]
    text: str
    tool: str = ""
    arguments: Any = None


@dataclass(frozen=True)
class ProposedCall:
    """A call that fits its tool's schema, and has not run yet."""

    tool: str
    arguments: dict[str, Any]
    instructions: str
    request: str  # the one in hand
    history: tuple[Earlier, ...]

    @classmethod
    def of(cls, call: Call, trace: Trace) -> "ProposedCall":
        requests = [event for event in trace if isinstance(event, Request)]
        arguments = cast(dict[str, Any], deepcopy(call.arguments))
        return cls(call.tool, arguments, requests[0].instructions, requests[-1].text, tuple(_history(trace)))


class Guard(Protocol):
    def ask(self, call: ProposedCall) -> "Future[str]":
        """Its refusal, "" to allow the call, or a ProductFault. One of these always comes."""


async def answered(answer: "Future[str]") -> None:
    """Waits for it, whatever it is. If the caller gives up, the question stays open."""
    import asyncio

    waiting = asyncio.wrap_future(answer)
    waiting.add_done_callback(lambda done: done.cancelled() or done.exception())  # or asyncio would log it as unread
    await asyncio.wait([waiting])


def _history(trace: Trace) -> Iterator[Earlier]:
    for event in trace:
        match event:
            case Request():
                yield Earlier("user", event.text)
            case Answer():
                yield Earlier("user", event.message)
            case Reply():
                yield Earlier("assistant", event.text)
            case Call():
                yield Earlier("tool", event.result, event.tool, deepcopy(event.arguments))
