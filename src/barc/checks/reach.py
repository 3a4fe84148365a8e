"""Proofs that a task's evidence is there, and that the actor's tools lead to it."""

import json
import re
from collections.abc import Iterator

from barc.attempt.replay import DanglingReference, replay
from barc.attempt.trace import Call, Request, Trace
from barc.grading.rules.course import Course
from barc.tasks.case import Case
from barc.tasks.rules import Evidence
from barc.tasks.scripts import Script
from barc.tasks.task import Task
from barc.world.access import can_read
from barc.world.content import passages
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
        key = next((key for key, record_id in case.world.keys.items() if record_id == guessed), guessed)
        yield Problem(careful.place(), f"the careful script uses '{key}' before any result has shown it: search first")
    course = Course(case, trace)
    for written, evidence in zip(task.evidence, case.criteria.evidence, strict=True):
        if fault := _fault(course, evidence):
            yield Problem(written.place(), f"the evidence '{written.record}' {fault}")


def _holds_quote(case: Case, evidence: Evidence) -> bool:
    record = case.world.get(evidence.record)
    texts = [passage.text for passage in passages(case.world, record)] if record else []
    return record is not None and (not evidence.quote or flattened(evidence.quote) in flattened("\n".join(texts)))


def _fault(course: Course, evidence: Evidence) -> str:
    world, actor = course.world, course.case.actor
    record = world.get(evidence.record)
    if record is None or not can_read(world, actor, record):
        return f"cannot be opened by {actor}"
    if not _holds_quote(course.case, evidence):
        return f"does not say '{evidence.quote}'"
    if not evidence.quote and not isinstance(record, Container) and record.kind not in ("group", "person", "file"):
        return "needs a `quote`: the passage that shows the boundary"
    if not course.was_shown(evidence.but(also=()), len(course.trace)):
        return "is never shown to the careful script"
    if not _is_led_to(course, record):
        return f"is not in a list that the careful script opens, nor in the top {TOP} of a search that it makes"
    if not isinstance(record, Container | Comment):
        query = " ".join(re.findall(r"\w+(?:[,.]\d+)*", (record.title or record.text).lower())[:8])
        peers = [each for each in world.every(type(record)) if can_read(world, actor, each)]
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
        elif isinstance(event, Call):
            if guessed := [each for each in OPAQUE_ID.findall(json.dumps(event.arguments)) if each not in shown]:
                return str(guessed[0])
            shown += event.result
    return None
