"""A world while it is being built: its records so far, the names that authors gave them, and the mistakes found."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from datetime import date, datetime, time
from pathlib import Path

from barc.errors import suggestion
from barc.world.links import KEY_REFERENCE, link_to, opaque_id
from barc.world.records import PUBLIC, Record, Service
from barc.world.recurrence import fixed
from barc.world.source.entries import Entry
from barc.world.source.ledger import Ledger
from barc.world.source.problems import Place, Problem
from barc.world.view import Organisation, View
from barc.world.wording import fold

LONG_AGO = date(2020, 1, 1)


class Draft(View):
    def __init__(self, name: str, ledger: Ledger, folders: Iterable[Path]) -> None:
        self.name = name
        self.ledger = ledger
        self.folders = tuple(folders)  # where `from_file` may look
        self.organisation = Organisation(**ledger.organisation.model_dump(include=set(Organisation.model_fields)))
        self.now = self.time(ledger.now)
        self.founded = self.time(LONG_AGO)
        self.parties: set[str] = set()
        self.keys: dict[str, str] = {}
        self.kinds: dict[str, str] = {}
        self.built: dict[str, Record] = {}
        self.places: dict[str, Place] = {}
        self.storylines: dict[str, str] = {}
        self.written: list[str] = []
        self.holders: dict[str, list[str]] = defaultdict(list)
        self.rows_left_out: set[str] = set()
        self.problems: list[Problem] = []
        self._unkeyed: Counter[str] = Counter()
        self._people: dict[str, frozenset[str]] = {}

    def get(self, record_id: str) -> Record | None:
        return self.built.get(record_id)

    def records(self) -> Iterable[Record]:
        return self.built.values()

    def children(self, record_id: str) -> Iterable[Record]:
        return [record for record in self.built.values() if record.parent == record_id]

    def people_in(self, party: str) -> frozenset[str]:
        if party not in self._people:
            self._people[party] = self._expand(party)
        return self._people[party]

    def scores(self, phrase: str, among: Set[str] | None = None) -> dict[str, float]:
        raise TypeError("a world cannot be searched until it is built")

    def fault(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def time(self, when: date | datetime) -> datetime:
        moment = when if isinstance(when, datetime) else datetime.combine(when, time())
        local = moment if moment.tzinfo else moment.replace(tzinfo=self.organisation.zone)
        return fixed(local)

    def declare(self, key: str, kind: str, place: Place, record_id: str = "") -> str:
        """Give a key its id, before anything refers to it."""
        if key in self.keys:
            self.fault(place, f"'{key}' is already in use, at {self.places[self.keys[key]]}")
        record_id = self.keys[key] = record_id or opaque_id(kind, f"{self.name}/{key}")
        self.kinds[record_id] = kind
        self.places.setdefault(record_id, place)
        return record_id

    def id_for(self, entry: Entry, kind: str, seed: str) -> str:
        """Without a key, the id follows from where and when it was written, so a patch moves no other id."""
        if entry.key:
            return self.keys[entry.key]
        self._unkeyed[seed] += 1
        return opaque_id(kind, f"{self.name}/{seed}/{self._unkeyed[seed]}")

    def resolve(self, key: str, place: Place, *kinds: str) -> str | None:
        record_id = self.keys.get(key)
        if record_id is None:
            prefix = key.partition(":")[0] + ":" if key.partition(":")[0] in kinds else ""
            known = [each for each in self.keys if not kinds or self.kinds[self.keys[each]] in kinds]
            name, hint = key.removeprefix(prefix), suggestion(key, known).replace(prefix, "")
            self.fault(place, f"there is no {' or '.join(kinds) or 'record'} '{name}'.{hint}")
        elif kinds and self.kinds[record_id] not in kinds:
            self.fault(place, f"'{key}' is a {self.kinds[record_id]}, not a {' or '.join(kinds)}")
            return None
        return record_id

    def party(self, key: str, place: Place) -> str:
        if "@" in key:
            known = (each for each in self.parties if self.address_of(each) == key.lower())
            return next(known, key.lower())
        if key not in self.parties and key != PUBLIC:
            named = (each for each in sorted(self.parties) if (who := self.get(each)) and fold(who.title) == fold(key))
            hint = suggestion(next(named, fold(key)), self.parties)
            self.fault(place, f"'{key}' is no person, group or outside party.{hint}")
        return key

    def all_parties(self, keys: Iterable[str], place: Place) -> tuple[str, ...]:
        return tuple(self.party(key, place) for key in keys)

    def prose(self, text: str, place: Place) -> str:
        def link(key: str) -> str:
            record_id = self.resolve(key, place)
            return link_to(self.organisation.domain, self.kinds[record_id], record_id) if record_id else key

        return KEY_REFERENCE.sub(lambda found: link(found[1]), text).strip()

    def put(self, record: Record, place: Place) -> None:
        if record.service not in (*self.ledger.services, Service.DIRECTORY):
            self.fault(place, f"this needs the {record.service} service, which the ledger's `services` leaves out")
        self.built[record.id] = record
        self.places[record.id] = place

    def add(self, record: Record, entry: Entry, within: Entry | None = None, prose: bool = True) -> None:
        self.put(record, entry.place())
        if prose and not entry.derived and not (within and within.derived):
            self.written.append(record.id)
        # A conversation is only a heading for its messages, so what it holds, they hold.
        for fact in (*entry.holds, *(within.holds if within and record.kind == "message" else ())):
            if fact not in self.ledger.facts:
                self.fault(entry.place("holds"), f"there is no fact '{fact}'.{suggestion(fact, self.ledger.facts)}")
            self.holders[fact].append(record.id)
        owner = entry if entry.storyline or within is None else within
        if story := owner.storyline:
            self.storylines[record.id] = story
            if story not in self.ledger.storylines:
                hint = suggestion(story, self.ledger.storylines)
                self.fault(owner.place("storyline"), f"there is no storyline '{story}'.{hint}")
