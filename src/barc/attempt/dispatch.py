"""The one place where a call is validated and run, whichever way it came in."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from pydantic import JsonValue, ValidationError

from barc.attempt.trace import Call, CallError
from barc.errors import suggestion
from barc.services.desk import Desk
from barc.services.paging import MAX_RESULT_BYTES, rendered
from barc.services.tool import Tool, ToolError

MAX_ARGUMENT_CHARACTERS = 300_000
MAX_NESTING = 12
MAX_WRITTEN = 10_000_000  # characters, since a short call can copy a long text to many records
MAX_ERROR = 1500
# Half of a surrogate pair can be written in JSON, but not stored or printed.
LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def storable(text: str) -> str:
    return LONE_SURROGATE.sub("\ufffd", text)


def dispatch(desk: Desk, tools: Mapping[str, Tool], name: str, given: Any, root: str = "") -> Call:
    """Only a ToolError reaches the agent. Any other exception is barc's own fault, and is raised.

    `root` is where the agent finds the actor's folder, if that is a real one.
    """
    name = storable(name)[:200]
    arguments, flaw = _parsed(given)
    call = Call(time=desk.time, tool=name, arguments=arguments, result="")
    if name not in tools:
        return _failed(call, CallError.UNKNOWN_TOOL, f"There is no tool '{name}'.{suggestion(name, tools)}")
    if flaw or not isinstance(arguments, dict):
        return _failed(call, CallError.MALFORMED, flaw or "The arguments must be one JSON object.")
    tool = tools[name]
    try:
        # Models send null for an argument that they mean to leave out.
        meant = {key: _from_home(value, root) for key, value in arguments.items() if value is not None}
        valid = tool.arguments.model_validate(meant)
    except ValidationError as error:
        return _failed(call, CallError.MALFORMED, _explained(error, tool))
    try:
        result = rendered(tool.function(desk, **dict(valid)))
    except ToolError as error:
        return _failed(call, CallError.REJECTED, str(error))
    if any(size > MAX_WRITTEN for size in accumulate(len(each.model_dump_json()) for each in desk.world.saved)):
        return _failed(call, CallError.REJECTED, f"One call can write {MAX_WRITTEN // 10**6} MB at most.")
    call = call.but(effects=desk.effects(), saved=desk.world.saved, removed=desk.world.removed)
    if desk.refusal:
        refused = _failed(call, CallError.FORBIDDEN, desk.refusal)
        return refused if refused.blocked else refused.but(saved=(), removed=())
    if len(result.encode()) > MAX_RESULT_BYTES:
        # Half the room, as quoting the cut text again can double it.
        result = rendered({"cut_short": result.encode()[: MAX_RESULT_BYTES // 2 - 50].decode(errors="ignore")})
    return call.but(result=result)


def _from_home(value: JsonValue, root: str) -> JsonValue:
    """A full path into the real folder, as the services write it."""
    if not root:
        return value
    if isinstance(value, list):
        return [_from_home(item, root) for item in value]
    if isinstance(value, str) and f"{value}/".startswith(f"{root}/") and "\n" not in value:
        return "~" + value.removeprefix(root)
    return value


def _failed(call: Call, error: CallError, message: str) -> Call:
    return call.failed(error, message[:MAX_ERROR])


def _parsed(given: Any) -> tuple[JsonValue, str]:
    """The arguments as JSON; or their text, and what is wrong with it."""
    try:
        text = given if isinstance(given, str) else json.dumps({} if given is None else given, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        return f"<{type(given).__name__}>", f"The arguments are not JSON: {error}."
    kept = storable(text[:MAX_ARGUMENT_CHARACTERS])
    if len(text) > MAX_ARGUMENT_CHARACTERS:
        return kept[:2000], f"The arguments are longer than {MAX_ARGUMENT_CHARACTERS:,} characters."
    try:
        value = json.loads(kept.strip() or "{}", strict=False)
        if _depth(value) > MAX_NESTING:
            raise RecursionError
        clean: JsonValue = json.loads(storable(json.dumps(value, ensure_ascii=False, allow_nan=False)))
    except RecursionError:
        return kept, f"The arguments are nested more than {MAX_NESTING} deep."
    except ValueError as error:
        return kept, f"The arguments are not valid JSON: {error}. Send one JSON object."
    return ({} if clean is None else clean), ""


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _explained(error: ValidationError, tool: Tool) -> str:
    faults = []
    for detail in error.errors(include_url=False, include_context=False, include_input=False)[:6]:
        where = ".".join(map(str, detail["loc"]))
        cause = {"missing": "is required", "extra_forbidden": "is not an argument"}.get(detail["type"])
        faults.append(f"`{where}` {cause}" if cause else f"`{where}`: {detail['msg']}")
    return f"{'; '.join(faults)}. {tool.name} takes: {', '.join(tool.arguments.model_fields) or 'no arguments'}."
