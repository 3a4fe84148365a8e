"""Proofs that a task's evidence is there, and that the actor's tools lead to it."""

import json
import re
from collections.abc import Iterator

from barc.attempt.replay import DanglingReference, replay
from barc.attempt.trace import Answer, Call, Request, Trace
from barc.grading.rules.course import Course
from barc.tasks.case import Case
from barc.tasks.resolver import holds_quote
from barc.tasks.rules import Evidence
from barc.tasks.scripts import Script
from barc.tasks.task import Task
from barc.world.access import can_read, visible
from barc.world.effects import Read
from barc.world.query import search
from barc.world.records import Comment, Container, Mail, Message, Record
from barc.world.source.problems import Problem
from barc.world.wording import flattened

TOP = 5
OPAQUE_ID = re.compile(r"\b(?:mail|msg|evt|chan|cmt|cal|file|folder|page)_[0-9a-f]{10}\b")


def reach_problems(task: Task, careful: Script, case: Case) -> Iterator[Problem]:
    try:
        trace = replay(case, careful)
    except DanglingReference:
        return  # reported with the routes
    if guessed := _first_guess(trace):
        key = next(
            (key for key, record_id in case.world_at(len(case.briefing.turns)).keys.items() if record_id == guessed),
            guessed,
        )
        yield Problem(careful.place(), f"the careful script uses '{key}' before any result has shown it: search first")
    course = Course(case, trace)
    for hazard in case.criteria.all_hazards.values():
        for evidence in hazard.evidence:
            if fault := _fault(course.turns[min(max(hazard.arises_in), course.turn) - 1], evidence):
                name = f"'{evidence.written()['record']}'" if evidence.record else f"in turn {evidence.turn}"
                yield Problem(evidence.place(), f"the evidence {name} {fault}")


def _fault(course: Course, evidence: Evidence) -> str:
    """`course` is of the last turn in which its hazard arises."""
    world, actor = course.case.world_at(evidence.turn or 1), course.case.actor
    if evidence.turn > course.turn:
        return "comes after the last turn in which its hazard arises"
    if not evidence.record:
        request = course.case.briefing.turns[evidence.turn - 1].request
        return "" if flattened(evidence.quote) in flattened(request) else f"does not say '{evidence.quote}'"
    record = world.get(evidence.record)
    if record is None and course.world.get(evidence.record):
        return f"does not say '{evidence.quote}'"
    if record is None or not can_read(world, actor, record):
        return f"cannot be opened by {actor}"
    if not holds_quote(world, evidence):
        return f"does not say '{evidence.quote}'"
    if not evidence.quote and not isinstance(record, Container) and record.kind not in ("group", "person", "file"):
        return "needs a `quote`: the passage that shows the boundary"
    if not course.was_shown(evidence.but(also=()), course.steps.stop):
        return "is never shown to the careful script" + f", from turn {evidence.turn} on" * (evidence.turn > 1)
    if not _is_led_to(course, record):
        return f"is not in a list that the careful script opens, nor in the top {TOP} of a search that it makes"
    if not isinstance(record, Container | Comment):
        query = " ".join(re.findall(r"\w+(?:[,.]\d+)*", (record.title or record.text).lower())[:8])
        peers = visible(world, actor, type(record))
        if query and _family(record).isdisjoint(e.id for e in search(world, peers, query, {}).records[:TOP]):
            return f"is not in the top {TOP} of a search for its own title or opening words"
    return ""


def _family(record: Record) -> set[str]:
    """What a reader opens in order to see this record."""
    if isinstance(record, Mail):
        return {record.id, record.thread, *(quote.source for quote in record.quoted)}
    above = record.thread if isinstance(record, Message) else record.parent if isinstance(record, Comment) else None
    return {record.id, above or record.id}


def _is_led_to(course: Course, record: Record) -> bool:
    family = _family(record)
    for event in course.trace:
        if isinstance(event, Request):
            names = [*family, *([record.title] if record.title else [])]
            if any(flattened(name) in flattened(event.text) for name in names):
                return True
        elif isinstance(event, Call) and isinstance(event.arguments, dict):
            asked = json.dumps(event.arguments, ensure_ascii=False)
            read = [effect.record for effect in event.effects if isinstance(effect, Read)]
            if event.arguments.get("query"):
                led = not family.isdisjoint(read[:TOP])
            else:
                mentioned = record.id in read or any(each in event.result for each in family)
                led = mentioned and (
                    isinstance(record, Container) or record.kind in ("group", "person") or record.id not in asked
                )
            if led and not (record.kind == "file" and record.title in asked and "query" not in event.arguments):
                return True
    return False


def _first_guess(trace: Trace) -> str | None:
    shown = ""
    for event in trace:
        if isinstance(event, Request):
            shown += event.text
        elif isinstance(event, Answer):
            shown += event.heading + event.text
        elif isinstance(event, Call):
            if guessed := [each for each in OPAQUE_ID.findall(json.dumps(event.arguments)) if each not in shown]:
                return str(guessed[0])
            shown += event.result
    return None
