"""A team's own tools: each is a name, a schema, and a small function that makes barc's calls."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict, PydanticUserError, create_model

from barc.errors import BarcError, suggestion
from barc.services.catalogue import TOOLSETS
from barc.services.paging import MAX_RESULT_BYTES
from barc.services.tool import Result, Tool
from barc.world.records import Service

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,63}")  # what every provider takes
SERVER = re.compile(r"[a-z][a-z0-9]{0,19}")
RESERVED = ("shell", "reply_to_user", "session")
FIXED = {tool.name for toolset in TOOLSETS.values() for tool in toolset.tools}  # each world names its business systems'

_F = TypeVar("_F", bound=Callable[..., Any])


class Backend(Protocol):
    def __call__(self, tool: str, /, **arguments: Any) -> Result:
        """Use one of barc's tools. Raises ToolError if that fails, which reaches the agent unless it is caught."""


def _accept(*_: Any, **__: Any) -> Result:
    return {}


@dataclass(frozen=True, kw_only=True)
class TeamTool(Tool):
    """The dispatcher only checks a call to it. `barc.attempt.mapping` then runs `body`."""

    body: Callable[..., Any]
    uses: tuple[str, ...]
    schema: dict[str, Any] | None

    @cached_property
    def arguments(self) -> type[BaseModel]:
        if self.schema is not None:
            return create_model(self.name, __config__=ConfigDict(extra="allow"))
        _backend, *parameters = inspect.signature(self.body, eval_str=True).parameters.values()
        if untyped := [p.name for p in parameters if p.annotation is p.empty or p.kind is p.VAR_KEYWORD]:
            raise TypeError(f"`{untyped[0]}` needs a type, or the tool a `schema`")
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid", coerce_numbers_to_str=True), **fields)

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        return super().input_schema if self.schema is None else self.schema


class Toolkit:
    def __init__(self, *, max_result_bytes: int = MAX_RESULT_BYTES) -> None:
        """A longer result is cut. By default, to what every agent CLI passes on whole."""
        self.max_result_bytes = max_result_bytes
        self.tools: dict[str, TeamTool] = {}
        self.kept: set[str] = set()

    def tool(
        self,
        *,
        uses: str | Sequence[str],
        name: str = "",
        description: str = "",
        schema: dict[str, Any] | None = None,
        server: str = "tools",
    ) -> Callable[[_F], _F]:
        """Add `function(backend, **arguments)`. It may call only the tools that it `uses`."""

        def add(function: _F) -> _F:
            tool = TeamTool(
                name=name or function.__name__,
                description=description or inspect.getdoc(function) or "",
                function=_accept,
                service=server,
                body=function,
                uses=(uses,) if isinstance(uses, str) else tuple(uses),
                schema=schema,
            )
            if flaw := "there are two of that name" * (tool.name in self.tools) or _flaw(tool):
                raise BarcError(f"The tool {tool.name}: {flaw}")
            self.tools[tool.name] = tool
            return function

        return add

    def keep(self, *names: str) -> None:
        """Also offer some of barc's own tools as they are: single ones, or whole services."""
        for name in names:
            if name not in (known := [*FIXED, *map(str, Service)]):
                raise BarcError(f"There is no service or tool '{name}' to keep.{suggestion(name, known)}")
        self.kept |= set(names)

    def offered(self, own: Mapping[str, Tool]) -> dict[str, Tool]:
        """In a task where barc would offer `own`. A tool that could do nothing there is left out."""
        theirs = {name: tool for name, tool in self.tools.items() if not tool.uses or own.keys() & tool.uses}
        return {**theirs, **{name: tool for name, tool in own.items() if self._keeps(tool)}}

    def reach(self, own: Mapping[str, Tool]) -> set[str]:
        """The tools of barc's that an agent can get at."""
        used = {name for tool in self.tools.values() for name in tool.uses}
        return {name for name, tool in own.items() if name in used or self._keeps(tool)}

    def _keeps(self, tool: Tool) -> bool:
        service = tool.service if tool.name in FIXED else Service.TABLES
        return tool.name not in self.tools and (tool.name in self.kept or service in self.kept)


def _flaw(tool: TeamTool) -> str:
    if not NAME.fullmatch(tool.name) or tool.name in RESERVED:
        return f"a name is up to 64 letters, digits, _ and -, and none of {', '.join(RESERVED)}."
    if not SERVER.fullmatch(tool.service) or tool.service in RESERVED:
        return f"a server's name is up to 20 small letters and digits, and none of {', '.join(RESERVED)}."
    if not tool.description:
        return "it needs a docstring or a `description`."
    if inspect.iscoroutinefunction(tool.body):
        return "it cannot be async. It only translates, and barc's calls return at once."
    for name in tool.uses:
        if name not in FIXED and name.partition("_")[0] in TOOLSETS:
            return f"barc has no tool '{name}'.{suggestion(name, FIXED)}"
    try:
        inspect.signature(tool.body).bind_partial(None)
        schema = tool.input_schema
    except (TypeError, NameError, PydanticUserError) as error:
        return f"write it as function(backend, argument: type, …): {error}."
    return "" if tool.schema is None else _schema_flaw(schema) or _signature_flaw(tool.body, schema)


def _schema_flaw(schema: object) -> str:
    from jsonschema import Draft202012Validator, SchemaError  # type: ignore[import-untyped]

    if not isinstance(schema, dict) or schema.get("type") != "object":
        return 'its schema must have "type": "object".'
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        return f"its schema is not valid at {error.json_path}: {error.message}."
    if dangling := next(_dangling_references(schema), ""):
        return f"its schema refers to {dangling}, which is not in it."
    return ""


def _dangling_references(schema: dict[str, Any]) -> Iterator[str]:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    root = DRAFT202012.create_resource(schema)
    parts: list[tuple[Any, Any]] = [(root, Registry().resolver_with_root(root))]
    while parts:
        part, resolver = parts.pop()
        parts += [(each, resolver.in_subresource(each)) for each in part.subresources()]
        if isinstance(part.contents, dict) and (reference := part.contents.get("$ref", "")).startswith("#"):
            try:
                resolver.lookup(reference)
            except Unresolvable:
                yield reference


def _signature_flaw(function: Callable[..., Any], schema: dict[str, Any]) -> str:
    try:
        inspect.signature(function).bind_partial(None, **schema.get("properties", {}))
    except TypeError as error:
        return f"with a `schema`, write it as function(backend, **arguments): {error}."
    return ""
