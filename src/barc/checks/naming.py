"""How a problem names a record, so that its author can find it."""

from collections.abc import Sequence
from textwrap import shorten

from barc.world.records import Comment, Message, Record
from barc.world.view import View

LISTED = 6


def named(view: View, record: Record) -> str:
    if isinstance(record, Message | Comment):
        return f"the {record.kind} '{shorten(record.text, 50, placeholder='…')}'"
    return f"the {record.kind} '{record.id if record.kind == 'ticket' else view.path_of(record)}'"


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - LISTED} more" if len(names) > LISTED else ""
    return ", ".join(names[:LISTED]) + more
