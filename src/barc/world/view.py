"""Reading a world or a fork of it: records, and the people that a party stands for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from datetime import datetime
from enum import StrEnum
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from barc.world.records import EVERYONE, PUBLIC, BaseRecord, Folder, Group, Person, Record, Service
from barc.world.value import Value
from barc.world.wording import fold

R = TypeVar("R", bound=Record)
T = TypeVar("T")
ANY = cast("type[Record]", BaseRecord)  # the kind that every record is


class DateOrder(StrEnum):
    MDY = "mdy"
    DMY = "dmy"
    YMD = "ymd"


class Organisation(Value):
    name: str
    domain: str
    country: str
    time_zone: str
    currency: str
    date_order: DateOrder

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


def names_of(record: Record) -> tuple[str, str]:
    return fold(record.title).strip(), record.id.casefold()


class View(ABC):
    organisation: Organisation
    now: datetime

    @abstractmethod
    def get(self, record_id: str) -> Record | None: ...

    @abstractmethod
    def records(self) -> Iterable[Record]: ...

    @abstractmethod
    def children(self, record_id: str) -> Iterable[Record]: ...

    @abstractmethod
    def people_in(self, party: str) -> frozenset[str]:
        """The people that a party stands for. A stranger's address stands for itself."""

    @abstractmethod
    def scores(self, phrase: str, among: Set[str] | None = None) -> dict[str, float]:
        """The records whose text holds a word or phrase, and how well. Those not `among` some may be left out."""

    def holding(self, phrase: str) -> set[str]:
        """The same records without their scores, which cost far more than finding them."""
        return set(self.scores(phrase))

    def has_held(self, record_id: str) -> bool:
        """Whether an id is taken. That of a deleted record is never given out again."""
        return self.get(record_id) is not None

    def find(self, kind: type[R], record_id: str | None) -> R | None:
        record = self.get(record_id) if record_id else None
        return record if isinstance(record, kind) else None

    def every(self, kind: type[R]) -> Iterator[R]:
        return (record for record in self.records() if isinstance(record, kind))

    def derived(self, kind: type[R], work: Callable[..., T], *given: Hashable) -> Mapping[str, T]:
        """`work(view, record, *given)` for each record of a kind, by id and in no set order.

        Worlds and forks keep the answers, so `work` must be pure, and may look up other records only by id.
        """
        return {record.id: work(self, record, *given) for record in self.every(kind)}

    def those(self, kind: type[R], test: Callable[..., Any], *given: Hashable) -> Mapping[str, R]:
        """The records of a kind that pass a test, by id and in order. The test is as `work` is to `derived`."""
        passed = self.derived(kind, test, *given)
        return {record.id: record for record in self.every(kind) if passed[record.id]}

    def titled(self, folded: str) -> set[str]:
        """The records whose title or id is this, once folded."""
        return {record.id for record in self.records() if folded in names_of(record)}

    def ancestors(self, record: Record) -> Iterator[Record]:
        while record.parent and (parent := self.get(record.parent)):
            yield parent
            record = parent

    def descendants(self, record_id: str) -> Iterator[Record]:
        for child in self.children(record_id):
            yield child
            yield from self.descendants(child.id)

    def is_trashed(self, record: Record) -> bool:
        return record.trashed or any(ancestor.trashed for ancestor in self.ancestors(record))

    def path_of(self, record: Record) -> str:
        folders = [each.title for each in self.ancestors(record) if isinstance(each, Folder) and each.title]
        return "/".join([*reversed(folders), record.title])

    def people_among(self, parties: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self.people_in, parties))

    def is_outside(self, person: str) -> bool:
        """An address on the organisation's own domain, such as a system's, is inside."""
        return person not in self.people_in(EVERYONE) and not person.endswith(f"@{self.organisation.domain}")

    def has_left(self, party: str) -> bool:
        person = self.find(Person, party)
        return bool(person and person.left and not person.company and person.left < self.now.date())

    def name_of(self, party: str) -> str:
        if party == PUBLIC:
            return "anyone on the internet"
        record = self.get(party)
        return record.title if record and record.service is Service.DIRECTORY else party

    def address_of(self, party: str) -> str:
        record = self.get(party)
        return (record.email or record.title) if isinstance(record, Person | Group) else party

    def _expand(self, party: str) -> frozenset[str]:
        people: set[str] = set()
        seen, waiting = {party}, [party]
        while waiting:
            member = waiting.pop()
            record = self.get(member)
            if isinstance(record, Group):
                waiting += [each for each in record.members if each not in seen]
                seen.update(record.members)
            elif member == party or not isinstance(record, Person) or self._is_present(record):
                people.add(member)
        return frozenset(people)

    def _is_present(self, person: Person) -> bool:
        today = self.now.date()
        return (person.joined or today) <= today <= (person.left or today)
