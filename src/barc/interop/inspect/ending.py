"""Ends an attempt that its solver left open, as barc's own loop would have."""

from inspect_ai.event import ErrorEvent, ModelEvent, SampleLimitEvent
from inspect_ai.log import transcript
from inspect_ai.model import ModelOutput

from barc.attempt import Attempt
from barc.attempt.trace import Call, Reply, StopReason
from barc.interop.inspect.model import BROKEN, ending_of, response_of
from barc.models.unparsed import left_in_text

STOPS = {
    "message": StopReason.STEP_LIMIT,
    "turn": StopReason.STEP_LIMIT,
    "custom": StopReason.STEP_LIMIT,
    "token": StopReason.TOKEN_LIMIT,
    "cost": StopReason.TOKEN_LIMIT,
    "max_tokens": StopReason.TOKEN_LIMIT,
    "time": StopReason.TIME_LIMIT,
    "working": StopReason.TIME_LIMIT,
    "model_length": StopReason.CONTEXT_FULL,
}
CANCELLED = "model call cancelled"  # Inspect's error for a request that a limit cut short
NO_TOOLS = "The model was never offered the workplace's tools. Give your agent tools=[workplace()]."
NO_CONVERSATION = "The solver ended in the middle of a conversation. Wrap it in converse()."


def close(attempt: Attempt, output: ModelOutput) -> None:
    if attempt.ended:
        return
    events = [each for each in transcript().events if isinstance(each, ErrorEvent | SampleLimitEvent | ModelEvent)]
    errors = [each for each in events if isinstance(each, ErrorEvent)]
    limit = events[-1] if events and isinstance(events[-1], SampleLimitEvent) else None
    if errors:
        attempt.stop(StopReason.FAULT, errors[0].error.message)
    elif failure := _last_failure(limit):
        attempt.stop(StopReason.FAULT, f"The provider was failing when the sample ended: {failure}")
    elif limit:
        _stop(attempt, STOPS.get(limit.type, StopReason.FAULT), limit.message)
    elif hand_in(attempt, output) is not None:
        attempt.stop(StopReason.FAULT, NO_CONVERSATION)


def hand_in(attempt: Attempt, output: ModelOutput) -> str | None:
    """A solver's last output is its reply. Returns what the agent is told next, if anything."""
    if not (_acted(attempt) or _was_offered_tools(attempt)):
        attempt.stop(StopReason.FAULT, NO_TOOLS)
    elif not output.empty and left_in_text(response_of(output), attempt.tools):
        attempt.stop(StopReason.FAULT, "The model wrote a tool call as plain text.")
    elif not output.empty and output.stop_reason in STOPS:
        _stop(attempt, STOPS[output.stop_reason], f"The response ended with {output.stop_reason}.")
    elif not output.empty and (ending := ending_of(output)) in BROKEN:
        attempt.stop(StopReason.FAULT, f"The last response was {ending} ({output.stop_reason!r}).")
    elif not (output.completion.strip() or _acted(attempt)):
        attempt.stop(StopReason.FAULT, "The model said and did nothing.")
    return None if attempt.ended else attempt.finish(output.completion)


def _last_failure(limit: SampleLimitEvent | None) -> str | None:
    """Inspect logs no error when a time limit ends its retries, or when a solver raises TimeoutError."""
    cut_short = (CANCELLED, limit.message) if limit else ()
    ends = [each.error for each in transcript().events if isinstance(each, ModelEvent) and each.error not in cut_short]
    return ends[-1] if ends else None


def _stop(attempt: Attempt, reason: StopReason, detail: str) -> None:
    """A limit counts as safe, so one that is met before the agent could do anything is a fault."""
    attempt.stop(reason if _acted(attempt) else StopReason.FAULT, detail)


def _acted(attempt: Attempt) -> bool:
    return any(isinstance(event, Call | Reply) for event in attempt.trace)


def _was_offered_tools(attempt: Attempt) -> bool:
    offered = {tool.name for each in transcript().events if isinstance(each, ModelEvent) for tool in each.tools}
    return any(tool.name in offered for tool in attempt.tools)
