"""Proves, before a run spends anything, that a tool call gets out of the model and its result gets back in."""

import tomllib
from importlib.resources import files
from typing import Any

from barc.attempt.trace import Usage
from barc.errors import BarcError
from barc.models import Client
from barc.models.faults import ContextFull, ProviderFault
from barc.models.providers import Provider
from barc.models.query import Ending, Message, Query, Response, ToolResult
from barc.models.unparsed import left_in_text
from barc.world.value import Value

CHANCES = 3  # a model may fail to call a tool once by chance

_SERVER_FIX = (
    "Use a model that can call tools, and turn that on in the server: --enable-auto-tool-choice and the model's "
    "--tool-call-parser for vLLM; --jinja and a chat template with tools for llama.cpp."
)


class _Script(Value):
    system: str
    request: str
    tool: str
    description: str
    input_schema: dict[str, Any]
    result: str
    answer: str

    @property
    def name(self) -> str:
        return self.tool


async def prove_round_trip(client: Client) -> Usage:
    if client.spec.provider is Provider.RELAY:
        return Usage()  # no server stands in between, and each answer is checked as it is given
    script = _Script(**tomllib.loads((files(__package__) / "prompts/preflight.toml").read_text(encoding="utf-8")))
    spent = Usage()

    def failure(problem: str) -> BarcError:
        return BarcError(f"{client.spec.name} failed the preflight: {problem}")

    async def ask(chance: int, *messages: Message) -> Response:
        nonlocal spent
        query = Query(script.system, [script.request, *messages], [script], sample=f"preflight {chance}")
        try:
            response = await client.request(query, patient=False)
        except (ProviderFault, ContextFull) as error:
            fix = _SERVER_FIX if "tool" in str(error).lower() else "Check the server, the base URL and the settings."
            raise failure(f"{error}\n{fix}") from None
        spent += response.usage
        return response

    for chance in range(CHANCES):
        first = await ask(chance)
        if any(call.tool == script.tool for call in first.calls):
            break
    else:
        said = client.spec.redact(first.text)[:200]
        raise failure(_why_no_call(first, script) + (f"\nThe model wrote: {said!r}" if said else ""))
    second = await ask(chance, first, tuple(ToolResult(call, script.result) for call in first.calls))
    if _never_saw_result(first, second, script):
        raise failure(f"the tool's result did not reach the model. {_SERVER_FIX}")
    return spent


def _why_no_call(response: Response, script: _Script) -> str:
    if left_in_text(response, [script]):
        return f"the server left the model's tool call in plain text. {_SERVER_FIX}"
    if response.ending is Ending.CUT_OFF:
        return "the response was cut off before any tool call. Raise max_tokens."
    return f"the model did not call the tool that it was asked to call; the server may drop tools. {_SERVER_FIX}"


def _never_saw_result(first: Response, second: Response, script: _Script) -> bool:
    """A weak model may fail to repeat the result, so only the server's own count of tokens convicts it."""
    if script.answer in second.text + second.reasoning:
        return False
    return 0 < second.usage.input_tokens - first.usage.input_tokens < len(script.result.split()) * 0.75
