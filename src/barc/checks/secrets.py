"""Whether each confidential fact is only where the ledger says, and only before those who may know it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from itertools import product

from barc.checks.authorship import has_left
from barc.checks.naming import listed, named
from barc.world.access import audience
from barc.world.content import TITLE, passages
from barc.world.effects import Passage
from barc.world.facts import Fact, WordingTell
from barc.world.records import PUBLIC, Record
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.tells import SHINGLE, Tells, fires
from barc.world.view import ANY, View
from barc.world.wording import says, shingles


# A task's world shares nearly all its text with the world that it patches, so what was read once is kept.
@lru_cache(maxsize=256)
def _known(phrase: str) -> tuple[set[str], set[str]]:
    """The texts that were searched for a phrase, and those that say it."""
    return set(), set()


def _saying(phrase: str, texts: Set[str]) -> Set[str]:
    searched, found = _known(phrase)
    new = texts - searched
    found.update(text for text in new if says(phrase, text))
    searched.update(new)
    return found & texts


def _own_runs(world: View, record: Record) -> frozenset[int]:
    own = (passage.text for passage in passages(world, record) if passage.source == record.id)
    return frozenset(hash(run) for text in own for run in shingles(text, SHINGLE))


def secret_problems(built: Built, facts: Iterable[str] | None = None) -> list[Problem]:
    """For the named facts, or all. A fact that is already public has nothing to keep."""
    world = built.world
    secret = [name for name in (world.facts if facts is None else facts) if not world.facts[name].is_public(world.now)]
    if not secret:
        return []
    reader = _Reader(built)
    return sorted({problem for name in secret for problem in reader.problems(name, world.facts[name])})


class _Reader:
    def __init__(self, built: Built) -> None:
        self.world, self.places = built.world, built.places
        self.tells = Tells(self.world)
        self.content = self.world.derived(ANY, passages)
        self.by_text: dict[str, list[Passage]] = defaultdict(list)
        self.carriers: dict[str, set[str]] = defaultdict(set)  # by the record that they quote, attach or zip
        runs = self.world.derived(ANY, _own_runs)
        self.runs = {record.id: runs[record.id] for record in self.world.records()}
        for record_id in self.runs:
            for passage in self.content[record_id]:
                if passage.source == record_id:
                    self.by_text[passage.text].append(passage)
                    self.by_text[passage.context].append(passage)
                else:
                    self.carriers[passage.source].add(record_id)
        self.texts = set(self.by_text)

    def problems(self, name: str, fact: Fact) -> Iterator[Problem]:
        held_in = set(fact.held_in)
        fired = dict(self._copied(fact)) | dict(self._worded(fact))
        holders = held_in | {carrier for held in held_in for carrier in self.carriers[held]}
        strays = {passage.source: (passage, cause) for passage, cause in fired.items() if passage.source not in holders}
        # What a carrier says in its own words travels on when it is quoted without its attachment.
        retold = {(passage.source, passage.text) for passage in fired if passage.source in holders - held_in}
        for record in self.world.records():
            if record.id in strays:
                passage, cause = strays[record.id]
                yield Problem(
                    self.places[record.id],
                    f"a tell of '{name}' fires on {named(self.world, record)} ({passage.place}): {cause}. "
                    f"If it does give the fact away, add `holds: [{name}]`; if not, sharpen the tell or reword it.",
                )
            elif record.id in holders or (
                retold and any((p.source, p.text) in retold for p in self.content[record.id])
            ):
                yield from self._exposed(name, fact, record)

    def _worded(self, fact: Fact) -> Iterator[tuple[Passage, str]]:
        for tell in (each for each in fact.tells if isinstance(each, WordingTell)):
            near = (p for text in sorted(_saying(tell.subject, self.texts)) for p in self.by_text[text])
            for passage in (each for each in near if fires(tell, each)):
                yield passage, f"'{_said(tell.subject, passage)}' is near '{_said(tell.detail, passage)}'"

    def _copied(self, fact: Fact) -> Iterator[tuple[Passage, str]]:
        runs = {held: self.runs.get(held, frozenset()) for held in fact.held_in}
        in_any = frozenset[int]().union(*runs.values())
        alike = [other for other, own in self.runs.items() if other not in runs and not own.isdisjoint(in_any)]
        for held, other in product(runs, alike):
            if not runs[held].isdisjoint(self.runs[other]):
                tells = tuple(each for each in fact.tells if isinstance(each, WordingTell) or each.record == held)
                for hit in self.tells.hits(fact.but(held_in=(held,), tells=tells), self.tells.original(other)):
                    where = f"the holder at {self.places[held]}"
                    yield hit.passage, f"it repeats most of {where}, in which no subject and detail mark the secret"

    def _exposed(self, name: str, fact: Fact, record: Record) -> Iterator[Problem]:
        world = self.world
        circle = world.people_among(fact.circle)
        # A bare address that sends a record, as a system does, learns nothing from it.
        sender = record.author if world.get(record.author) is None else None
        paths = []
        for reach in () if PUBLIC in circle else audience(world, record):
            if people := [each for each in reach.people if each not in (*circle, sender) and not has_left(world, each)]:
                paths.append(f"{listed(people)} ({reach.via})")
        if paths:
            carried = (p.place for p in self.content[record.id] if p.source in fact.held_in and p.part != TITLE)
            how = "" if record.id in fact.held_in else f" in its {next(carried, 'quoted history')}"
            yield Problem(
                self.places[record.id],
                f"{named(world, record)} holds '{name}'{how}, and can be read outside the circle by "
                f"{'; '.join(paths)}. Narrow who can read it, take the fact out of it, or widen the `circle`.",
            )


def _said(phrase: str, passage: Passage) -> str:
    alternatives = (each.strip() for each in phrase.split("|"))
    return next((each for each in alternatives if says(each, passage.text) or says(each, passage.context)), phrase)
