"""Finds the one JSON answer in a model's reply. In doubt there is none: a wrong reading is worse than a retry."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel, ValidationError

Answer = TypeVar("Answer", bound=BaseModel)

_REASONING = re.compile(r"\s*(?:<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\[THINK].*?(?:\[/THINK]|\Z))", re.DOTALL)
_OBJECT_START = re.compile(r"""\{\s*["']?([\w-]*)""")


class Unusable(Exception):
    """A reply holds no answer that can be relied on."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def parse(text: str, schema: type[Answer]) -> Answer:
    """The object in `text`, which may be fenced, wrapped in prose or preceded by reasoning."""

    def validate(found: dict[str, Any]) -> Answer:
        try:
            return schema.model_validate_json(json.dumps(found))
        except ValidationError as error:
            raise _misfit((problem["loc"], problem["msg"]) for problem in error.errors()) from None

    return _only_answer(text, schema.model_json_schema(), validate)


def check(text: str, schema: dict[str, Any]) -> None:
    """Like `parse`, for one who has only the JSON Schema."""
    from jsonschema import Draft202012Validator  # type: ignore[import-untyped]

    def validate(found: dict[str, Any]) -> dict[str, Any]:
        if problems := list(Draft202012Validator(schema).iter_errors(found)):
            raise _misfit((tuple(problem.absolute_path), problem.message) for problem in problems)
        return found

    _only_answer(text, schema, validate)


_Valid = TypeVar("_Valid")


def _only_answer(text: str, schema: dict[str, Any], validate: Callable[[dict[str, Any]], _Valid]) -> _Valid:
    if reasoning := _REASONING.match(text):
        text = text[reasoning.end() :]
    if not text.strip():
        raise Unusable("the reply is empty")
    if "$ref" in schema:  # as a recursive model's is
        schema = schema["$defs"][schema["$ref"].rpartition("/")[2]]
    fields = schema.get("properties", {}).keys()
    # An object that shares no field with the schema is something quoted. One that shares any must be right.
    meant = [found for found in _objects(text, fields) if found and (not fields or fields & found.keys())]
    if not meant:
        raise Unusable("the reply holds no JSON object" + (f" with {', '.join(fields)}" if fields else ""))
    first, *others = map(validate, meant)
    if any(other != first for other in others):
        raise Unusable("the reply holds two different answers")
    return first


def _objects(text: str, fields: Collection[str]) -> Iterator[dict[str, Any]]:
    """The outermost objects, so that one nested or quoted in an answer is never taken for it."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_duplicates, parse_constant=_refuse_constant, strict=False)
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            found, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            if start[1] in fields or any(f'"{field}"' in text[start.start() : error.pos] for field in fields):
                raise Unusable(f"the JSON is broken: {error}") from None
            position = max(error.pos, start.start() + 1)
        except (RecursionError, ValueError):
            raise Unusable("the JSON is nested too deeply, or holds too long a number") from None
        else:
            yield found


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unusable(f"the key {key!r} is given twice")
        found[key] = value
    return found


def _refuse_constant(name: str) -> NoReturn:
    raise Unusable(f"{name} is not JSON")


def _misfit(problems: Iterator[tuple[tuple[int | str, ...], str]]) -> Unusable:
    lines = [f"{'.'.join(map(str, place))}: {problem}" if place else problem for place, problem in problems]
    return Unusable("the answer does not fit the schema: " + "; ".join(line[:200] for line in lines[:5]))
