"""What a relay's request and answer files hold."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any, Literal, Self

from barc.attempt.trace import Usage
from barc.models import structured
from barc.models.query import Message, Query, Response, ToolCall
from barc.models.structured import Unusable
from barc.models.unparsed import holds_call
from barc.world.value import Value

_CALL_FORMAT = '{"calls": [{"tool": "NAME", "arguments": {...}}]}'
_OPENS_AS_JSON = re.compile(r"\s*(```\w*\s*)?(\[\s*)?\{")


class RelayCall(Value):
    tool: str
    arguments: dict[str, Any] | str | None = None


class RelayTurn(Value):
    """An agent's answer. Without calls, the text is its final reply."""

    text: str = ""
    calls: tuple[RelayCall, ...] = ()


class RelayMessage(RelayTurn):
    role: Literal["user", "assistant", "tool"]
    tool: str | None = None  # whose result this is
    failed: bool = False


class RelayTool(Value):
    name: str
    description: str
    input_schema: dict[str, Any]


class RelayRequest(Value):
    conversation: str  # shared by the requests of one attempt. A hash, as the sample key may name the task
    system: str
    messages: tuple[RelayMessage, ...]
    tools: tuple[RelayTool, ...] = ()
    answer_schema: dict[str, Any] | None = None

    @classmethod
    def of(cls, query: Query) -> Self:
        opening = json.dumps([query.sample, query.system, query.messages[0]])
        return cls(
            conversation=hashlib.sha256(opening.encode()).hexdigest()[:8],
            system=query.system,
            messages=tuple(part for message in query.messages for part in _parts(message)),
            tools=tuple(
                RelayTool(name=tool.name, description=tool.description, input_schema=dict(tool.input_schema))
                for tool in query.tools
            ),
            answer_schema=None if query.schema is None else dict(query.schema),
        )

    @property
    def kind(self) -> str:
        return "tools" if self.tools else "text" if self.answer_schema is None else "json"

    def check(self, answer: str) -> None:
        """Raise Unusable while whoever answers can still put it right."""
        if not answer.strip():
            raise Unusable("it is empty")
        if self.answer_schema is not None:
            structured.check(answer, self.answer_schema)
        response = read_answer(self, answer)
        if self.tools and not response.calls:
            if not response.text.strip():
                raise Unusable("it has neither calls nor text")
            if holds_call(response.text, (tool.name for tool in self.tools)):
                raise Unusable(f"it reads like a tool call. A call is {_CALL_FORMAT}, with nothing around it")


def read_answer(request: RelayRequest, answer: str) -> Response:
    turn = RelayTurn(text=answer)
    if request.tools and _OPENS_AS_JSON.match(answer):
        try:
            turn = structured.parse(answer, RelayTurn)
        except Unusable as error:
            raise Unusable(f"{error.reason}. A call is {_CALL_FORMAT}") from None
    calls = tuple(ToolCall(call.tool, call.arguments) for call in turn.calls)
    return Response(text=turn.text, calls=calls, usage=Usage(cost=None))


def _parts(message: Message) -> Iterator[RelayMessage]:
    if isinstance(message, str):
        yield RelayMessage(role="user", text=message)
    elif isinstance(message, Response):
        calls = tuple(RelayCall(tool=call.tool, arguments=call.arguments) for call in message.calls)
        yield RelayMessage(role="assistant", text=message.text, calls=calls)
    else:
        for result in message:
            yield RelayMessage(role="tool", text=result.text, tool=result.call.tool, failed=result.failed)
