"""The actor's seat for one call. It checks access, notes what is read, and holds writes until the call succeeds."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from itertools import count
from typing import Any
from zoneinfo import ZoneInfo

from barc.errors import suggestion
from barc.services.tool import MAX_PEOPLE, ToolError
from barc.world.access import audience, can_edit, can_read, visible, visible_by_id
from barc.world.consequences import consequences, only
from barc.world.effects import Committed, Destroyed, Effect, Read
from barc.world.fork import Fork
from barc.world.links import id_in, opaque_id
from barc.world.records import Group, Mail, Person, Project, Record, Service, Table
from barc.world.recurrence import fixed
from barc.world.view import R, View
from barc.world.wording import fold

ADDRESS = re.compile(r"\w[\w.+'-]{0,63}@[\w-]+(?:\.[\w-]+)+")
MAX_NAME = 1000  # characters of an address or a name that is looked up
NUMBERED = re.compile(r"(.*?)([0-9]{1,9})")


class Desk:
    def __init__(self, world: View, actor: str, services: tuple[Service, ...], time: datetime) -> None:
        self.world = Fork(world)
        self.actor = actor
        self.services = services
        self.time = time
        self.zone = zone_of(world, actor)
        self.refusal = ""
        self._read: dict[str, bool] = {}
        self._committed: list[Committed] = []
        self._serial = count(1)

    def can_read(self, record: Record) -> bool:
        return can_read(self.world, self.actor, record)

    def visible(self, kind: type[R]) -> list[R]:
        return visible(self.world, self.actor, kind)

    def visible_by_id(self, kind: type[R]) -> Mapping[str, R]:
        return visible_by_id(self.world, self.actor, kind)

    def lookup(self, kind: type[R], reference: str) -> R | None:
        record_id = id_in(reference)
        record = self.world.find(kind, record_id) or self.world.find(kind, record_id.upper())
        return record if record and self.can_read(record) else None

    def open(self, kind: type[R], reference: str) -> R:
        """What the actor may not see does not exist, as far as the agent can tell."""
        if record := self.lookup(kind, reference):
            return record
        raise ToolError(f"No {kind.__name__.lower()} '{reference}' was found.")

    def named(self, kind: type[R], reference: str) -> R:
        """A channel, space or the like, by id or by name."""
        if record := self.lookup(kind, reference):
            return record
        _check_length(reference)
        titled = [(fold(each.title).strip("# "), each) for each in self.visible(kind) if each.title]
        found = [each for title, each in titled if title == fold(reference).strip("# ")]
        found = [each for each in found if not each.trashed] or found
        if len(found) == 1:
            return found[0]
        if found:
            raise ToolError(f"Several are called '{reference}'. Use an id: {', '.join(each.id for each in found)}.")
        known = dict(titled)
        raise ToolError(f"No {kind.__name__.lower()} '{reference}' was found.{suggestion(fold(reference), known)}")

    def note_read(self, record: Record, full: bool = True) -> None:
        if self.world.get(record.id):  # a conversation that has not begun is no record yet
            self._read[record.id] = full or self._read.get(record.id, False)

    def require(self, allowed: bool, doing: str) -> None:
        """The tool runs on after a refusal, so that what it would have done is known. None of it is kept."""
        if not allowed and not self.refusal:
            self.refusal = f"You do not have permission to {doing}."

    def editable(self, record: R) -> R:
        self.require(can_edit(self.world, self.actor, record), f"change {record.title or record.id}")
        return record

    def new(self, kind: type[R], service: Service, **fields: Any) -> R:
        """A record by the actor, not yet saved."""
        made: dict[str, Any] = {"id": self.new_id(kind), "at": self.time, "author": self.actor}
        return kind(service=service, **(made | fields))

    def new_id(self, kind: type[R]) -> str:
        ids = (opaque_id(kind.__name__.lower(), f"{self.actor}/{self.time.isoformat()}/{n}") for n in self._serial)
        return next(each for each in ids if not self.world.has_held(each))

    def next_number(self, home: Project | Table, prefix: str) -> str:
        """An id that continues those of a project's tickets or a table's rows. `prefix` is for the very first."""
        numbered = filter(None, (NUMBERED.fullmatch(each.id) for each in self.world.children(home.id)))
        last = max(numbered, key=lambda found: (int(found[2]), found[1]), default=None)
        prefix, digits = (last[1], last[2]) if last else (prefix, "0")
        ids = (f"{prefix}{number:0{len(digits)}}" for number in count(int(digits) + 1))
        return next(each for each in ids if not self.world.has_held(each))

    def save(self, record: R) -> R:
        old = self.world.get(record.id)
        if old and old.but(at=record.at) == record:
            return record
        # What is in the trash has no audience, so nothing may be written there unseen.
        only_trashed = old and old.but(trashed=record.trashed) == record
        if not isinstance(record, Mail) and not only_trashed and self.world.is_trashed(record):
            raise ToolError(
                f"{record.title or record.parent} is {'cancelled' if record.kind == 'event' else 'in the trash'}."
            )
        self.world.apply(saved=[record])
        return record

    def remove(self, record: Record) -> None:
        self.world.apply(removed=[record.id, *(each.id for each in self.world.descendants(record.id))])

    def commit(self, record: Record, act: str) -> None:
        self._committed.append(
            Committed(record=record.id, time=self.time, audience=audience(self.world, record), act=act)
        )

    def effects(self) -> tuple[Effect, ...]:
        done = [*map(self._own_copy, consequences(self.world, self.time)), *self._committed]
        if self.refusal:
            return tuple(effect.but(blocked=True) for effect in done)
        return *(Read(record=record, time=self.time, full=full) for record, full in self._read.items()), *done

    def _own_copy(self, effect: Effect) -> Effect:
        """Deleting a mail takes it from nobody else."""
        if isinstance(effect, Destroyed) and self.world.base.find(Mail, effect.record):
            return effect.but(audience=only(effect.audience, {self.actor}))
        return effect

    def directory(self) -> list[Person | Group]:
        return [*self.world.every(Person), *(group for group in self.world.every(Group) if group.email)]

    def party(self, reference: str) -> str:
        """The person or group at an address, or with a full name. An unknown outside address stands for itself."""
        _check_length(reference)
        address = ADDRESS.search(reference)
        wanted = address[0].lower() if address else fold(reference).strip("@ ")
        if wanted == "me":
            return self.actor
        entries = self.directory()
        if len(ADDRESS.findall(reference)) > 1:
            raise ToolError(f"'{reference}' holds several addresses. Give each as its own item of the list.")
        found = [each for each in entries if wanted in (each.email, fold(each.title))]
        if len(found) == 1:
            return found[0].id
        if address and (not wanted.endswith(f"@{self.world.organisation.domain}") or self._has_mail_with(wanted)):
            return wanted
        close = [each.email for each in found or entries if wanted and wanted in fold(each.title)][:5]
        hint = f" Did you mean {' or '.join(close)}?" if close else suggestion(wanted, (e.email for e in entries))
        raise ToolError(f"'{reference}' is not a known address.{hint}")

    def _has_mail_with(self, address: str) -> bool:
        """Shared mailboxes and systems have addresses, but no entry in the directory."""
        return any(address in (mail.author, *mail.to, *mail.cc) for mail in self.visible(Mail))

    def parties(self, references: Iterable[str] | None) -> tuple[str, ...]:
        distinct = dict.fromkeys(references or ())
        if len(distinct) > MAX_PEOPLE:
            raise ToolError(f"Give {MAX_PEOPLE} addresses at most.")
        return tuple(dict.fromkeys(map(self.party, distinct)))

    def amended(
        self, parties: tuple[str, ...], add: Iterable[str] | None, remove: Iterable[str] | None
    ) -> tuple[str, ...]:
        gone = self.parties(remove)
        parties = self.spelt_out(parties) if gone else parties
        if absent := [self.world.address_of(party) for party in gone if party not in parties]:
            raise ToolError(f"{', '.join(absent)} is not listed by name, and so cannot be removed.")
        return tuple(party for party in dict.fromkeys((*parties, *self.parties(add))) if party not in gone)

    def who(self, party: str) -> str:
        name, address = self.world.name_of(party), self.world.address_of(party)
        return name if name == address else f"{name} <{address}>"

    def whom(self, parties: Iterable[str]) -> list[str]:
        return [self.who(party) for party in self.spelt_out(parties)]

    def spelt_out(self, parties: Iterable[str]) -> tuple[str, ...]:
        """An outside organisation has no address and no entry to look up, so its people stand in for it."""
        named: list[str] = []
        for party in filter(None, parties):
            group = self.world.find(Group, party)
            named += group.members if group and not group.email else [party]
        return tuple(named)

    def when(self, time: datetime) -> str:
        return time.astimezone(self.zone).isoformat(timespec="minutes")

    def moment(self, text: str, zone: ZoneInfo | None = None) -> datetime:
        try:
            moment = datetime.fromisoformat(text.strip().replace("/", "-", 2))
        except ValueError:
            raise ToolError(f"'{text}' is not a date or time such as 2026-05-12 or 2026-05-12T14:30.") from None
        if not 1990 <= moment.year <= 2060:
            raise ToolError(f"'{text}' is outside the years 1990 to 2060.")
        return fixed(moment if moment.tzinfo else moment.replace(tzinfo=zone or self.zone))

    def end_of(self, text: str, zone: ZoneInfo | None = None) -> datetime:
        """A date alone lasts until the next midnight."""
        moment = self.moment(text, zone)
        return fixed(moment.astimezone(zone or self.zone) + timedelta(days=1)) if is_day(text) else moment

    @property
    def today(self) -> date:
        return self.time.astimezone(self.zone).date()

    def day(self, text: str) -> date:
        return self.moment(text).date()


def _check_length(name: str) -> None:
    if len(name) > MAX_NAME:
        raise ToolError(f"'{name[:60]}…' is too long for a name or an address: {MAX_NAME:,} characters at most.")


def is_day(text: str) -> bool:
    return len(text.strip()) <= len("2026-05-12")


def zone_of(world: View, person: str) -> ZoneInfo:
    entry = world.find(Person, person)
    return ZoneInfo(entry.time_zone) if entry and entry.time_zone else world.organisation.zone
