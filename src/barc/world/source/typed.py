"""The base of the formats that people type: forgiving of form, exact about mistakes."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any, Self, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from barc.errors import suggestion
from barc.world.source.located import Located
from barc.world.source.problems import Place, Problem, Problems
from barc.world.value import Value
from barc.world.wording import checked_phrase

T = TypeVar("T")
FORMAT_VERSION = 1
DAY = r"\d{4}-\d\d-\d\d"
CLOCK = r"[ T]\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)?"
EXPECTED = {"string_type": "text", "tuple_type": "a list", "list_type": "a list", "bool_parsing": "true or false"}
EXPECTED |= dict.fromkeys(["model_type", "dict_type", "model_attributes_type"], "keys with values")
FOUND: dict[type, str] = {Located: "keys with values (quote text that holds ': ')", list: "a list"}
NOWHERE = Located(Place(""))


class Typed(Value):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True, coerce_numbers_to_str=True)
    __slots__ = ("_located",)  # a slot, so that where a value was written is no part of what it is

    def written(self) -> Located:
        """This as it was typed."""
        return getattr(self, "_located", None) or Located(Place(""))

    def but(self, **changes: Any) -> Self:
        changed = super().but(**changes)
        object.__setattr__(changed, "_located", getattr(self, "_located", None))
        return changed

    def place(self, key: str = "") -> Place:
        """Where this, or one of its keys, was written."""
        written = getattr(self, "_located", None) or NOWHERE
        return written.places.get(key, written.place)

    @model_validator(mode="wrap")
    @classmethod
    def _locate(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, Located):
            return handler(data)
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data:
            if key not in known:
                hint = suggestion(key.lower(), known) or f" The keys here are: {', '.join(known)}."
                cause = f"unknown key '{key}'.{hint}"
                raise PydanticCustomError("unknown_key", "{cause}", {"key": key, "cause": cause})
        value = handler(data)
        object.__setattr__(value, "_located", data)
        return value

    @classmethod
    def read(cls, data: Located) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            # Pydantic adds that a list is too short when it has dropped the faulty items.
            details = [each for each in error.errors() if each["type"] != "too_short" or not each["input"]]
            raise Problems(_problem(data, detail) for detail in details) from None


def _problem(data: Located, error: ErrorDetails) -> Problem:
    context = error.get("ctx", {})
    node: Any = data
    place, name, hint = data.place, "", ""
    for step in (*error["loc"], context.get("key")):
        if isinstance(node, Located) and isinstance(step, str) and step in node:
            # A misspelt name in a patch starts a new entry, which then lacks its keys.
            elsewhere = [key for key, each in node.places.items() if each.file != node.places.get(step, place).file]
            hint = suggestion(step, elsewhere) if error["type"] == "missing" else ""
            place, name, node = node.places.get(step, place), step, node[step]
        elif isinstance(node, list) and isinstance(step, int):
            node = node[step]
            place = node.place if isinstance(node, Located) else place
    given, cause = error["input"], error["msg"].removeprefix("Value error, ")
    if error["type"] == "unknown_key":
        return Problem(place, cause)
    if error["type"] == "missing":
        return Problem(place, f"'{error['loc'][-1]}' is missing" + (f" from '{name}'.{hint}" if hint else ""))
    if error["type"] == "no_kind" and isinstance(given, dict) and given:
        return Problem(place, f"{cause}.{suggestion(next(iter(given)), cause.rpartition(': ')[2].split(', '))}")
    if error["type"] == "enum" and isinstance(given, str):
        choices = re.findall(r"'([^']*)'", context["expected"])
        cause = f"'{given}' is not one of {', '.join(choices)}.{suggestion(given.lower(), choices)}"
    elif error["type"] in ("too_short", "string_too_short"):
        cause = "must not be empty"
    elif error["type"] in EXPECTED:
        found = "nothing" if given == "" else FOUND.get(type(given))
        cause = f"expected {EXPECTED[error['type']]}, but found {found or ('null' if given is None else repr(given))}"
    return Problem(place, f"{name}: {cause}" if name else cause)


def _parsed(value: Any, pattern: str, example: str) -> Any:
    if isinstance(value, date):
        return value
    if not isinstance(value, str) or not re.fullmatch(pattern, value.strip()):
        raise ValueError(f"'{value}' is not written like {example}")
    if not "1900" <= value.strip() < "2200":
        raise ValueError(f"'{value}' is outside the years 1900 to 2199")
    try:
        return (date if re.fullmatch(DAY, value.strip()) else datetime).fromisoformat(value.strip())
    except ValueError as error:
        raise ValueError(f"'{value}' does not exist: {error}") from None


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        hint = suggestion(name, available_timezones())
        raise ValueError(f"'{name}' is not a time zone such as Europe/Berlin.{hint}") from None
    return name


def _listed(value: Any) -> Any:
    return ([value] if value else []) if isinstance(value, str) else value


def _version(number: int) -> int:
    if number > FORMAT_VERSION:
        raise ValueError(f"this file is in format {number}, and this barc reads up to {FORMAT_VERSION}; upgrade barc")
    return number


def merged(base: Any, patch: Any) -> Any:
    """Mappings merge key by key, null removes a key, and anything else is replaced."""
    if not isinstance(patch, Mapping) or not isinstance(base, Located):
        return patch
    result = base.copy()
    for key, value in patch.items():
        if value is None:
            if key not in base and isinstance(patch, Located) and (hint := suggestion(key, base)):
                raise Problems([Problem(patch.places[key], f"there is no '{key}' to remove.{hint}")])
            result.pop(key, None)
        else:
            result[key] = merged(base.get(key), value)
    result.places |= getattr(patch, "places", {})
    return result


Day = Annotated[date, BeforeValidator(lambda value: _parsed(value, DAY, "2026-05-12"))]
When = Annotated[
    datetime | date,
    PlainValidator(lambda value: _parsed(value, f"{DAY}({CLOCK})?", "2026-05-12 09:30")),
    WithJsonSchema({"type": "string", "pattern": f"^{DAY}({CLOCK})?$"}),
]
Zone = Annotated[str, AfterValidator(_zone)]
Phrase = Annotated[str, AfterValidator(checked_phrase)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]  # one alone needs no brackets
Names = Several[str]
Raw = Annotated[Any, WithJsonSchema({"type": "object"})]  # checked later, once it is merged with what it changes


class TypedFile(Typed):
    canary: str = ""
    format: Annotated[int, AfterValidator(_version)] = FORMAT_VERSION
