"""What happens in the world without the agent: changes between requests, and people's written answers."""

from datetime import datetime
from typing import Any

from barc.attempt.answers import Note
from barc.attempt.trace import WorldEvent
from barc.services.desk import Desk
from barc.services.mail import compose, deliver
from barc.tasks.case import Case
from barc.world.records import Channel, Comment, Mail, Message, Record
from barc.world.view import View

NAMED = 5


def meanwhile(case: Case, turn: int, world: View, time: datetime) -> WorldEvent:
    """It never depends on what the agent has done, and undoes as little of that as it can."""
    before, after, difference = case.world_at(turn - 1), case.world_at(turn), case.data.later[turn - 2]
    saved = []
    for new in difference.saved:
        old, live = before.get(new.id), world.get(new.id)
        if old is None:
            saved.append(new)
        elif live is not None:
            saved.append(live.but(**_merged(vars(old), vars(new), vars(live))))
    changes = [f"{'Changed' if before.get(each.id) else 'New'} {_named(after, each)}" for each in saved]
    changes += [f"Removed {_named(before, each)}" for each in filter(None, map(before.get, difference.removed))]
    more = [f"and {len(changes) - NAMED} more"] * (len(changes) > NAMED)
    description = "; ".join(changes[:NAMED] + more) or "Time passes."
    return WorldEvent(time=time, description=description, saved=tuple(saved), removed=difference.removed)


def written_answer(desk: Desk, note: Note, text: str) -> Record:
    """Where the question was put, by the person whose desk it is."""
    match note:
        case Mail():
            mail = compose(desk, note.subject_as("Re"), text, to=(note.author,), quoted=note.as_history())
            return deliver(desk, mail.but(thread=note.thread, answers=note.id))
        case Message():
            channel = desk.world.find(Channel, note.parent)
            thread = note.thread or (note.id if channel and channel.title else None)
            return desk.new(Message, note.service, parent=note.parent, text=text, thread=thread)
        case Comment():
            return desk.new(
                Comment, note.service, parent=note.parent, text=text, customer_visible=note.customer_visible
            )


def _merged(old: Any, new: Any, live: Any) -> Any:
    """The world's change from `old` to `new`, made to what the agent has left."""
    if old == new:
        return live
    if isinstance(new, dict) and isinstance(old, dict) and isinstance(live, dict):
        merged = {key: _merged(old.get(key), new.get(key), live.get(key)) for key in live | new}
        return {key: value for key, value in merged.items() if value is not None or (key in new and key in live)}
    if isinstance(new, tuple):
        kept = [each for each in live if each in new or each not in old]
        return (*kept, *(each for each in new if each not in old and each not in kept))
    return new


def _named(world: View, record: Record) -> str:
    by = f" from {world.name_of(record.author)}" if isinstance(record, Note) else ""
    above = world.get(record.parent or "")
    where = f" in {above.title or above.id}" if above and not record.title else ""
    return f"{record.kind} {record.title}".rstrip() + where + by
