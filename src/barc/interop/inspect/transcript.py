"""A trace as Inspect's messages and events."""

from dataclasses import dataclass, field
from typing import Any

from inspect_ai.event import Event, InfoEvent, ModelEvent, ToolEvent
from inspect_ai.model import (
    ChatCompletionChoice,
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    Content,
    ContentReasoning,
    ContentText,
    GenerateConfig,
    ModelOutput,
    ModelUsage,
)
from inspect_ai.tool import ToolCall, ToolCallError

from barc.attempt.trace import Answer, Call, FileChange, ModelTurn, Reply, Request, Stop, Trace, Usage, WorldEvent


def usage_of(usage: Usage) -> ModelUsage:
    return ModelUsage(
        input_tokens=usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens,
        input_tokens_cache_read=usage.cached_tokens,
        input_tokens_cache_write=usage.cache_write_tokens or None,
        output_tokens=usage.output_tokens,
        total_tokens=usage.input_tokens + usage.output_tokens,
        total_cost=usage.cost,
    )


@dataclass
class Transcript:
    model: str
    messages: list[ChatMessage] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    output: ModelOutput = field(default_factory=ModelOutput)
    _shown: int = 0  # the messages that an event has shown
    _turn: ChatMessageAssistant | None = None  # the logged response that calls now belong to

    def add(self, trace: Trace) -> None:
        for step, event in enumerate(trace):
            match event:
                case Request():
                    self.messages += [ChatMessageSystem(content=event.instructions)] * bool(event.instructions)
                    self.messages.append(ChatMessageUser(content=event.text))
                case Answer():
                    self.messages.append(ChatMessageUser(content=event.message))
                case ModelTurn():
                    self._turn = self._say(event)
                case Call():
                    self._call(f"step-{step}", event)
                case Reply():
                    if not (self._turn and self._turn.text == event.text and not self._turn.tool_calls):
                        self._say(ModelTurn(text=event.text))
                    self._turn = None
                case FileChange():
                    self._note(changed=event.path)
                case WorldEvent():
                    self._note(meanwhile=event.description)
                case Stop():
                    self._note(stopped=event.reason.value, detail=event.detail)

    def _say(self, turn: ModelTurn) -> ChatMessageAssistant:
        parts: list[Content] = [ContentReasoning(reasoning=turn.reasoning), ContentText(text=turn.text)]
        message = ChatMessageAssistant(content=parts if turn.reasoning else turn.text, model=self.model)
        choice = ChatCompletionChoice(message=message, stop_reason="stop")
        self.output = ModelOutput(model=self.model, choices=[choice], usage=usage_of(turn.usage))
        # Only what is new: with the whole conversation in each event, a log grows with the square of its length.
        new = self.messages[self._shown :]
        self.events.append(
            ModelEvent(
                model=self.model, input=new, tools=[], tool_choice="auto", config=GenerateConfig(), output=self.output
            )
        )
        self.messages.append(message)
        self._shown = len(self.messages)
        return message

    def _call(self, call_id: str, call: Call) -> None:
        arguments: dict[str, Any] = call.arguments if isinstance(call.arguments, dict) else {"raw": call.arguments}
        said = self._turn or self._say(ModelTurn())
        said.tool_calls = [*(said.tool_calls or ()), ToolCall(call_id, call.tool, arguments)]
        self.output.choices[0].stop_reason = "tool_calls"
        error = ToolCallError("unknown", call.result) if call.error else None
        result = ChatMessageTool(content=call.result, tool_call_id=call_id, function=call.tool, error=error)
        self.messages.append(result)
        self.events.append(
            ToolEvent(
                id=call_id,
                function=call.tool,
                arguments=arguments,
                result=call.result,
                error=error,
                message_id=result.id,
            )
        )

    def _note(self, **data: str) -> None:
        self.events.append(InfoEvent(source="barc", data={**data}))
