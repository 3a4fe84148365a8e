"""Who can read a record and by what path, and who can change it."""

from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import NamedTuple

from barc.world.records import (
    EVERYONE,
    PUBLIC,
    Calendar,
    Channel,
    Comment,
    Event,
    File,
    Folder,
    Group,
    Link,
    Mail,
    Message,
    Page,
    Person,
    Reach,
    Record,
    Row,
    Table,
    Ticket,
)
from barc.world.view import ANY, R, View

CUSTOMER, PORTAL, OWNER, WATCHER = "customer", "portal", "owner", "watcher"


class Grant(NamedTuple):
    party: str
    via: str
    direct: bool = False


def calendar_of(person: str) -> str:
    return f"calendar:{person}"


def can_read(view: View, person: str, record: Record) -> bool:
    return any(party == PUBLIC or person in view.people_in(party) for party, _, _ in grants(view, record))


def visible(view: View, person: str, kind: type[R]) -> list[R]:
    """The records of a kind that someone can read, in the view's order."""
    return list(visible_by_id(view, person, kind).values())


def visible_by_id(view: View, person: str, kind: type[R]) -> Mapping[str, R]:
    """As `visible`. Until a fork has been written to, this takes no time, however large the world."""
    return view.those(kind, _is_open_to, person)


def seen_by(view: View, person: str) -> bytes:
    """Every record of which someone can see anything, as JSON. Anyone's events show as busy time."""
    is_open, dumps = view.derived(ANY, _is_open_to, person), view.derived(ANY, _dump)
    return b"".join([dumps[each.id] for each in view.records() if is_open[each.id] or each.kind == "event"])


def _dump(view: View, record: Record) -> bytes:
    return record.model_dump_json(exclude_defaults=True).encode()


def _is_open_to(view: View, record: Record, person: str) -> bool:
    return can_read(view, person, record)


def can_edit(view: View, person: str, record: Record) -> bool:
    return person in editors(view, record)


def editors(view: View, record: Record) -> frozenset[str]:
    parties = [record.author, *record.editors]
    if isinstance(record, Ticket):
        parties.append(record.assignee)
    people = view.people_among(filter(None, parties))
    parent = view.get(record.parent) if record.parent else None
    if parent and not record.restricted and not isinstance(record, Message | Comment):
        people |= editors(view, parent)
    elif parent and record.restricted:
        people |= editors(view, parent) & view.people_among(record.viewers)
    return people


def audience(view: View, record: Record) -> tuple[Reach, ...]:
    """Everyone who can read a record, each by the most direct path."""
    if not isinstance(record, Mail) and view.is_trashed(record):
        return ()
    return _reaches(view, grants(view, record))


def entitled(view: View, record: Record) -> frozenset[str]:
    """Those with the right to read a record, even while it is in the trash."""
    return view.people_among(grant.party for grant in grants(view, record))


def insiders(view: View, record: Ticket | Row) -> frozenset[str]:
    """Those who also see what is kept from a record's customers."""
    return view.people_among(grant.party for grant in _inside_grants(view, record))


def readers(view: View, record: Record) -> frozenset[str]:
    return people_reached(audience(view, record))


def people_reached(reaches: Iterable[Reach], *, directly: bool = False) -> frozenset[str]:
    """`directly`, only those before whom it is put, and not those who could look it up."""
    return frozenset(person for reach in reaches if reach.direct or not directly for person in reach.people)


def delivery(view: View, mail: Mail) -> tuple[Reach, ...]:
    """Whose mailboxes a mail lands in, once lists are expanded and forwarding rules followed."""
    addressed = [*_each(mail.to, "to", True), *_each(mail.cc, "cc", True), *_each(mail.bcc, "bcc", True)]
    reached = view.people_among(grant.party for grant in addressed)
    waiting = sorted(reached)
    while waiting:
        person = view.find(Person, waiting.pop())
        if person and (person.forwards_since is None or person.forwards_since <= mail.at.date()):
            addressed += _each(person.forwards_to, f"auto-forwarded by {person.title}", True)
            waiting += sorted(view.people_among(person.forwards_to) - reached)
            reached |= view.people_among(person.forwards_to)
    return _reaches(view, addressed)


