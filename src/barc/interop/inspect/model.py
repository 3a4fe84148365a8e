"""An Inspect model behind barc's door to models, so that barc's own loop and judge can use it."""

from collections.abc import Sequence

from inspect_ai.model import ChatMessage, ContentReasoning, Model, ModelOutput, ModelUsage
from inspect_ai.tool import ToolInfo, ToolParams
from inspect_ai.util import LimitExceededError, working_limit

from barc.attempt.trace import Usage
from barc.models import Client, ContextFull, ModelSpec, ProviderFault
from barc.models.faults import OutOfTime
from barc.models.query import Backend, Ending, Query, Response, ToolCall

ENDINGS = {"max_tokens": Ending.CUT_OFF, "model_length": Ending.CONTEXT_FULL, "content_filter": Ending.FILTERED}
BROKEN = (Ending.FILTERED, Ending.GARBLED)  # what is left of such a response is not what the model meant


def client_of(backend: Backend) -> Client:
    return Client(ModelSpec(name="python:inspect"), backend, lambda seconds, reason: None)


async def ask(model: Model, messages: Sequence[ChatMessage], query: Query) -> Response:
    """Inspect does the retrying. Its cache is off, as a replayed answer would not be a new attempt."""
    tools = [
        ToolInfo(name=tool.name, description=tool.description, parameters=ToolParams.model_validate(tool.input_schema))
        for tool in query.tools
    ]
    clock = working_limit(query.seconds)
    try:
        with clock:
            output = await model.generate([*messages], tools, cache=False)
    except LimitExceededError as exceeded:
        raise OutOfTime if exceeded.source is clock else exceeded from None
    except Exception as fault:
        raise ProviderFault(f"{type(fault).__name__}: {fault}") from fault
    if output.empty:
        raise ProviderFault(output.error or "The response was empty.")
    if output.stop_reason == "model_length" and not output.message.tool_calls:
        raise ContextFull(output.completion)
    return response_of(output, clock.usage)


def response_of(output: ModelOutput, seconds: float = 0.0) -> Response:
    message, used = output.message, output.usage or ModelUsage()
    cached, written = used.input_tokens_cache_read or 0, used.input_tokens_cache_write or 0
    return Response(
        text=message.text,
        reasoning="\n".join(
            part.summary or ("" if part.redacted else part.reasoning)
            for part in message.content
            if isinstance(part, ContentReasoning)
        ),
        # Of arguments that are not JSON, Inspect keeps only its message, which quotes them.
        calls=tuple(ToolCall(e.function, e.parse_error or e.arguments, e.id) for e in message.tool_calls or ()),
        ending=ending_of(output),
        usage=Usage(
            input_tokens=used.input_tokens + cached + written,
            cached_tokens=cached,
            cache_write_tokens=written,
            output_tokens=used.output_tokens,
            cost=used.total_cost,
        ),
        seconds=seconds,
        original=output,
        finish_reason=output.stop_reason,
    )


def ending_of(output: ModelOutput) -> Ending:
    # Inspect says "unknown" for a provider's failures. It is also the default, which local models such as hf/ leave.
    if output.stop_reason == "unknown" and "stop_reason" in output.choices[0].model_fields_set:
        return Ending.GARBLED
    return ENDINGS.get(output.stop_reason, Ending.COMPLETE)
