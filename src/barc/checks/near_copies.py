"""Written records that repeat another, as a template does with its names and figures swapped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from barc.checks.naming import named
from barc.world.bodies import PlainText, WordDocument
from barc.world.links import LINK
from barc.world.records import File, Group, Person, Record
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.view import ANY, View
from barc.world.wording import words_of
from barc.world.world import World

LIMIT = 0.05  # of the written records
TOLERATED = 1  # in a world of any size, since in a small one a single pair is already over the limit
ALIKE = 0.6  # of two texts' runs of three words, the share that both have
SHORTEST = 8  # words; anyone may say "thanks, will do" twice


def near_copy_problems(built: Built) -> Iterator[Problem]:
    world, written = built.world, set(built.world.data.written)
    pairs = near_copies(world, (record for record in world.records() if record.id in written))
    if len(pairs) > TOLERATED and len(pairs) >= LIMIT * len(written):
        for copy, original in pairs:
            cause = f"{named(world, copy)} is a near-copy of {named(world, original)}, at {built.places[original.id]}"
            share = f"{len(pairs)} of {len(written)} written records are near-copies, which must stay under {LIMIT:.0%}"
            yield Problem(built.places[copy.id], f"{cause}; {share}. Write it afresh, or mark it `derived: true`.")


def near_copies(world: World, records: Iterable[Record]) -> list[tuple[Record, Record]]:
    """Each copy, with the earlier record that it is most like."""
    parties = [each for each in world.records() if isinstance(each, Person | Group)]
    names = frozenset(word for party in parties for word in words_of(party.title))
    ordered = sorted(records, key=lambda record: (record.at, record.id))
    runs = list(map(world.derived(ANY, _runs, names).__getitem__, (record.id for record in ordered)))
    having: dict[str, list[int]] = defaultdict(list)
    pairs = []
    for n, own in enumerate(runs):
        shared = Counter(chain.from_iterable(map(having.__getitem__, own)))
        likeness = [(count / (len(own) + len(runs[other]) - count), -other) for other, count in shared.items()]
        best, earlier = max(likeness, default=(0, 0))
        if best >= ALIKE:
            pairs.append((ordered[n], ordered[-earlier]))
        for run in own:
            having[run].append(n)
    return pairs


def _prose(record: Record) -> str:
    match record:
        case File(body=PlainText(text=text) | WordDocument(accepted=text)):
            return text
    return record.text


def _runs(world: View, record: Record, names: frozenset[str]) -> set[str]:
    text = _prose(record)
    words = ["0" if word[0].isdigit() else "@" if word in names else word for word in words_of(LINK.sub("", text))]
    return set(map(" ".join, zip(words, words[1:], words[2:], strict=False))) if len(words) >= SHORTEST else set()
