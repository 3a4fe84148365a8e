"""An immutable world, and the small differences by which tasks and twins vary it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any

from pydantic import Field

from barc.world.derived import Derived
from barc.world.facts import Fact
from barc.world.index import Index, indexed_text
from barc.world.records import Record, Service, StoredRecord
from barc.world.value import Value
from barc.world.view import ANY, Organisation, R, T, View, names_of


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
    def __init__(self, data: WorldData, like: "World | None" = None) -> None:
        """What has been worked out for the world that it is `like` is reused, wherever the two agree."""
        self.data = data
        self._like = like if like and like.organisation == data.setting.organisation else None
        self.name = data.setting.name
        self.organisation = data.setting.organisation
        self.now = data.setting.now
        self.services = data.setting.services
        self.actors = data.setting.actors
        self.facts = data.facts
        self.keys = data.keys
        self._records: dict[str, Record] = {record.id: record for record in data.records}
        self._people: dict[str, frozenset[str]] = {}
        self._kinds: dict[type, list[Any]] = {}
        self._derived: dict[object, Derived[Any, Any]] = {}
        self._those: dict[object, Mapping[str, Any]] = {}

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

    def every(self, kind: type[R]) -> Iterator[R]:
        if kind not in self._kinds:
            # Pydantic's `isinstance` is slow to say no.
            self._kinds[kind] = [record for record in self.records() if kind in type(record).__mro__]
        return iter(self._kinds[kind])

    def derivation(self, kind: type[R], work: Callable[..., T], *given: Hashable) -> Derived[R, T]:
        if (key := (kind, work, given)) not in self._derived:
            if self._like:
                self._derived[key] = self._like.derivation(kind, work, *given).over(self, self._changed)
            else:
                self._derived[key] = Derived(self, kind, lambda view, record: work(view, record, *given)).whole()
        return self._derived[key]

    def derived(self, kind: type[R], work: Callable[..., T], *given: Hashable) -> Mapping[str, T]:
        return self.derivation(kind, work, *given).values

    def those(self, kind: type[R], test: Callable[..., Any], *given: Hashable) -> Mapping[str, R]:
        if (key := (kind, test, given)) not in self._those:
            self._those[key] = super().those(kind, test, *given)
        return self._those[key]

    def titled(self, folded: str) -> set[str]:
        below = self._like.titled(folded) - self._changed if self._like else set()
        return below.union(self._titles.get(folded, ()))

    def people_in(self, party: str) -> frozenset[str]:
        if party not in self._people:
            if party not in self._records:
                return frozenset([party])
            self._people[party] = self._expand(party)
        return self._people[party]

    def holding(self, phrase: str) -> set[str]:
        return self._index.holding(phrase)

    def scores(self, phrase: str, among: Set[str] | None = None) -> dict[str, float]:
        return self._index.scores(phrase, among)

    def difference_to(self, other: "World") -> Difference:
        return Difference(
            setting=other.data.setting,
            facts=other.facts,
            saved=tuple(record for record in other.records() if not _same(self.get(record.id), record)),
            removed=tuple(record_id for record_id in self._records if other.get(record_id) is None),
            keys={key: record_id for key, record_id in other.keys.items() if self.keys.get(key) != record_id},
        )

    def sharing(self, other: "World") -> "World":
        """The same world, which reuses the other's records where they are equal, and what is known of them."""
        records = (other.get(each.id) if _same(other.get(each.id), each) else each for each in self.records())
        return World(self.data.but(records=tuple(records)), like=other)

    def varied(self, difference: Difference) -> "World":
        records = self._records | {record.id: record for record in difference.saved}
        for record_id in difference.removed:
            del records[record_id]
        return World(
            self.data.but(
                setting=difference.setting,
                facts=difference.facts,
                # Sorted, so that a task's records do not stand out by coming last.
                records=tuple(records[record_id] for record_id in sorted(records)),
                keys=self.keys | difference.keys,
            ),
            like=self,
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
        index, texts = Index(self, ()), self.derivation(ANY, indexed_text)
        if self._like is None:
            index.add(texts.values)
            return index
        old, new = self._like.derived(ANY, indexed_text), texts.values
        changed = sorted(each for each in texts.fresh if old.get(each) != new.get(each))
        if not changed:
            return self._like._index
        self._like._index.copy_to(index, without={each: old[each] for each in changed if each in old})
        index.add({each: new[each] for each in changed if each in new})
        return index

    @cached_property
    def _titles(self) -> dict[str, list[str]]:
        """Of the records that are its own."""
        titles = defaultdict(list)
        for record in filter(None, map(self.get, self._changed)):
            for name in names_of(record):
                titles[name].append(record.id)
        return titles

    @cached_property
    def _changed(self) -> set[str]:
        """The ids under which the world that it is like has another record, or none."""
        old, new = self._like._records if self._like else {}, self._records
        return old.keys() - new.keys() | {key for key, each in new.items() if old.get(key) is not each}


def _same(one: Record | None, other: Record) -> bool:
    """As `==`, but quicker."""
    return one is other or (type(one) is type(other) and one.__dict__ == other.__dict__)
