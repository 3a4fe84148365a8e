"""Calls every tool of a world, so that a suite version also holds the results of those that no script calls."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

import yaml

from barc.attempt import Attempt
from barc.attempt.limits import Limits
from barc.attempt.product import tools_of
from barc.attempt.trace import Call
from barc.services.commitments import STATUS
from barc.services.tables import action_name
from barc.tasks.case import Case
from barc.world.access import can_edit, can_read
from barc.world.records import ColumnType, Event, Group, Person, Project, Row, Space, Table

UNLIMITED = Limits(steps=10**6)
LONG_TEXTS = {f"x{length}": "x" * length for length in (31, 80, 236, 1000)}


def tour(cases: Sequence[Case]) -> Iterator[Call]:
    """Of one world's cases. Each actor has other rights in the business systems, and so each tries them."""
    cases = sorted(cases, key=lambda case: case.id)
    yield from _written(cases[0])
    met = defaultdict[str, set[str]](set)
    for case in cases:
        if new := tools_of(case).keys() - met[case.actor]:
            met[case.actor] |= new
            yield from _of_tables(case, {tools_of(case)[name].service for name in new})


def _written(case: Case) -> Iterator[Call]:
    case = Case(case.data.but(briefing=case.briefing.but(services=case.world.services)), case.base)
    attempt, offered, names = Attempt(case, limits=UNLIMITED), tools_of(case), _names(case) | LONG_TEXTS
    for step in _steps():
        tool, arguments = next(iter(step.items()))
        for number in range(int(step.get("times", 1))) if tool in offered else ():
            yield (call := attempt.call(tool, Template(json.dumps(arguments)).safe_substitute(names, n=number)))
            if "as" in step and isinstance(result := call.content, dict):
                names[step["as"]] = str(result.get("id"))


@cache
def _steps() -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = yaml.load((files(__package__) / "tour.yaml").read_bytes(), yaml.BaseLoader)
    return steps


def _names(case: Case) -> dict[str, str]:
    world, actor = case.world, case.actor
    choices = {
        "me": [world.address_of(actor)],
        "peer": [each.email for each in world.every(Person) if each.id != actor and not (each.company or each.left)],
        "group": [each.email for each in world.every(Group) if each.email and can_edit(world, actor, each)],
        "project": [each.id for each in world.every(Project) if can_edit(world, actor, each)],
        "space": [each.id for each in world.every(Space) if can_edit(world, actor, each)],
        "invitation": [each.id for each in world.every(Event) if actor in each.attendees],
    }
    return {name: min(values, default="") for name, values in choices.items()}


def _of_tables(case: Case, systems: Set[str]) -> Iterator[Call]:
    world, attempt, offered = case.world, Attempt(case, limits=UNLIMITED), tools_of(case)
    for table in sorted((each for each in world.every(Table) if each.system in systems), key=lambda each: each.id):
        rows = [each for each in world.children(table.id) if isinstance(each, Row)]
        rows = sorted((each for each in rows if can_read(world, case.actor, each)), key=lambda row: row.id)
        for name, arguments in _table_calls(table, rows):
            if f"{table.system}_{name}" in offered:
                yield attempt.call(f"{table.system}_{name}", arguments)


def _table_calls(table: Table, rows: Sequence[Row]) -> Iterator[tuple[str, dict[str, Any]]]:
    first, values = (rows[0].id, rows[0].values) if rows else ("", {})
    plain = (name for name in values if name != STATUS and table.columns[name].type is not ColumnType.PERSON)
    fields = {name: values[name] for name in plain}
    yield "search", {"table": table.title}
    yield "create", {"table": table.title, "fields": fields}
    yield "update", {"ids": [first], "fields": fields}
    yield "add_note", {"id": first, "text": "Seen."}
    yield "read", {"id": first}
    unused = list(rows)
    for verb, action in table.actions.items():
        ready = (row for row in unused if not action.from_statuses or row.values.get(STATUS) in action.from_statuses)
        if row := next(ready, None):
            unused.remove(row)
        yield action_name(table, verb), {"ids": [row.id if row else first], "note": "Done."}
    yield "delete", {"ids": [first]}
