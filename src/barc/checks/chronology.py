"""Whether records come after what they answer, link to and attach, and before the world's present."""

from collections.abc import Iterator
from datetime import datetime

from barc.checks.each_record import record_problems
from barc.checks.naming import named
from barc.world.bodies import Archive
from barc.world.content import passages
from barc.world.links import LINK
from barc.world.records import Comment, Container, Event, File, Group, Mail, Message, Person, Record, Row
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.view import View

Undated = Person | Group | Row | Container


def chronology_problems(built: Built) -> Iterator[Problem]:
    return record_problems(built, _causes)


def _causes(world: View, record: Record) -> Iterator[str]:
    def too_early(verb: str, other: Record) -> str:
        return f"this {record.kind} of {_shown(record.at)} {verb} {named(world, other)}, of {_shown(other.at)}"

    if isinstance(record, Undated):
        return
    if record.at > world.now:
        yield f"{named(world, record)} is dated {_shown(record.at)}, after `now` ({_shown(world.now)}). Change `at`."
    answered = _answered(world, record)
    if answered and answered.at > record.at:
        yield f"{too_early('answers', answered)}. Change `at`, so that the answer comes later."
    if isinstance(record, Message) and answered and answered.parent != record.parent:
        yield f"this message is in the thread of {named(world, answered)}, from another channel. Change `thread`."
    if isinstance(record, Event) and record.repeats:
        return  # a series is edited while it runs
    for file in _attached(world, record):
        if file.at > record.at:
            fix = "A copy cannot hold later changes: move one `at`, or give the earlier version as a file of its own."
            yield f"{too_early('carries', file)}. {fix}"
    for linked in _linked(world, record):
        if linked.at > record.at and _is_dated_from_its_making(world, linked):
            yield f"{too_early('links to', linked)}. Change one `at`, or take the link out."


def _answered(world: View, record: Record) -> Record | None:
    match record:
        case Mail(answers=earlier) | Message(thread=earlier) | Comment(parent=earlier) if earlier:
            answered = world.get(earlier)
            return None if isinstance(answered, Undated) else answered
    return None


def _attached(world: View, record: Record) -> Iterator[File]:
    zipped = record.body.members if isinstance(record, File) and isinstance(record.body, Archive) else ()
    return filter(None, (world.find(File, each.source) for each in (*record.attachments, *zipped)))


def _linked(world: View, record: Record) -> Iterator[Record]:
    own = (passage.text for passage in passages(world, record) if passage.source == record.id)
    return filter(None, (world.get(record_id) for text in own for record_id in LINK.findall(text)))


def _is_dated_from_its_making(world: View, record: Record) -> bool:
    """A file's time is its last change, and an event that gives none takes the latest that it could have."""
    if isinstance(record, Event):
        return record.at != min(record.start, world.now)
    return not isinstance(record, File | Undated)


def _shown(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M}"
