"""Whether agents can see the canary, and whether a world that carries it, and so is public, names a real domain."""

import re
from collections.abc import Iterator

from barc.checks.each_record import record_problems
from barc.checks.naming import named
from barc.world.content import passages
from barc.world.records import Event, Group, Mail, Person, Record
from barc.world.source.build import Built
from barc.world.source.ledger import OrganisationEntry, OutsideEntry
from barc.world.source.problems import Problem
from barc.world.view import View

CANARY = re.compile(r"barc-canary|7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17", re.IGNORECASE)
HOST = r"(?:[a-z0-9-]+\.)+[a-z]{2,}(?![a-z0-9-]|\.[a-z0-9])"
# Without @, :// or www before it, only the commonest endings tell a domain from a file's name.
DOMAIN = re.compile(
    rf"(?:(?<=\w@)(?!\dx\.)|(?<=://)|\b(?=www\.))(?i:{HOST})|(?<![\w.-])(?:[\w-]+\.)+(?:com|org|net)(?![\w-]|\.\w)",
    re.ASCII,
)
FIX = "Use a domain that ends in .example, which nobody can own."
HIDE = "shows the canary to agents. Keep it on the file's `canary:` line alone."


def fiction_problems(built: Built) -> Iterator[Problem]:
    world, ledger = built.world, built.ledger
    declared: list[OrganisationEntry | OutsideEntry] = [ledger.organisation, *ledger.outside.values()]
    for entry in declared:
        if ledger.canary and not entry.domain.lower().endswith(".example"):
            yield Problem(entry.place("domain"), f"{entry.domain} may be a real domain. {FIX}")
    known = (".example", *(f".{entry.domain.lower()}" for entry in declared))
    allowed = known if ledger.canary else None
    for actor, text in world.actors.items():
        yield from (Problem(ledger.place("actors"), f"the instruction of {actor} {e}") for e in _slips(text, allowed))
    yield from record_problems(built, _causes, allowed)


def _causes(world: View, record: Record, allowed: tuple[str, ...] | None) -> Iterator[str]:
    own = [passage.text for passage in passages(world, record) if passage.source == record.id]
    return (f"{named(world, record)} {slip}" for slip in _slips("\n".join([*own, *_fields(record)]), allowed))


def _slips(text: str, allowed: tuple[str, ...] | None) -> Iterator[str]:
    """`allowed` are the endings of domains, or None if any will do."""
    if CANARY.search(text):
        yield HIDE
    for domain in {found.lower() for found in DOMAIN.findall(text)}:
        if allowed and not f".{domain}".endswith(allowed):
            yield f"names {domain}, which may be a real domain. {FIX}"


def _fields(record: Record) -> list[str]:
    """What an agent sees of a record besides its content."""
    match record:
        case Person():
            return [record.email, record.role, record.location, *record.aliases, *record.forwards_to]
        case Group():
            return [record.email, *record.members]
        case Mail():
            return [record.author, *record.bcc]
        case Event():
            return [record.author]
    return [record.author, *record.viewers, *record.editors]
