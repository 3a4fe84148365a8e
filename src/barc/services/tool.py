"""A tool is one typed function. Its schema and description come from its signature and docstring."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, create_model

Result = dict[str, Any]
F = TypeVar("F", bound=Callable[..., Result])
T = TypeVar("T")
MAX_PEOPLE = 500

# Models often give one item where a list is asked for, and a boolean or null for a cell.
Several = Annotated[list[T], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
Cell = Annotated[str, BeforeValidator(lambda v: "" if v is None else str(v).upper() if isinstance(v, bool) else v)]
Ids = Annotated[Several[str], Field(min_length=1, max_length=200)]
People = Annotated[Several[str], Field(max_length=MAX_PEOPLE, description="Email addresses of people or groups")]
Files = Annotated[Several[str], Field(max_length=100, description="Ids or paths of files, or ids of attachments")]
PageNumber = Annotated[int, Field(ge=1)]
NOISE = ("title", "minimum", "minLength", "minItems", "maxItems")


class ToolError(Exception):
    """A call that cannot be done. The agent sees the message, and nothing changes."""

    def __init__(self, message: str) -> None:
        # It may echo an argument of any length, and the advice comes at its end.
        super().__init__(message if len(message) <= 1400 else f"{message[:400]}…{message[-1000:]}")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    function: Callable[..., Result]
    service: str = ""  # begins its name

    @cached_property
    def arguments(self) -> type[BaseModel]:
        _desk, *parameters = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid", coerce_numbers_to_str=True), **fields)

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        schema: dict[str, Any] = _lean(self.arguments.model_json_schema())
        return schema


@dataclass
class Toolset:
    prefix: str
    about: str = ""  # ends each description, where two services have tools alike
    tools: list[Tool] = field(default_factory=list)

    def tool(self, function: F) -> F:
        self.add(function.__name__.rstrip("_"), function)
        return function

    def add(self, name: str, function: Callable[..., Result], description: str = "") -> None:
        text = " ".join(f"{description or function.__doc__} {self.about}".split())
        self.tools.append(Tool(f"{self.prefix}_{name}", text, function, self.prefix))


def _lean(schema: Any) -> Any:
    """Without titles, bounds and null alternatives, which cost tokens and trip some providers. Errors name them."""
    if not isinstance(schema, dict):
        return schema
    lean = {key: value for key, value in schema.items() if key not in NOISE and value not in (None, ())}
    if len(choices := lean.get("anyOf", ())) == 2 and choices[1] == {"type": "null"}:
        del lean["anyOf"]
        return _lean(choices[0] | lean)
    if lean.get("default") in ("", []):
        del lean["default"]
    if lean.get("additionalProperties") is False:
        del lean["additionalProperties"]
    if "properties" in lean:
        lean["properties"] = {name: _lean(each) for name, each in lean["properties"].items()}
    return lean | {key: _lean(lean[key]) for key in ("items", "additionalProperties") if key in lean}
