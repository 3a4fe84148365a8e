"""A copy-on-write layer over a world. Making one costs the same whatever the world's size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from datetime import datetime
from typing import Any

from barc.world.index import Index
from barc.world.records import Folder, Record, Service
from barc.world.view import R, T, View, names_of
from barc.world.world import World


class Fork(View):
    def __init__(self, base: View) -> None:
        self.base = base
        self.organisation = base.organisation
        self.now = base.now
        self.changes: dict[str, Record | None] = {}  # None marks a removal
        self._directory_changed = False
        self._people: dict[str, frozenset[str]] = {}
        self._index: Index | None = None

    def apply(self, saved: Iterable[Record] = (), removed: Iterable[str] = ()) -> None:
        for record in saved:
            self.changes[record.id] = record
            if record.service is Service.DIRECTORY:
                self._directory_changed, self._people = True, {}
            self._index = None
        for record_id in removed:
            self.changes[record_id] = None
            self._index = None

    def move_to(self, now: datetime) -> None:
        """On another day, people may have joined or left."""
        if now.date() != self.now.date():
            self._directory_changed, self._people = True, {}
        self.now = now

    @property
    def saved(self) -> tuple[Record, ...]:
        return tuple(record for record in self.changes.values() if record)

    @property
    def removed(self) -> tuple[str, ...]:
        return tuple(record_id for record_id, record in self.changes.items() if record is None)

    def get(self, record_id: str) -> Record | None:
        return self.changes[record_id] if record_id in self.changes else self.base.get(record_id)

    def has_held(self, record_id: str) -> bool:
        return record_id in self.changes or self.base.has_held(record_id)

    def records(self) -> Iterable[Record]:
        return self._over(self.base.records(), self.saved) if self.changes else self.base.records()

    def children(self, record_id: str) -> Iterable[Record]:
        return self._over(self.base.children(record_id), (each for each in self.saved if each.parent == record_id))

    def every(self, kind: type[R]) -> Iterator[R]:
        if not self.changes:
            return self.base.every(kind)
        return self._over(self.base.every(kind), (each for each in self.saved if isinstance(each, kind)))

    def derived(self, kind: type[R], work: Callable[..., T], *given: Hashable) -> Mapping[str, T]:
        ground, changed = self._ground()
        if not isinstance(ground, World):
            return super().derived(kind, work, *given)
        return ground.derivation(kind, work, *given).over(self, changed).values

    def those(self, kind: type[R], test: Callable[..., Any], *given: Hashable) -> Mapping[str, R]:
        is_as_base = not self.changes and self.now.isoformat() == self.base.now.isoformat()
        return self.base.those(kind, test, *given) if is_as_base else super().those(kind, test, *given)

    def titled(self, folded: str) -> set[str]:
        own = {record.id for record in self.saved if folded in names_of(record)}
        return self.base.titled(folded).difference(self.changes) | own

    def people_in(self, party: str) -> frozenset[str]:
        if not self._directory_changed:
            return self.base.people_in(party)
        if party not in self._people:
            self._people[party] = self._expand(party)
        return self._people[party]

    def holding(self, phrase: str) -> set[str]:
        before = self.base.holding(phrase)
        return before - self._stale() | self._own_index().holding(phrase) if self.changes else before

    def scores(self, phrase: str, among: Set[str] | None = None) -> dict[str, float]:
        if not self.changes:
            return self.base.scores(phrase, among)
        before, stale = self.base.scores(phrase), self._stale()
        # Scores from two indexes do not compare, so a changed record keeps its rank and a new one leads.
        best = max(before.values(), default=1.0)
        fresh = {record_id: before.get(record_id, best) for record_id in self._own_index().holding(phrase)}
        return {record_id: score for record_id, score in before.items() if record_id not in stale} | fresh

    def _own_index(self) -> Index:
        if self._index is None:
            self._index = Index(self, filter(None, map(self.get, self._stale())))
        return self._index

    def _stale(self) -> set[str]:
        """A file is also found by its path, which changes with the folders above it."""
        folders = (record for record in self.saved if isinstance(record, Folder))
        return set(self.changes) | {each.id for folder in folders for each in self.descendants(folder.id)}

    def _ground(self) -> tuple[View, set[str]]:
        """The view below all forks, and the records that they have changed."""
        ground, changed = self.base._ground() if isinstance(self.base, Fork) else (self.base, set())
        return ground, changed.union(self.changes)

    def _over(self, below: Iterable[R], above: Iterable[R]) -> Iterator[R]:
        yield from (record for record in below if record.id not in self.changes)
        yield from above
