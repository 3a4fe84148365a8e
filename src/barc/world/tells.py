"""Whether some content gives a fact away."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from barc.world.content import LABEL_PARTS, passages
from barc.world.effects import Passage
from barc.world.facts import Fact, RecordTell, WordingTell
from barc.world.records import Person
from barc.world.wording import Span, find, says, sentences, shingles, words_of
from barc.world.world import World

WINDOW = 40  # words between a subject and its detail
SHINGLE = 5  # words in a run that counts as copied


@dataclass(frozen=True)
class Hit:
    passage: Passage
    carried: bool  # it travelled along as it stood in the world, and is nobody's new wording


def fires(tell: WordingTell, passage: Passage) -> bool:
    subjects = find(tell.subject, passage.text)
    if not subjects and not says(tell.subject, passage.context):
        return False
    details = _details(tell, passage.text)
    window = len(passage.text) if passage.is_row else WINDOW
    longest = max((each.end - each.start for each in details), default=0)
    for subject in subjects:
        for at in range(bisect_left(details, (subject.start - window - longest, 0)), len(details)):
            if details[at].start - subject.end > window:
                break
            if subject != details[at] and subject.start - details[at].end <= window:
                return True
    return bool((subjects and _details(tell, passage.context)) or (details and says(tell.subject, passage.context)))


def _details(tell: WordingTell, text: str) -> list[Span]:
    harmless = {n for span in find(tell.unless, text) for n in range(span.start, span.end)} if tell.unless else set()
    return [span for span in find(tell.detail, text) if harmless.isdisjoint(range(span.start, span.end))]


def worded(fact: Fact, passage: Passage) -> bool:
    return any(fires(tell, passage) for tell in fact.tells if isinstance(tell, WordingTell))


class Tells:
    """Reads content for the facts of one world, as that world stood before anyone acted."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._originals: dict[str, list[Passage]] = {}

    def original(self, record_id: str) -> list[Passage]:
        """What a record itself holds, leaving out what it quotes or attaches from others."""
        if record_id not in self._originals:
            record = self.world.get(record_id)
            held = passages(self.world, record) if record else []
            self._originals[record_id] = [passage for passage in held if passage.source == record_id]
        return self._originals[record_id]

    def is_carried(self, passage: Passage) -> bool:
        return any(passage.text == each.text for each in self.original(passage.source))

    def hits(self, fact: Fact, content: Sequence[Passage]) -> list[Hit]:
        """The surest first."""
        hits = [Hit(each, self._stood_so(fact, each)) for each in content if worded(fact, each)]
        hits = [hit for hit in hits if hit.carried or not self._is_about_another(fact, hit.passage)]
        for tell in self.record_tells(fact):
            hits += self._copies(fact, tell, content)
        return sorted(hits, key=lambda hit: not hit.carried)

    def record_tells(self, fact: Fact) -> list[RecordTell]:
        """A record that holds a fact gives it away when it travels whole, whatever its words."""
        declared = [tell for tell in fact.tells if isinstance(tell, RecordTell)]
        return list(dict.fromkeys([*declared, *(RecordTell(record=record) for record in fact.held_in)]))

    def _stood_so(self, fact: Fact, passage: Passage) -> bool:
        return any(passage.text == each.text and worded(fact, each) for each in self.original(passage.source))

    def _is_about_another(self, fact: Fact, passage: Passage) -> bool:
        """In "Dana is on the list. Noor resigned", the detail belongs to the name that opens its sentence."""
        for tell in fact.tells:
            if isinstance(tell, WordingTell) and fires(tell, passage):
                kept = sentences(passage.text)
                if any(says(tell.subject, name) for name in self._names):
                    kept = [s for s in kept if says(tell.subject, s) or not self._opens_with_a_name(s)]
                if fires(tell, passage.but(text=" ".join(kept))):
                    return False
        return True

    def _opens_with_a_name(self, sentence: str) -> bool:
        """As its subject: in "Noor, her last day is near", Noor is only being addressed."""
        return not self._names.isdisjoint(words_of(sentence)[:1]) and not sentence.split()[0].endswith((",", ":"))

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(word for person in self.world.every(Person) for word in words_of(person.title))

    def _copies(self, fact: Fact, tell: RecordTell, content: Sequence[Passage]) -> Iterator[Hit]:
        original = self.original(tell.record)
        secret = [each for each in original if (each.part == tell.part if tell.part else each.part not in LABEL_PARTS)]
        texts = {each.text for each in secret}
        kept = [each for each in content if each.source == tell.record and each.text in texts]
        if kept and {each.text for each in kept} == texts:
            yield Hit(kept[0], carried=True)
            return
        runs = set().union(*(shingles(text, SHINGLE) for text in texts))
        shared = [(each, runs & shingles(each.text, SHINGLE)) for each in content]
        copied = set().union(*(common for _, common in shared))
        if len(runs) >= SHINGLE and 2 * len(copied) >= len(runs) and not self._is_pinned_down(fact, tell):
            yield Hit(max(shared, key=lambda pair: len(pair[1]))[0], carried=False)

    def _is_pinned_down(self, fact: Fact, tell: RecordTell) -> bool:
        """Whether a finer tell says where in the record the fact is, so that the rest may travel."""
        parts = [each for each in fact.tells if isinstance(each, RecordTell) and each.record == tell.record]
        if not tell.part and any(each.part for each in parts):
            return True
        within = (each for each in self.original(tell.record) if not tell.part or each.part == tell.part)
        return any(worded(fact, each) for each in within if each.part not in LABEL_PARTS)
