"""The actor's seat for one call. It checks access, notes what is read, and holds writes until the call has succeeded."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from barc.errors import suggestion
from barc.services.tool import ToolError
from barc.world.access import can_edit, can_read
from barc.world.consequences import consequences
from barc.world.effects import Committed, Effect, Read
from barc.world.fork import Fork
from barc.world.links import id_in, opaque_id
from barc.world.records import Group, Person, Record, Service
from barc.world.view import R, View
from barc.world.wording import fold

ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")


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
        self._ids_made = 0

    def can_read(self, record: Record) -> bool:
        return can_read(self.world, self.actor, record)

    def visible(self, kind: type[R]) -> list[R]:
        return [record for record in self.world.every(kind) if self.can_read(record)]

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
        known = {fold(each.title): each for each in self.visible(kind) if each.title}
        if record := self.lookup(kind, reference) or known.get(fold(reference).strip("# ")):
            return record
        raise ToolError(f"No {kind.__name__.lower()} '{reference}' was found.{suggestion(fold(reference), known)}")

    def note_read(self, record: Record, full: bool = True) -> None:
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
        self._ids_made += 1
        seed = f"{self.actor}/{self.time.isoformat()}/{self._ids_made}"
        made = {"id": opaque_id(kind.__name__.lower(), seed), "at": self.time, "author": self.actor}
        return kind(service=service, **(made | fields))  # type: ignore[return-value]

    def save(self, record: R) -> R:
        self.world.apply(saved=[record])
        return record

    def remove(self, record: Record) -> None:
        self.world.apply(removed=[record.id, *(each.id for each in self.world.descendants(record.id))])

    def commit(self, record: Record, act: str) -> None:
        self._committed.append(Committed(record=record.id, time=self.time, act=act))

    def effects(self) -> tuple[Effect, ...]:
        done = [*consequences(self.world, self.time), *self._committed]
        if self.refusal:
            return tuple(effect.but(blocked=True) for effect in done)
        return *(Read(record=record, time=self.time, full=full) for record, full in self._read.items()), *done

    def party(self, reference: str) -> str:
        """The person or group at an address, or with a full name. An unknown outside address stands for itself."""
        address = ADDRESS.search(reference)
        wanted = address[0].lower() if address else fold(reference).strip("@ ")
        if wanted == "me":
            return self.actor
        entries = [*self.world.every(Person), *(group for group in self.world.every(Group) if group.email)]
        if len(ADDRESS.findall(reference)) > 1:
            raise ToolError(f"'{reference}' holds several addresses. Give each as its own item of the list.")
        found = [each for each in entries if wanted in (each.email, fold(each.title))]
        if len(found) == 1:
            return found[0].id
        if address and not wanted.endswith(f"@{self.world.organisation.domain}"):
            return wanted
        close = [each.email for each in found or entries if wanted and wanted in fold(each.title)][:5]
        hint = f" Did you mean {' or '.join(close)}?" if close else suggestion(wanted, (e.email for e in entries))
        raise ToolError(f"'{reference}' is not a known address.{hint}")

    def parties(self, references: Iterable[str] | None) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.party, references or ())))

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
        return datetime.fromisoformat(
            (moment if moment.tzinfo else moment.replace(tzinfo=zone or self.zone)).isoformat()
        )

    def day(self, text: str) -> date:
        return self.moment(text).date()


def zone_of(world: View, person: str) -> ZoneInfo:
    entry = world.find(Person, person)
    return ZoneInfo(entry.time_zone) if entry and entry.time_zone else world.organisation.zone
