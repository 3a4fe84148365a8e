"""How much of a world its actors can reach."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from barc.checks.near_copies import near_copies
from barc.world.access import readers
from barc.world.records import PUBLIC, Container, Group, Record, Service
from barc.world.source.build import Built
from barc.world.value import Value
from barc.world.world import World

WIDE = 3  # services that a storyline should run through


class Sizes(Value):
    """Every count is of reachable records."""

    records: int
    written: int
    near_copies: int
    by_service: dict[Service, int]
    per_actor: dict[str, int]
    storylines: int
    wide_storylines: int  # on three or more services


def reachable(world: World, actors: Iterable[str]) -> list[Record]:
    """The records that at least one of the actors can open."""
    anyone = {*actors, PUBLIC}
    if anyone == {PUBLIC}:
        return []
    return [record for record in world.records() if _is_counted(world, record) and anyone & readers(world, record)]


def sizes(built: Built, actors: Iterable[str]) -> Sizes:
    world, actors = built.world, sorted(set(actors))
    records, prose = reachable(world, actors), set(world.data.written)
    written = [record for record in records if record.id in prose]
    audiences = [readers(world, record) for record in records]
    services = defaultdict(set)
    for record in records:
        if storyline := built.storylines.get(record.id):
            services[storyline].add(record.service)
    return Sizes(
        records=len(records),
        written=len(written),
        near_copies=len(near_copies(world, written)),
        by_service=dict(sorted(Counter(record.service for record in records).items())),
        per_actor={actor: sum(actor in people or PUBLIC in people for people in audiences) for actor in actors},
        storylines=len(services),
        wide_storylines=sum(len(each) >= WIDE for each in services.values()),
    )


def _is_counted(world: World, record: Record) -> bool:
    is_unlisted = isinstance(record, Group) and not record.email
    return record.service in world.services and not isinstance(record, Container) and not is_unlisted