def grants(view: View, record: Record) -> Iterator[Grant]:
    match record:
        case Mail():
            if not record.author.endswith(f"@{view.organisation.domain}"):  # a system learns nothing by sending
                yield Grant(record.author, "sender", True)
            for reach in record.delivered:
                yield from _each(reach.people, reach.via, True)
            return
        case Person() | Group():
            yield Grant(EVERYONE, "directory")
            return
        case Channel():
            where = f"#{record.title}" if record.title else "the conversation"
            yield from _each(record.members, f"member of {where}", True)
            if not record.private:
                yield Grant(EVERYONE, f"public channel {where}")
            return
        case Event():
            yield from _event_grants(view, record)
            return
        case Message() | Comment():
            yield from _inherited(view, record)
            return
        case Ticket():
            yield from _each(record.customers, CUSTOMER, True)
            yield from _each(_remaining(view, [record.assignee]), "assignee", True)
            yield from _each(_remaining(view, record.watchers), WATCHER, True)
        case Page() if record.restricted:
            watching = view.people_among(record.watchers) & view.people_among(record.viewers)
            yield from _each(_remaining(view, sorted(watching)), WATCHER, True)
        case Page():
            yield from _each(_remaining(view, record.watchers), WATCHER, True)
        case Row():
            if table := view.find(Table, record.parent):
                yield from _each((record.values.get(name, "") for name in table.shown_to), PORTAL, True)
        case File() | Folder() if record.link is not Link.OFF:
            yield Grant(PUBLIC if record.link is Link.ANYONE else EVERYONE, f"link to {record.title}")
    personal = isinstance(record, File | Folder)
    yield from _each(_remaining(view, [record.author]), OWNER, True)
    for party in (*record.editors, *record.viewers):
        yield Grant(party, f"access to {record.title or record.id}", personal and party not in (EVERYONE, PUBLIC))
    if not record.restricted:
        yield from _inherited(view, record)


def _inherited(view: View, record: Record) -> Iterator[Grant]:
    parent = view.get(record.parent) if record.parent else None
    if parent is None:
        return
    internal = isinstance(record, Comment) and not record.customer_visible
    yield from _inside_grants(view, parent) if internal and isinstance(parent, Ticket | Row) else grants(view, parent)


def _inside_grants(view: View, record: Ticket | Row) -> Iterator[Grant]:
    """Reporting or watching does not let a customer or an outsider in. Working the queue does, even for a guest."""
    customers = view.people_among(record.customers if isinstance(record, Ticket) else ())
    for grant in grants(view, record):
        if grant.via in (OWNER, WATCHER):
            staff = (each for each in view.people_in(grant.party) - customers if not view.is_outside(each))
            yield from _each(sorted(staff), grant.via, grant.direct)
        elif grant.via not in (CUSTOMER, PORTAL):
            yield grant


def _event_grants(view: View, event: Event) -> Iterator[Grant]:
    yield from _each(_remaining(view, [event.author]), "organiser", True)
    yield from _each(event.attendees, "invited", True)
    # An invitation also shows on each guest's own calendar.
    shown_on = [event.parent, *map(calendar_of, sorted(view.people_among(event.attendees)))]
    for calendar in filter(None, (view.find(Calendar, calendar_id) for calendar_id in shown_on)):
        parties = (calendar.author, *calendar.editors, *(() if event.private else calendar.viewers))
        yield from _each(_remaining(view, parties), f"can view the calendar of {calendar.title}")


def _remaining(view: View, parties: Iterable[str]) -> Iterator[str]:
    """Someone who has left keeps what was shared with them by name, but nothing that came with their work."""
    return (party for party in parties if not view.has_left(party))


def _each(parties: Iterable[str], via: str, direct: bool = False) -> Iterator[Grant]:
    return (Grant(party, via, direct) for party in parties if party)


def _reaches(view: View, given: Iterable[Grant]) -> tuple[Reach, ...]:
    paths: dict[tuple[str, bool], list[str]] = {}
    reached: set[str] = set()
    for grant in sorted(given, key=attrgetter("direct"), reverse=True):
        if people := view.people_in(grant.party) - reached:
            group = view.get(grant.party)
            via = f"{grant.via}, through {group.title}" if type(group) is Group else grant.via
            paths.setdefault((via, grant.direct), []).extend(people)
            reached |= people
    return tuple(Reach(people=tuple(sorted(people)), via=via, direct=direct) for (via, direct), people in paths.items())
