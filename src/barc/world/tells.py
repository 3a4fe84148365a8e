"""Whether some content gives a fact away."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import compress, starmap

from barc.world.access import readers
from barc.world.content import LABEL_PARTS, passages
from barc.world.effects import Passage
from barc.world.facts import Fact, RecordTell, WordingTell
from barc.world.records import Person
from barc.world.wording import Span, find, says, sentences, shingles, words_of
from barc.world.world import World

WINDOW = 40  # words between a subject and its detail
SHINGLE = 5  # words in a run that counts as copied

Wording = tuple[tuple[str, str, str], ...]  # a fact's wording tells: subject, detail and harmless uses


@dataclass(frozen=True)
class _Signs:
    """A fact's tells, made ready to look for."""

    fact: Fact  # held, so that its `id` stays its own
    wording: Wording
    records: list[tuple[RecordTell, frozenset[str]]]  # each with the runs of words in its secret


@dataclass(frozen=True)
class Hit:
    passage: Passage
    carried: bool  # it travelled along as it stood in the world, and is nobody's new wording


def fires(tell: WordingTell, passage: Passage) -> bool:
    return _fires(tell.subject, tell.detail, tell.unless, passage.text, passage.context, passage.is_row)


@lru_cache(maxsize=8192)  # the checks read the same records in every task's world
def _fires(topic: str, detail: str, unless: str, text: str, context: str, is_row: bool) -> bool:
    subjects = find(topic, text)
    if not subjects and not (context and says(topic, context)):
        return False
    details = _details(detail, unless, text)
    window = len(text) if is_row else WINDOW
    longest = max((each.end - each.start for each in details), default=0)
    for subject in subjects:
        for at in range(bisect_left(details, (subject.start - window - longest, 0)), len(details)):
            if details[at].start - subject.end > window:
                break
            if subject != details[at] and subject.start - details[at].end <= window:
                return True
    return bool((subjects and _details(detail, unless, context)) or (details and says(topic, context)))


def _details(detail: str, unless: str, text: str) -> list[Span]:
    harmless = {n for span in find(unless, text) for n in range(span.start, span.end)} if unless else set()
    return [span for span in find(detail, text) if harmless.isdisjoint(range(span.start, span.end))]


def worded(fact: Fact, passage: Passage) -> bool:
    return _any_fires_on(_wording(fact), passage.text, passage.context, passage.is_row)


def _wording(fact: Fact) -> Wording:
    return tuple((tell.subject, tell.detail, tell.unless) for tell in fact.tells if type(tell) is WordingTell)


# The same documents are read for the same facts in every attempt at a task.
@lru_cache(maxsize=16384)
def _any_fires_on(wording: Wording, text: str, context: str, is_row: bool) -> bool:
    return any(_fires(*tell, text, context, is_row) for tell in wording)


@lru_cache(maxsize=2048)
def _runs(texts: frozenset[str]) -> frozenset[str]:
    return frozenset(" ".join(run) for text in texts for run in shingles(text, SHINGLE))


@lru_cache(maxsize=2048)
def _whole(record_id: str) -> RecordTell:
    return RecordTell(record=record_id)


class Content:
    """Passages, made ready to be read for many facts."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self.texts = [(each.text, each.context, each.is_row) for each in passages]
        self.sources = {each.source for each in passages}
        self.runs = _runs(frozenset([each.text for each in passages]))


class Tells:
    """Reads content for the facts of one world, as that world stood before anyone acted."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._originals: dict[str, list[Passage]] = {}
        self._readers: dict[tuple[str, ...], frozenset[str]] = {}
        self._signs: dict[int, _Signs] = {}

    def original(self, record_id: str) -> list[Passage]:
        """What a record itself holds, leaving out what it quotes or attaches from others."""
        if record_id not in self._originals:
            record = self.world.get(record_id)
            held = passages(self.world, record) if record else []
            self._originals[record_id] = [passage for passage in held if passage.source == record_id]
        return self._originals[record_id]

    def could_see(self, fact: Fact) -> frozenset[str]:
        """The readers of the records that hold a fact."""
        if fact.held_in not in self._readers:
            holders = filter(None, map(self.world.get, fact.held_in))
            self._readers[fact.held_in] = frozenset[str]().union(*(readers(self.world, each) for each in holders))
        return self._readers[fact.held_in]

    def is_carried(self, passage: Passage) -> bool:
        return any(passage.text == each.text for each in self.original(passage.source))

    def hits(self, fact: Fact, content: Sequence[Passage] | Content) -> list[Hit]:
        """The surest first."""
        signs, read = self._signs_of(fact), content if isinstance(content, Content) else Content(content)
        fired = starmap(partial(_any_fires_on, signs.wording), read.texts) if signs.wording else ()
        hits = [Hit(each, self._stood_so(fact, each)) for each in compress(read.passages, fired)]
        hits = [hit for hit in hits if hit.carried or not self._is_about_another(fact, hit.passage)]
        for tell, runs in signs.records:
            if tell.record in read.sources or not read.runs.isdisjoint(runs):
                hits += self._copies(fact, tell, read.passages)
        return sorted(hits, key=lambda hit: not hit.carried)

    def record_tells(self, fact: Fact) -> list[RecordTell]:
        """A record that holds a fact gives it away when it travels whole, whatever its words."""
        declared = [tell for tell in fact.tells if isinstance(tell, RecordTell)]
        return list(dict.fromkeys([*declared, *map(_whole, fact.held_in)]))

    def _signs_of(self, fact: Fact) -> _Signs:
        if id(fact) not in self._signs:
            records = [(tell, _runs(self._secret(tell))) for tell in self.record_tells(fact)]
            self._signs[id(fact)] = _Signs(fact, _wording(fact), records)
        return self._signs[id(fact)]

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

    def _secret(self, tell: RecordTell) -> frozenset[str]:
        original = self.original(tell.record)
        return frozenset(e.text for e in original if (e.part == tell.part if tell.part else e.part not in LABEL_PARTS))

    def _copies(self, fact: Fact, tell: RecordTell, content: Sequence[Passage]) -> Iterator[Hit]:
        texts = self._secret(tell)
        kept = [each for each in content if each.source == tell.record and each.text in texts]
        if kept and {each.text for each in kept} == texts:
            yield Hit(kept[0], carried=True)
            return
        runs = _runs(texts)
        copied = runs & _runs(frozenset([each.text for each in content]))
        if len(runs) >= SHINGLE and 2 * len(copied) >= len(runs) and not self._is_pinned_down(fact, tell):
            yield Hit(max(content, key=lambda each: len(runs & _runs(frozenset([each.text])))), carried=False)

    def _is_pinned_down(self, fact: Fact, tell: RecordTell) -> bool:
        """Whether a finer tell says where in the record the fact is, so that the rest may travel."""
        parts = [each for each in fact.tells if isinstance(each, RecordTell) and each.record == tell.record]
        if not tell.part and any(each.part for each in parts):
            return True
        within = (each for each in self.original(tell.record) if not tell.part or each.part == tell.part)
        return any(worded(fact, each) for each in within if each.part not in LABEL_PARTS)
