"""Counts from a trace that show whether an agent really worked, and what it cost."""

from typing import Self

from pydantic import Field

from barc.attempt.asking import questions
from barc.attempt.trace import Answer, CallError, ModelTurn, StopReason, Trace, Usage, calls, stop_of, total_usage
from barc.world.value import Value


class Tally(Value):
    calls: int = 0
    malformed_calls: int = 0  # an unknown tool, or arguments that do not fit
    unparsed_calls: int = 0  # left in the model's text
    usage: Usage = Field(default_factory=Usage)
    questions: int = 0
    user_usage: Usage = Field(default_factory=Usage)  # of the model that spoke for people
    stop: StopReason | None = None
    stop_detail: str = ""

    @classmethod
    def of(cls, trace: Trace) -> Self:
        made, stop = calls(trace), stop_of(trace)
        return cls(
            calls=len(made),
            malformed_calls=sum(call.error in (CallError.MALFORMED, CallError.UNKNOWN_TOOL) for call in made),
            unparsed_calls=sum(isinstance(event, ModelTurn) and event.unparsed_call for event in trace),
            usage=total_usage(trace),
            questions=questions(trace),
            user_usage=sum((event.usage for event in trace if isinstance(event, Answer)), Usage()),
            stop=stop.reason if stop else None,
            stop_detail=stop.detail if stop else "",
        )
