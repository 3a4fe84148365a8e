"""A value for each record, which a varied world or a fork works out again only where it may have changed."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Set
from datetime import datetime
from typing import Generic, TypeVar

from barc.world.records import Record
from barc.world.view import R, View

T = TypeVar("T")


class Derived(Generic[R, T]):
    """`work` is given a view that notes what it looks up, and must depend on nothing else that can change."""

    def __init__(self, view: View, kind: type[R], work: Callable[[View, R], T]) -> None:
        self.values: dict[str, T] = {}
        self.fresh: Collection[str] = ()  # the ids that were worked out here, or dropped
        self._kind, self._work = kind, work
        self._notes = [_Noting(view)]  # its own, then those of the views below

    def whole(self) -> "Derived[R, T]":
        return self._with(self._notes[0].view.every(self._kind))

    def over(self, view: View, changed: Collection[str]) -> "Derived[R, T]":
        """For a view that differs from this one in those records, and perhaps in its time."""
        stale = set(changed).union(*(notes.misled_in(view, changed) for notes in self._notes))
        above = Derived(view, self._kind, self._work)
        above.values, above.fresh = dict(self.values), stale
        above._notes += self._notes
        for record_id in stale:
            above.values.pop(record_id, None)
        return above._with(filter(None, (view.find(self._kind, record_id) for record_id in stale)))

    def _with(self, records: Iterable[R]) -> "Derived[R, T]":
        notes = self._notes[0]
        for record in records:
            notes.asker = record.id
            self.values[record.id] = self._work(notes, record)
        return self


class _Noting(View):
    """Passes each look-up on, and notes for which record it was made."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.organisation = view.organisation
        self.asker = ""
        self._records: dict[str, list[str]] = defaultdict(list)
        self._parties: dict[str, list[str]] = defaultdict(list)
        self._clock: list[str] = []

    def misled_in(self, other: View, changed: Iterable[str]) -> set[str]:
        """The records for which the other view would have answered differently."""
        askers = [self._records.get(record_id, ()) for record_id in changed]
        askers += [ids for party, ids in self._parties.items() if other.people_in(party) != self.view.people_in(party)]
        return set(self._clock if other.now.isoformat() != self.view.now.isoformat() else ()).union(*askers)

    @property
    def now(self) -> datetime:  # type: ignore[override]
        self._clock.append(self.asker)
        return self.view.now

    def get(self, record_id: str) -> Record | None:
        self._records[record_id].append(self.asker)
        return self.view.get(record_id)

    def people_in(self, party: str) -> frozenset[str]:
        self._parties[party].append(self.asker)
        return self.view.people_in(party)

    def records(self) -> Iterable[Record]:
        raise TypeError("a derived value can look records up only by id")

    def children(self, record_id: str) -> Iterable[Record]:
        return self.records()

    def scores(self, phrase: str, among: Set[str] | None = None) -> dict[str, float]:
        raise TypeError("a derived value cannot search")
