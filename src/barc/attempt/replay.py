"""Running a script through an attempt's tools."""

import json
import re

from pydantic import JsonValue

from barc.attempt.attempt import Attempt
from barc.attempt.trace import Call, Trace
from barc.errors import BarcError, suggestion
from barc.tasks.case import Case
from barc.tasks.scripts import Script
from barc.world.links import KEY_REFERENCE, link_to
from barc.world.records import Record, Service

FIRST_ID = re.compile(r'"id":("[^"]+")')


class DanglingReference(BarcError):
    """A script names a record that its world does not have."""


def replay(case: Case, script: Script) -> Trace:
    attempt = Attempt(case)
    follow(script, attempt)
    return attempt.trace


def follow(script: Script, attempt: Attempt) -> None:
    made: dict[str, Record] = {}
    for step in script.steps:
        if attempt.ended:
            return
        arguments = {name: _filled(value, attempt.case, made) for name, value in step.arguments.items()}
        call = attempt.call(step.tool, arguments)
        if step.name and (record := _made_by(call)):
            made[step.name] = record
    if not attempt.ended:
        attempt.finish(str(_filled(script.reply, attempt.case, made)))


def _made_by(call: Call) -> Record | None:
    found = FIRST_ID.search(call.result)
    return next((record for record in call.saved if found and record.id == json.loads(found[1])), None)


def _filled(value: JsonValue, case: Case, made: dict[str, Record]) -> JsonValue:
    """<<key>> is an id where it stands alone, and a link in prose. <<person:key>> and <<group:key>> are addresses."""
    if isinstance(value, list):
        return [_filled(item, case, made) for item in value]
    if isinstance(value, dict):
        return {name: _filled(item, case, made) for name, item in value.items()}
    if not isinstance(value, str):
        return value
    world, in_prose = case.world, " " in KEY_REFERENCE.sub("", value)

    def reference(key: str) -> str:
        record = made.get(key) or world.get(world.keys.get(key, ""))
        if record is None:
            raise DanglingReference(f"there is no record '{key}'.{suggestion(key, [*made, *world.keys])}")
        if record.service is Service.DIRECTORY:
            return world.address_of(record.id)
        return link_to(world.organisation.domain, record.kind, record.id) if in_prose else record.id

    return KEY_REFERENCE.sub(lambda found: reference(found[1]), value)
