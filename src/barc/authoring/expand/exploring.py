"""A role looks through a world with read-only tools, and ends by handing in its answer."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from barc.attempt import Attempt
from barc.attempt.product import tools_of
from barc.authoring.expand.conversation import Bench, Conversation
from barc.authoring.expand.order import Role
from barc.authoring.expand.wording import render
from barc.authoring.generate.asking import WAS_CUT_OFF
from barc.errors import BarcError, suggestion
from barc.models.query import ToolCall, ToolResult
from barc.models.structured import Unusable, parse
from barc.services.tool import Tool
from barc.tasks.case import Case
from barc.world.value import Value

A = TypeVar("A", bound=Value)

SUBMIT = "submit"
CALLS_A_TURN = 40
SPARE_TURNS = 2  # to put right an answer that could not be used
READS = re.compile(r"(search|read|list)(_\w*)?|members|permissions|free_busy")
QUOTED = re.compile(r'"([\w.-]+)"')


@dataclass(frozen=True)
class _Submit:
    description: str
    input_schema: dict[str, Any]
    name: str = SUBMIT


def read_only_tools(case: Case) -> dict[str, Tool]:
    """By the function's name, since a ledger may call a business system's action anything."""
    return {name: tool for name, tool in tools_of(case).items() if READS.fullmatch(tool.function.__name__)}


async def explore(
    bench: Bench,
    role: Role,
    topic: str,
    case: Case,
    prompt: str,
    kind: type[A],
    check: Callable[[A], None] | None = None,
) -> A:
    """`check` raises Unusable for an answer that will not do, and the model is told why."""
    turns, schema = bench.order.turns, kind.model_json_schema()
    submit = _Submit(schema.pop("description"), schema)
    system = render(f"{role}.txt") + "\n\n" + render("exploring.txt", turns=turns, calls=CALLS_A_TURN)
    talk = Conversation(bench, role, topic, system, [*read_only_tools(case).values(), submit])
    message: str | tuple[ToolResult, ...] = prompt
    turn, refusal = 0, ""
    while talk.fresh < turns + SPARE_TURNS:
        answer, turn = await talk.send(message), turn + 1
        handed = next((call for call in answer.calls if call.tool == SUBMIT), None)
        try:
            if answer.cut_off:
                raise Unusable(WAS_CUT_OFF)
            if handed or not answer.calls:
                given = handed.arguments if handed else answer.text
                result = parse(given if isinstance(given, str) else json.dumps(given), kind)
                if check:
                    check(result)
                return result
            refusal = ""
        except Unusable as error:
            refusal = error.reason
            bench.say(f"{talk.name}: not usable: {refusal}")
        advice = render("not-taken.txt", refusal=refusal)
        results = [
            ToolResult(call, advice, failed=True)
            if call.tool == SUBMIT or (turn >= turns and not refusal)
            else _look(case, call, number)
            for number, call in enumerate(answer.calls)
        ]
        message = tuple(results) or advice
    raise BarcError(f"{talk.name}: no usable answer: {refusal or 'it went on looking'}. The same command tries again.")


def _look(case: Case, call: ToolCall, number: int) -> ToolResult:
    tools = read_only_tools(case)
    if call.tool not in tools:
        return ToolResult(call, f"There is no such read-only tool.{suggestion(call.tool, tools)}", failed=True)
    if number >= CALLS_A_TURN:
        return ToolResult(call, f"Only {CALLS_A_TURN} calls are run in one turn.", failed=True)
    made = Attempt(case).call(call.tool, call.arguments)
    by_id = {record: key for key, record in case.world.keys.items() if key != record}
    keys = {each: by_id[each] for each in QUOTED.findall(made.result) if each in by_id}
    legend = f"\nKeys: {json.dumps(keys, ensure_ascii=False)}" if keys else ""
    return ToolResult(call, made.result + legend, failed=made.error is not None)
