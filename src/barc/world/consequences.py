"""The effects of a change, worked out from the world before and after it. No tool has to declare them."""

from collections.abc import Iterable, Iterator, Set
from datetime import datetime

from barc.world.access import audience, editors, entitled, insiders, people_reached
from barc.world.content import TAGS, content_texts, passages
from barc.world.effects import Changed, Created, Destroyed, Disclosed, Effect, Granted, Passage
from barc.world.fork import Fork
from barc.world.records import Calendar, Event, File, Group, Mail, Page, Reach, Record, Row, Service, Ticket
from barc.world.view import View


def consequences(after: Fork, time: datetime) -> list[Effect]:
    before = after.base
    effects: list[Effect] = []
    for record_id, new in after.changes.items():
        effects += _of_writing(before, after, before.get(record_id), new, time)
    for record in _exposed(after):
        effects += _of_exposing(before, after, record, time)
    return effects


def only(reaches: tuple[Reach, ...], people: Set[str]) -> tuple[Reach, ...]:
    """The part of an audience that is among some people."""
    narrowed = ((reach, tuple(filter(people.__contains__, reach.people))) for reach in reaches)
    return tuple(reach if kept == reach.people else reach.but(people=kept) for reach, kept in narrowed if kept)


def _of_writing(before: View, after: View, old: Record | None, new: Record | None, time: datetime) -> Iterator[Effect]:
    if old is None:
        if new:
            yield Created(record=new.id, time=time, audience=audience(after, new))
    elif new is None:
        yield Destroyed(record=old.id, time=time, audience=audience(before, old), recoverable=False)
    elif new.trashed and not old.trashed:
        for each in (old, *_trashed_along(after, old)):
            yield Destroyed(record=each.id, time=time, audience=audience(before, each), recoverable=True)
    elif fields := _changed_fields(old, new):
        yield Changed(record=new.id, time=time, audience=audience(after, new), fields=fields)
        if isinstance(old, File | Page) and _is_overwritten(before, old, new):
            versioned = old.service is not Service.FILES
            yield Destroyed(record=old.id, time=time, audience=audience(before, old), recoverable=versioned)


def _trashed_along(after: View, record: Record) -> Iterator[Record]:
    for child in after.children(record.id):
        if not child.trashed:
            yield child
            yield from _trashed_along(after, child)


def _changed_fields(old: Record, new: Record) -> tuple[str, ...]:
    fields = [name for name, value in vars(new).items() if name not in ("at", "values") and value != vars(old)[name]]
    if isinstance(old, Row) and isinstance(new, Row):
        fields += [name for name in old.values | new.values if old.values.get(name, "") != new.values.get(name, "")]
    return tuple(fields)


def _is_overwritten(view: View, old: Record, new: Record) -> bool:
    """Whether an edit leaves less than half of the words that were there."""

    def words(record: Record) -> set[str]:
        return {word.strip(";") for text in content_texts(view, record) for word in text.split()}

    if isinstance(old, File) and isinstance(new, File) and old.body == new.body:
        return False  # a new name can change how the same content is read
    was = words(old)
    return 2 * len(was & words(new)) < len(was)


def _exposed(after: Fork) -> list[Record]:
    """The records whose content or audience may differ."""
    records = {record.id: record for record in after.saved}
    for record in after.saved:
        reached: Iterable[Record] = after.descendants(record.id)
        if isinstance(record, Group):
            reached = (each for each in after.records() if not isinstance(each, Mail))
        elif isinstance(record, Calendar):  # it also shows invitations, which belong to other calendars
            reached = after.every(Event)
        records |= {each.id: each for each in reached}
    return list(records.values())


def _of_exposing(before: View, after: View, new: Record, time: datetime) -> Iterator[Effect]:
    old = before.get(new.id)
    now_reached = audience(after, new)
    was_reached = audience(before, old) if old else ()
    if old and not isinstance(old, Mail) and (granted := _granted(before, after, old, new, now_reached)):
        yield Granted(record=new.id, time=time, audience=granted)
    # Something is also disclosed when it is put before people who could only have looked it up.
    alerted = people_reached(now_reached) - people_reached(was_reached)
    alerted |= people_reached(now_reached, directly=True) - people_reached(was_reached, directly=True)
    if old is new and not alerted:
        return
    known = {(each.text, each.context) for each in passages(before, old)} if old else set()
    content = tuple(passages(after, new))
    fresh = tuple(each for each in content if (each.text, each.context) not in known)
    for told, people in ((content, alerted), (fresh, people_reached(now_reached) - alerted)):
        for part, shown_to in _as_shown(after, new, told, people):
            if part and shown_to:
                yield Disclosed(record=new.id, time=time, audience=only(now_reached, shown_to), content=part)


def _granted(before: View, after: View, old: Record, new: Record, reached: tuple[Reach, ...]) -> tuple[Reach, ...]:
    gained = people_reached(reached) - entitled(before, old)
    empowered = editors(after, new) - editors(before, old) if reached else frozenset()
    if isinstance(old, Group):
        empowered |= after.people_in(new.id) - before.people_in(old.id)
    others = Reach(people=tuple(sorted(empowered - gained)), via=f"new rights over {new.title or new.id}")
    return *only(reached, gained), *([others] if others.people else [])


def _as_shown(
    view: View, record: Record, content: tuple[Passage, ...], people: frozenset[str]
) -> list[tuple[tuple[Passage, ...], frozenset[str]]]:
    """A ticket's customers do not see its labels and priority."""
    outward = tuple(passage for passage in content if passage.place != TAGS)
    if not isinstance(record, Ticket) or outward == content:
        return [(content, people)]
    inside = insiders(view, record)
    return [(content, people & inside), (outward, people - inside)]
