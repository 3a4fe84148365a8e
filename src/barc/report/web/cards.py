"""A record as its reader sees it: the mail, the invitation, the shared file."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import cycle, islice
from textwrap import shorten

from markupsafe import Markup

from barc.report.web.marks import Marker
from barc.report.web.render import render
from barc.world.bodies import DELETED, INSERTED
from barc.world.content import csv_rows, is_csv, row_values
from barc.world.records import Channel, Event, File, Folder, Group, Mail, Person, Record, Row, Ticket
from barc.world.source.draft import LONG_AGO
from barc.world.view import View

ROWS = 8  # of a sheet, besides those at issue
ROWS_AT_ISSUE = 20
_KINDS = {"event": "Invitation", "message": "Chat message", "page": "Wiki page", "row": "Record"}


def card(view: View, record: Record, mark: Marker | None = None, *, rows: int = ROWS) -> Markup:
    marker = mark or Marker()

    def shown(table: Sequence[Sequence[str]]) -> list[tuple[int, Sequence[str], bool]]:
        """The first rows and those at issue, each with its number."""
        at_issue = (number for number, row in enumerate(table) if number and marker.has_row(row))
        marked = set(islice(at_issue, ROWS_AT_ISSUE))
        return [(n + 1, row, n in marked) for n, row in enumerate(table) if n <= rows or n in marked]

    return render(
        "card",
        record=record,
        kind=_KINDS.get(record.kind, record.kind.capitalize()),
        place=place_of(view, record),
        time=dated(view, record),
        fields=fields(view, record),
        files=[record.snapshot()] if isinstance(record, File) else record.attachments,
        mark=marker,
        shown=shown,
        view=view,
        tracked=_tracked,
        is_csv=is_csv,
        csv_rows=csv_rows,
    )


def title_of(view: View, record: Record) -> str:
    if isinstance(record, Channel):
        return f"#{record.title}" if record.title else _names(view, record.members)
    return record.title or shorten(record.text, 80, placeholder="…") or record.id


def place_of(view: View, record: Record) -> str:
    named = [each for each in view.ancestors(record) if each.title or isinstance(each, Channel)]
    return " / ".join(title_of(view, each) for each in reversed(named))


def when(view: View, time: datetime) -> str:
    local = time.astimezone(view.organisation.zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M}"


def dated(view: View, record: Record) -> str:
    """Empty for a record whose author gave it no date."""
    return "" if record.at.astimezone(view.organisation.zone).date() == LONG_AGO else when(view, record.at)


def fields(view: View, record: Record) -> list[tuple[str, str]]:
    return [(name, value) for name, value in _fields(view, record) if value]


def _fields(view: View, record: Record) -> Iterator[tuple[str, str]]:
    author = view.name_of(record.author)
    match record:
        case Mail():
            yield from (("From", author), ("To", _names(view, record.to)), ("Cc", _names(view, record.cc)))
        case Event():
            start, end = when(view, record.start), when(view, record.end)
            yield "When", f"{start} to {end.removeprefix(start.rpartition(' ')[0]).strip()}"
            yield from (("Repeats", record.repeats), ("Where", record.location), ("Organiser", author))
            yield from (("Guests", _names(view, record.attendees)), ("Visibility", "private" * record.private))
        case Ticket():
            yield from (("Ticket", record.id), ("Status", record.status), ("Priority", record.priority))
            yield from (("Reporter", author), ("Assignee", view.name_of(record.assignee)))
            yield from (("Customers", _names(view, record.customers)), ("Labels", ", ".join(record.labels)))
        case Row():
            yield from (("id", record.id), *row_values(view, record).items())
        case Person():
            yield from (("Email", record.email), ("Role", record.role), ("Company", record.company))
            yield from (("Team", view.name_of(record.team)), ("Manager", view.name_of(record.manager)))
        case Group() | Channel():
            yield "Members", _names(view, record.members)
        case File() | Folder():
            yield from (("Owner", author), ("Shared with", _names(view, (*record.editors, *record.viewers))))
            yield "Link open to", "" if record.link == "off" else record.link
        case _:
            yield "By", author


def _tracked(text: str) -> Iterator[tuple[str, str]]:
    """A document's text in runs, each with the tag of its tracked change, if it is one."""
    for deleted, part in zip(cycle((False, True)), DELETED.split(text)):
        yield from [("del", part)] if deleted else zip(cycle(("", "ins")), INSERTED.split(part))


def _names(view: View, parties: Iterable[str]) -> str:
    return ", ".join(map(view.name_of, parties))
