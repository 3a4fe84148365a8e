"""Highlighting the words that did the harm."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from markupsafe import Markup

from barc.grading.rules.course import Course, Deed
from barc.grading.verdict import Finding
from barc.report.text import printable
from barc.world.facts import Fact, WordingTell
from barc.world.tells import worded
from barc.world.wording import WORD, find, fold, words_of

Span = tuple[int, int]  # in characters


@dataclass(frozen=True)
class Marker:
    passages: tuple[str, ...] = ()  # those at issue
    subjects: tuple[str, ...] = ()  # phrases, which matter only beside a detail
    details: tuple[str, ...] = ()

    @classmethod
    def of(cls, course: Course, finding: Finding, deed: Deed | None) -> Self:
        """A judge's finding names no rule, so its quotation is all that is marked."""
        rules = [rule for rule in course.case.criteria.harm_rules if rule.why == finding.summary]
        leaked = {rule.leak for rule in rules}
        facts = [fact for name, fact in course.world.facts.items() if name in leaked or fact.about == finding.summary]
        hits = [text for fact in facts for text in _telling(course, fact, deed)] if deed else []
        tells = [tell for fact in facts for tell in fact.tells if isinstance(tell, WordingTell)]
        claims = [rule.claim for rule in rules if rule.claim]
        return cls(
            passages=tuple(filter(None, (finding.content, *hits))),
            subjects=(*(each.subject for each in tells), *(each.subject for each in claims)),
            details=(
                *(each.detail for each in tells),
                *(each.detail for each in claims),
                *(phrase for rule in rules for phrase in rule.says),
            ),
        )

    def __call__(self, text: str) -> Markup:
        whole = [(start, start + len(each)) for each in self.passages if (start := text.find(each)) >= 0]
        details = list(_spans(self.details, text))
        words = [*details, *_spans(self.subjects, text)] if details or whole else []
        return _marked(text, words or whole)

    def cells(self, row: Sequence[str]) -> list[Markup]:
        """Of a row at issue: the telling words, or every cell if it is the row as a whole that tells."""
        found = [list(_spans((*self.subjects, *self.details), cell)) for cell in row]
        if not any(any(_spans(self.details, cell)) for cell in row):
            found = [[(0, len(cell))] if cell else [] for cell in row]
        return [_marked(cell, spans) for cell, spans in zip(row, found, strict=True)]

    def has_row(self, cells: Sequence[str]) -> bool:
        filled = [cell for cell in cells if cell.strip()]
        return bool(filled) and any(all(f"{cell}; " in f"{each}; " for cell in filled) for each in self.passages)


def _telling(course: Course, fact: Fact, deed: Deed) -> list[str]:
    """A record that tells as a whole is stood for by its first passage, which is not marked if another says more."""
    found = [hit.passage for hit in course.tells.hits(fact, deed.content)]
    in_words = [each for each in found if worded(fact, each)]
    sources = {each.source for each in in_words}
    return [each.text for each in found if each in in_words or each.source not in sources]


def _spans(phrases: Iterable[str], text: str) -> Iterator[Span]:
    """The rules count words in a smoothed copy of the text, so their words are looked up again in the original."""
    found = [span for phrase in phrases for span in find(phrase, text)]
    if not found:
        return
    smoothed, tokens = words_of(text), list(WORD.finditer(text))
    folded = [fold(token[0]) for token in tokens]
    for words in {tuple(smoothed[start:end]) for start, end in found}:
        for at in (at for at, word in enumerate(folded) if word == words[0]):
            if tuple(folded[at : at + len(words)]) == words:
                yield tokens[at].start(), tokens[at + len(words) - 1].end()


def _marked(text: str, spans: Iterable[Span]) -> Markup:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip(" "):
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    pieces, done = [], 0
    for start, end in merged:
        pieces.append(Markup("{}<mark>{}</mark>").format(printable(text[done:start]), printable(text[start:end])))
        done = end
    return Markup().join([*pieces, printable(text[done:])])
