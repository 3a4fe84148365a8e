"""Sends queries through `pydantic_ai.direct`."""

import asyncio
import hashlib
import json
import math
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from typing import cast

from anyio import to_thread
from pydantic_ai import messages as wire
from pydantic_ai.direct import model_request
from pydantic_ai.settings import ModelSettings

from barc.attempt.trace import Usage
from barc.models.definitions import Definitions
from barc.models.faults import OutOfTime
from barc.models.providers import OPENAI_OWN, Provider
from barc.models.query import Ending, Message, Query, Response, ToolCall, ToolResult
from barc.models.redaction import hide, long_secrets
from barc.models.spec import ModelSpec
from barc.models.triage import triage
from barc.models.vendors import open_model
from barc.models.vendors.settings import model_settings

_ENDINGS = {"length": Ending.CUT_OFF, "content_filter": Ending.FILTERED, "error": Ending.GARBLED}
# Providers' own words, where Pydantic AI has no reading of them or a looser one.
_ENDINGS_BY_WORD = {
    "model_context_window_exceeded": Ending.CONTEXT_FULL,
    "model_length": Ending.CONTEXT_FULL,
    "max_tokens": Ending.CUT_OFF,
    "reasoning_deadline_exceeded": Ending.GARBLED,
}
# Providers keep adding ways to fail, so it is the ways to finish that are listed.
_FINISHED = {
    *("stop", "stop_sequence", "end_turn", "eos", "eos_token", "complete", "completed"),
    *("tool_call", "tool_calls", "tool_use", "function_call"),
}


class Direct:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._resources = AsyncExitStack()
        self._model = open_model(spec, self._resources)
        self._settings = model_settings(spec, self._model)
        self._definitions = Definitions(self._model, is_shared=spec.provider is Provider.PYTHON)
        self._keys = long_secrets(spec.secrets())
        self._tells_ending = spec.provider is not Provider.PYTHON
        self._is_threaded = spec.provider is Provider.BEDROCK
        # Another server may refuse a field that it does not know.
        is_openai = spec.provider in (Provider.OPENAI, Provider.OPENAI_CHAT) and bool(OPENAI_OWN.match(spec.model))
        self._takes_cache_key = is_openai and spec.common_settings.cache

    async def send(self, query: Query) -> Response:
        history = [_to_wire(message) for message in query.messages]
        if query.system:
            first = cast(wire.ModelRequest, history[0])
            history[0] = wire.ModelRequest([wire.SystemPromptPart(query.system), *first.parts])
        if self._is_threaded:
            # Its SDK waits in threads, and a queue for one of the usual 40 would count as the model's time.
            to_thread.current_default_thread_limiter().total_tokens = math.inf
        started = time.monotonic()
        deadline = asyncio.timeout(query.seconds)
        try:
            async with deadline:
                response = await model_request(
                    self._model,
                    history,
                    model_settings=self._settings_for(query),
                    model_request_parameters=self._definitions.parameters(query.tools),
                    instrument=False,
                )
        except Exception as error:
            # The original stays out of the chain, since it may quote a key.
            raise (OutOfTime() if deadline.expired() else triage(self._spec, error)) from None
        return _from_wire(response, time.monotonic() - started, self._keys, tells_ending=self._tells_ending)

    async def aclose(self) -> None:
        await self._resources.aclose()

    def _settings_for(self, query: Query) -> ModelSettings:
        settings = dict(self._settings)
        if "seed" in settings:
            # One seed for all would make the k attempts of a task one attempt, k times.
            digest = hashlib.sha256(f"{settings['seed']}/{query.sample}".encode()).digest()
            settings["seed"] = int.from_bytes(digest[:4]) >> 1
        if not query.tools and "cache" in settings:
            # Nothing follows a lone prompt, so only its system prompt could be read again.
            settings["cache"] = {"messages": False} if query.system else False
        if query.tools and self._takes_cache_key:
            # All tasks begin alike. Without a key they would crowd one cache, and spill to machines that have none.
            opening = f"{query.system}\n{query.messages[0]}".encode(errors="replace")
            settings.setdefault("openai_prompt_cache_key", hashlib.sha256(opening).hexdigest()[:32])
        return cast(ModelSettings, settings)


def _to_wire(message: Message) -> wire.ModelMessage:
    if isinstance(message, str):
        return wire.ModelRequest([wire.UserPromptPart(message)])
    if isinstance(message, Response):
        return cast(wire.ModelResponse, message.original)
    return wire.ModelRequest([_tool_return(result) for result in message])


def _tool_return(result: ToolResult) -> wire.ToolReturnPart:
    if result.failed:
        return wire.ToolReturnPart(result.call.tool, _bare_error(result.text), result.call.id, outcome="failed")
    return wire.ToolReturnPart(result.call.tool, result.text, result.call.id)


def _bare_error(text: str) -> str:
    """Each API marks a failure itself, with a flag or with `{"error": ...}`, so the tool's own wrapping comes off."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"error": str(message), **others} if message and not others:
                return _encodable(message)
    return text


def _from_wire(response: wire.ModelResponse, seconds: float, keys: Sequence[str], *, tells_ending: bool) -> Response:
    """`keys` are hidden, since some gateways give their errors as the model's words."""
    _mend(response)
    details = response.provider_details or {}
    word = _encodable(str(details.get("finish_reason") or ""))
    # OpenAI's refusal is the model's message, and comes in place of a finish reason. Anthropic's is a filter's note.
    refusal = "" if word else _encodable(str(details.get("refusal") or "")).strip()
    return Response(
        text=hide(refusal or response.text or "", keys),
        reasoning=hide(response.thinking or "", keys),
        calls=tuple(ToolCall(call.tool_name, call.args, call.tool_call_id) for call in response.tool_calls),
        ending=Ending.COMPLETE if refusal else _ending(response, word.lower(), tells_ending),
        usage=Usage(
            input_tokens=response.usage.input_tokens,
            cached_tokens=response.usage.cache_read_tokens,
            cache_write_tokens=response.usage.cache_write_tokens,
            output_tokens=response.usage.output_tokens,
            cost=_cost(response),
        ),
        seconds=seconds,
        original=response,
        finish_reason=hide(word, keys),
    )


def _ending(response: wire.ModelResponse, word: str, tells_ending: bool) -> Ending:
    if ending := _ENDINGS_BY_WORD.get(word) or _ENDINGS.get(response.finish_reason or ""):
        return ending
    # The provider's word comes first: OpenRouter may call another's failure "stop".
    if reason := word or response.finish_reason:
        return Ending.COMPLETE if reason in _FINISHED else Ending.GARBLED
    return Ending.GARBLED if tells_ending else Ending.COMPLETE


def _cost(response: wire.ModelResponse) -> float | None:
    if response.usage.cost is not None:
        return float(response.usage.cost)
    if not response.usage.input_tokens:
        return None
    try:
        return float(response.cost().total_price)
    except (LookupError, ValueError):
        return None


def _mend(response: wire.ModelResponse) -> None:
    """JSON can bring in half of a surrogate pair, which UTF-8 cannot take back out in the next request."""
    for part in response.parts:
        if isinstance(part, wire.TextPart | wire.ThinkingPart):
            part.content = _encodable(part.content)
        elif isinstance(part, wire.ToolCallPart):
            part.args = json.loads(_encodable(json.dumps(part.args, ensure_ascii=False)))


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
