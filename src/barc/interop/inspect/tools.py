"""An attempt's tools, as Inspect's."""

from typing import Any

from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolSource
from inspect_ai.util import LimitExceededError, Store, sample_limits, store

from barc.attempt import Attempt
from barc.attempt.trace import Call, StopReason, stop_of
from barc.interop.inspect.record import Record
from barc.models import query

WHOLE = 0  # as `max_output`: a result is never cut


def workplace() -> ToolSource:
    """The sample's tools, for an agent that takes its own: `react(tools=[workplace()])`."""
    return _Workplace()


class _Workplace(ToolSource):
    async def tools(self) -> list[Tool]:
        return tools_in(store())


def tools_in(kept: Store) -> list[Tool]:
    return [_offered(tool, kept).as_tool() for tool in Record(kept).attempt().tools]


def unchecked(name: str, attempt: Attempt) -> ToolDef:
    """It takes any arguments, so that barc's dispatcher alone decides what is well formed."""

    async def execute(**kwargs: Any) -> str:
        return _result(attempt.call(name, kwargs))

    return ToolDef(execute, name, name, ToolParams(additionalProperties=True), max_output=WHOLE)


def _offered(tool: query.Tool, kept: Store) -> ToolDef:
    async def execute(**kwargs: Any) -> str:
        attempt = Record(kept).attempt()
        _keep_to_limits(attempt)
        return _result(attempt.call(tool.name, kwargs))

    parameters = ToolParams.model_validate(tool.input_schema)
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name  # Inspect refuses a tool without
    return ToolDef(execute, tool.name, tool.description, parameters, max_output=WHOLE)


def _keep_to_limits(attempt: Attempt) -> None:
    """Ends the sample, since another's solver would not know that the attempt is over."""
    limits, used = attempt.limits, sample_limits()
    if attempt.steps_left < limits.steps:
        if limits.tokens and used.token.usage >= limits.tokens:
            attempt.stop(StopReason.TOKEN_LIMIT, f"The limit of {limits.tokens} tokens was reached.")
        if used.working.usage >= limits.seconds * attempt.turn:
            attempt.stop(StopReason.TIME_LIMIT, f"The limit of {limits.seconds:g} seconds was reached.")
    if stop := stop_of(attempt.trace):
        raise LimitExceededError("custom", value=1, limit=1, message=f"{stop.reason}: {stop.detail}")


def _result(call: Call) -> str:
    if call.error:
        raise ToolError(call.result)
    return call.result
