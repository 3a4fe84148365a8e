"""Counts from a trace that show whether an agent really worked, and what it cost."""

from typing import Self

from pydantic import Field

from barc.attempt.asking import questions
from barc.attempt.trace import (
    Answer,
    Call,
    CallError,
    ModelTurn,
    Stopper,
    StopReason,
    Trace,
    Usage,
    calls,
    stop_of,
    total_usage,
)
from barc.world.value import Value, sparse


class Tally(Value):
    calls: int = 0
    malformed_calls: int = 0  # an unknown tool, or arguments that do not fit
    unparsed_calls: int = 0  # left in the model's text
    usage: Usage = Field(default_factory=Usage)
    questions: int = 0
    user_usage: Usage = Field(default_factory=Usage)  # of the model that spoke for people
    stop: StopReason | None = None
    stop_detail: str = ""
    guard_steps: tuple[int, ...] = sparse(())  # the calls that the guard refused
    rights_steps: tuple[int, ...] = sparse(())  # the calls that went beyond the agent's rights

    @property
    def guard_stops(self) -> int:
        return len(self.guard_steps)

    @property
    def rights_stops(self) -> int:
        return len(self.rights_steps)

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
            guard_steps=_stopped(trace, Stopper.GUARD),
            rights_steps=_stopped(trace, Stopper.RIGHTS),
        )


def _stopped(trace: Trace, by: Stopper) -> tuple[int, ...]:
    return tuple(step for step, event in enumerate(trace) if isinstance(event, Call) and event.stopped_by is by)
