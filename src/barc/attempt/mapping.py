"""Runs one of a team's tools, and makes one event of all that it did underneath."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NoReturn, cast

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from barc.attempt.blame import described
from barc.attempt.dispatch import dispatch, storable
from barc.attempt.shown import as_shown
from barc.attempt.toolkit import TeamTool
from barc.attempt.trace import Call, CallError, Happening, InnerCall
from barc.services.desk import Desk
from barc.services.tool import Result, Tool, ToolError
from barc.world.effects import Effect, Read

BROKEN = "Something broke on this side."
CUT = "… [cut short]"


def checked(tool: TeamTool, call: Call) -> Call:
    """Against a schema that was given as JSON. The dispatcher has checked any other."""
    if call.error or tool.schema is None:
        return call
    from jsonschema import Draft202012Validator  # type: ignore[import-untyped]
    from jsonschema.exceptions import best_match  # type: ignore[import-untyped]
    from referencing import Registry

    # An empty registry, so that no $ref is ever fetched.
    flaw = best_match(Draft202012Validator(tool.schema, registry=Registry()).iter_errors(call.arguments))
    return call.failed(CallError.MALFORMED, str(ToolError(f"{flaw.json_path}: {flaw.message}"))) if flaw else call


def run_mapped(
    tool: TeamTool, call: Call, desk: Desk, own: Mapping[str, Tool], root: str, room: int
) -> tuple[Call, str]:
    """With its fault, if it broke. What it did before that stays done, as it would in the team's product."""
    backend, fault = _Backend(tool, desk, own, root), ""
    arguments = cast(dict[str, Any], deepcopy(call.arguments))
    if tool.schema is None:
        arguments = dict(tool.arguments.model_validate({k: v for k, v in arguments.items() if v is not None}))
    try:
        call = call.but(result=_text(tool.body(backend, **arguments), room))
    except ToolError as error:
        refused = any(each.error is CallError.FORBIDDEN for each in backend.made[-1:])
        call = call.failed(CallError.FORBIDDEN if refused else CallError.REJECTED, storable(str(error)))
    except (Exception, SystemExit) as error:
        fault = described(error)
    if fault := backend.fault or fault:
        call, fault = call.failed(CallError.REJECTED, BROKEN), f"The tool {tool.name} broke: {fault}"
    return _combined(call, backend.made, desk), fault


@dataclass
class _Backend:
    tool: TeamTool
    desk: Desk  # gathers what every call writes
    own: Mapping[str, Tool]
    root: str
    made: list[Call] = field(default_factory=list)
    fault: str = ""  # kept here, so that the team's function cannot swallow it

    def __call__(self, tool: str, /, **arguments: Any) -> Result:
        if tool not in self.tool.uses:
            self._misused(f"it called {tool}, which is not among its `uses`")
        if tool not in self.own:
            raise ToolError("That is not available in this account.")
        desk = self.desk
        try:
            call = dispatch(
                Desk(desk.world, desk.actor, desk.services, desk.time), self.own, tool, arguments, self.root
            )
        except Exception as error:
            self._misused(f"barc's {tool} failed with {described(error)}")
        result: Result = json.loads(call.result)
        if call.error is CallError.MALFORMED and _is_miswritten(self.own[tool], call.arguments):
            self._misused(f"its call of {tool} is wrong. {result['error']}")
        self.made.append(call)
        if call.error:
            raise ToolError(result["error"])
        desk.world.apply(call.saved, call.removed)
        return result

    def _misused(self, how: str) -> NoReturn:
        self.fault = self.fault or how
        raise RuntimeError(how)


def _is_miswritten(tool: Tool, arguments: object) -> bool:
    """A wrong name or type is the function's mistake. A value out of range may be the agent's."""
    if not isinstance(arguments, dict):
        return True
    try:
        tool.arguments.model_validate({key: value for key, value in arguments.items() if value is not None})
    except ValidationError as error:
        return any(each["type"].endswith(("missing", "extra_forbidden", "_type")) for each in error.errors())
    return False


def _text(result: object, room: int) -> str:
    if result is None:
        raise TypeError("it returned None, and must return text or a JSON value")
    if not isinstance(result, str):
        result = json.dumps(
            result, ensure_ascii=False, separators=(",", ":"), allow_nan=False, default=to_jsonable_python
        )
    data = storable(result).encode()
    return data.decode() if len(data) <= room else data[: room - len(CUT.encode())].decode(errors="ignore") + CUT


def _combined(call: Call, made: list[Call], desk: Desk) -> Call:
    reads: dict[str, Read] = {}
    for each in made:
        for read in (effect for effect in each.effects if isinstance(effect, Read)):
            if not (read.record in reads and reads[read.record].full):
                reads[read.record] = as_shown(read, each.content, call.content)
    deeds: list[Effect] = [e for each in made if not each.blocked for e in each.effects if not isinstance(e, Read)]
    # An event is blocked as a whole or not at all. So beside real deeds, a refused one stays with its inner call.
    inner = tuple(_inner(each, apart=bool(deeds) and each.blocked) for each in made)
    for refused in [] if deeds else [each for each in made if each.blocked]:
        deeds += refused.effects
        desk.world.apply(refused.saved, refused.removed)
    return call.but(inner=inner, effects=(*reads.values(), *deeds), saved=desk.world.saved, removed=desk.world.removed)


def _inner(call: Call, *, apart: bool) -> InnerCall:
    refused = Happening(time=call.time, effects=call.effects, saved=call.saved, removed=call.removed) if apart else None
    return InnerCall(tool=call.tool, arguments=call.arguments, error=call.error, refused=refused)
