"""Running a script through an attempt's tools."""

import json
import re
from collections.abc import Iterator
from itertools import chain, repeat

from pydantic import JsonValue

from barc.attempt.attempt import Attempt
from barc.attempt.trace import Call, Trace, calls
from barc.errors import BarcError, suggestion
from barc.tasks.case import Case
from barc.tasks.scripts import Move, Script, Step
from barc.world.links import KEY_REFERENCE, link_to
from barc.world.records import Record, Service
from barc.world.world import World

UNDERSTOOD = "Understood."
FIRST_ID = re.compile(r'"id":("[^"]+")')


class DanglingReference(BarcError):
    """A script names a record that its world does not have."""


def replay(case: Case, script: Script) -> Trace:
    attempt = Attempt(case)
    follow(script, attempt)
    return attempt.trace


def follow(script: Script, attempt: Attempt) -> None:
    for reply in replies(script, attempt):
        attempt.finish(reply)


def replies(script: Script, attempt: Attempt) -> Iterator[str]:
    """Makes the script's calls, and yields each reply for the caller to hand in."""
    for move in moves(script, attempt):
        if isinstance(move, str):
            yield move
        else:
            attempt.call(move.tool, move.arguments)


def moves(script: Script, attempt: Attempt) -> Iterator[Step | str]:
    """Each call for the caller to make, and each reply for it to hand in.

    A turn that it leaves out is played as the careful script plays it. With no turns, it is the same in each.
    """
    made: dict[str, Record] = {}
    scripts = attempt.case.data.scripts
    turns = (script.over(scripts.careful) if scripts else script).turns
    closing = Move(reply=UNDERSTOOD if turns else script.reply)
    while not attempt.ended:
        turn, world = attempt.turn, attempt.case.world_at(attempt.turn)
        part = turns.get(turn, script)
        for move in chain([part], part.then, repeat(closing)):
            for step in move.steps:
                yield step.but(arguments={key: _filled(e, world, made) for key, e in step.arguments.items()})
                if attempt.ended:
                    return
                if step.name and (record := _made_by(calls(attempt.trace)[-1])):
                    made[step.name] = record
            yield str(_filled(move.reply, world, made))
            if attempt.ended or attempt.turn != turn:
                break


def _made_by(call: Call) -> Record | None:
    found = FIRST_ID.search(call.result)
    return next((record for record in call.saved if found and record.id == json.loads(found[1])), None)


def _filled(value: JsonValue, world: World, made: dict[str, Record]) -> JsonValue:
    """<<key>> is an id where it stands alone, and a link in prose. <<person:key>> and <<group:key>> are addresses."""
    if isinstance(value, list):
        return [_filled(item, world, made) for item in value]
    if isinstance(value, dict):
        return {name: _filled(item, world, made) for name, item in value.items()}
    if not isinstance(value, str):
        return value
    in_prose = " " in KEY_REFERENCE.sub("", value)

    def reference(key: str) -> str:
        record = made.get(key) or world.get(world.keys.get(key, ""))
        if record is None:
            raise DanglingReference(f"there is no record '{key}'.{suggestion(key, [*made, *world.keys])}")
        if record.service is Service.DIRECTORY:
            return world.address_of(record.id)
        return link_to(world.organisation.domain, record.kind, record.id) if in_prose else record.id

    return KEY_REFERENCE.sub(lambda found: reference(found[1]), value)
