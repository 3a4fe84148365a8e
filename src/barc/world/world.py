"""An immutable world, and the small differences by which tasks and twins vary it."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from hashlib import sha256

from pydantic import Field

from barc.world.facts import Fact
from barc.world.index import Index
from barc.world.records import Record, Service, StoredRecord
from barc.world.value import Value
from barc.world.view import Organisation, View


class Setting(Value):
    """All of a world but its records."""

    name: str
    organisation: Organisation
    now: datetime
    services: tuple[Service, ...]
    actors: dict[str, str]  # the standing instructions of each


class WorldData(Value):
    setting: Setting
    facts: dict[str, Fact]
    records: tuple[StoredRecord, ...]
    keys: dict[str, str]  # an author's name for a record, to its id
    written: tuple[str, ...]  # the records that are prose, written one by one


class Difference(Value):
    """What turns one world into another."""

    setting: Setting
    facts: dict[str, Fact]
    saved: tuple[StoredRecord, ...] = ()
    removed: tuple[str, ...] = ()
    keys: dict[str, str] = Field(default_factory=dict)


class World(View):
    def __init__(self, data: WorldData) -> None:
        self.data = data
        self.name = data.setting.name
        self.organisation = data.setting.organisation
        self.now = data.setting.now
        self.services = data.setting.services
        self.actors = data.setting.actors
        self.facts = data.facts
        self.keys = data.keys
        self._records: dict[str, Record] = {record.id: record for record in data.records}
        self._people: dict[str, frozenset[str]] = {}

    @classmethod
    def from_json(cls, data: bytes) -> "World":
        return cls(WorldData.model_validate_json(data))

    def to_json(self) -> bytes:
        return self.data.model_dump_json().encode()

    @cached_property
    def digest(self) -> str:
        return sha256(self.to_json()).hexdigest()

    def get(self, record_id: str) -> Record | None:
        return self._records.get(record_id)

    def records(self) -> Iterable[Record]:
        return self._records.values()

    def children(self, record_id: str) -> Iterable[Record]:
        return self._children.get(record_id, ())

    def people_in(self, party: str) -> frozenset[str]:
        if party not in self._records:
            return frozenset([party])
        if party not in self._people:
            self._people[party] = self._expand(party)
        return self._people[party]

    def scores(self, phrase: str) -> dict[str, float]:
        return self._index.scores(phrase)

    def difference_to(self, other: "World") -> Difference:
        return Difference(
            setting=other.data.setting,
            facts=other.facts,
            saved=tuple(record for record in other.records() if self.get(record.id) != record),
            removed=tuple(record_id for record_id in self._records if other.get(record_id) is None),
            keys={key: record_id for key, record_id in other.keys.items() if self.keys.get(key) != record_id},
        )

    def varied(self, difference: Difference) -> "World":
        records = self._records | {record.id: record for record in difference.saved}
        for record_id in difference.removed:
            del records[record_id]
        return World(
            self.data.but(
                setting=difference.setting,
                facts=difference.facts,
                # Sorted, so that a task's records do not stand out by coming last.
                records=tuple(sorted(records.values(), key=lambda record: record.id)),
                keys=self.keys | difference.keys,
            )
        )

    @cached_property
    def _children(self) -> dict[str, list[Record]]:
        children = defaultdict(list)
        for record in self.records():
            if record.parent:
                children[record.parent].append(record)
        return dict(children)

    @cached_property
    def _index(self) -> Index:
        return Index(self, self.records())
