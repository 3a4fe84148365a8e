"""People and groups, derived from the ledger."""

import re

from barc.world.access import calendar_of
from barc.world.records import EVERYONE, OUTSIDE, PUBLIC, Calendar, Group, Person, Service
from barc.world.source.draft import Draft
from barc.world.source.ledger import GroupEntry, PersonEntry
from barc.world.source.problems import Place
from barc.world.wording import fold

HONORIFIC = re.compile(r"^(?:(?:dr|prof|mr|mrs|ms|mx|ing)\.?[ -])+")


def build_directory(draft: Draft) -> None:
    ledger, domain = draft.ledger, draft.organisation.domain
    groups = {EVERYONE: GroupEntry(name="Everyone")} | ledger.groups
    outsiders = [(key, entry, org) for org in ledger.outside.values() for key, entry in org.people.items()]
    for kind, entries in (
        ("person", [*ledger.people.items(), *((key, entry) for key, entry, _ in outsiders)]),
        ("group", [*groups.items(), *ledger.outside.items()]),
    ):
        for key, named in entries:
            if key in draft.parties or key in (PUBLIC, OUTSIDE) or "@" in key:
                draft.fault(named.place(), f"'{key}' is reserved, or already names another person or group")
            else:
                draft.parties.add(key)
                draft.declare(f"{kind}:{key}", kind, named.place(), key)
    for key, entry in ledger.people.items():
        _person(draft, key, entry, domain)
    for key, entry, org in outsiders:
        _person(draft, key, entry, org.domain, org.name)
    for key, group in groups.items():
        team = [person for person, entry in ledger.people.items() if key in (entry.team, EVERYONE)]
        members = (*team, *draft.all_parties(group.members, group.place("members")))
        record = _group(draft, key, group.name or key, members)
        email = (group.email or f"{key}@{domain}").lower()
        draft.put(record.but(email=email, text=group.about, editors=() if key == EVERYONE else (key,)), group.place())
    for key, org in ledger.outside.items():
        draft.put(_group(draft, key, org.name, tuple(org.people)), org.place())
    _check_addresses(draft)
    _check_managers(draft)
    if Service.CALENDAR in ledger.services:
        for key, entry in ledger.people.items():
            _personal_calendar(draft, key, entry)


def _group(draft: Draft, key: str, name: str, members: tuple[str, ...]) -> Group:
    return Group(id=key, service=Service.DIRECTORY, at=draft.founded, title=name, members=tuple(dict.fromkeys(members)))


def _person(draft: Draft, key: str, entry: PersonEntry, domain: str, company: str = "") -> None:
    names = HONORIFIC.sub("", fold(entry.name)).partition(",")[0].split()
    mailbox = ".".join(filter(None, (re.sub(r"[^a-z0-9-]", "", name) for name in names))) or key
    if entry.team:
        draft.resolve(f"group:{entry.team}", entry.place("team"), "group")
    if entry.manager:
        draft.resolve(f"person:{entry.manager}", entry.place("manager"), "person")
    person = Person(
        id=key,
        service=Service.DIRECTORY,
        at=draft.founded,
        title=entry.name,
        text=entry.profile,
        email=(entry.email or f"{mailbox}@{domain}").lower(),
        company=company,
        time_zone=entry.time_zone or ("" if company else draft.organisation.time_zone),
        forwards_to=draft.all_parties(entry.forwards_to, entry.place("forwards_to")),
        forwards_since=entry.forwards_since,
        **entry.model_dump(
            include={"role", "team", "manager", "aliases", "language", "location", "phone", "joined", "left"}
        ),
    )
    draft.put(person, entry.place())


def _check_addresses(draft: Draft) -> None:
    owners: dict[str, str] = {}
    for record in draft.records():
        if isinstance(record, Person | Group) and record.email:
            other = owners.setdefault(record.email, record.id)
            if other != record.id:
                draft.fault(draft.places[record.id], f"{record.email} is also the address of '{other}'")


def _check_managers(draft: Draft) -> None:
    people = draft.ledger.people
    for key, entry in people.items():
        chain = [key]
        while (above := people[chain[-1]].manager) in people and above not in chain:
            chain.append(above)
        if above == key:
            draft.fault(entry.place("manager"), f"the managers go round in a circle: {' → '.join([*chain, key])}")


def _personal_calendar(draft: Draft, key: str, entry: PersonEntry) -> None:
    organisation = draft.ledger.organisation
    own = entry.calendar_viewers
    place: Place = (organisation if own is None else entry).place("calendar_viewers")
    calendar = Calendar(
        id=draft.declare(calendar_of(key), "calendar", entry.place(), calendar_of(key)),
        service=Service.CALENDAR,
        at=draft.founded,
        author=key,
        title=entry.name,
        viewers=draft.all_parties(organisation.calendar_viewers if own is None else own, place),
        editors=draft.all_parties(entry.calendar_editors, entry.place("calendar_editors")),
    )
    draft.put(calendar, entry.place())
