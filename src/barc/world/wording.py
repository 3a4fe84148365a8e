"""Finding phrases in text, on word boundaries and however they are spelt.

A phrase is alternatives separated by `|`. A word that ends in `*` takes any ending.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from barc.world.spellings import quantities

# Letters of other scripts that pass for Latin ones, and Latin letters that no decomposition reaches.
LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсхуіјѕԁһԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοναιρυκɑɡıøØłŁđĐ’‘‐‑–−",
    "ABEKMHOPCTXYIJSaeopcxyijsdhqwlABEZHIKMNOPTYXovaipukagioOlLdD''----",
)
NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
CJK = "\u3040-\u30ff\u3400-\u9fff"
NUMBER = r"\d{1,3}(?:[,.']\d{3})+(?:[.,]\d{1,2})?(?!\d)|\d+(?:[.,]\d+)?"
OPAQUE_ID = r"[a-z]+_[0-9a-f]{10}\b"  # one word, so that its digits are never taken for a figure
WORD = re.compile(rf"{OPAQUE_ID}|[{CJK}]|[^\W\d_{CJK}][^\W_{CJK}]*|{NUMBER}|%")
SENTENCE_END = re.compile(r"(?<=[.!?。])(?<!\b[A-Z][a-z][a-z]\.)(?<!\b[A-Z]\.)\s+|\n\s*\n|\n(?=\s*[-*•\d])")
BROKEN_WORD = re.compile(r"(?<=[^\W\d])-[ \t]*\r?\n\s*(?=[^\W\d])")
SPACED_OUT = re.compile(r"\b[^\W\d]([ .\-_*])(?:[^\W\d]\1){2,}[^\W\d]\b")
PER_CENT = re.compile(r"\b(?:per ?cent|pct|prozent|por cento|pour cent)\b")
GLUED_CURRENCY = re.compile(r"\b(usd|eur|gbp|cad|sgd|jpy|kes|ksh|brl|chf)(?=\d)")
SHORT = 500  # characters; fewer readings of longer texts are kept


class Span(NamedTuple):
    start: int  # counted in words
    end: int


def fold(text: str) -> str:
    """Without case, accents, invisible characters or look-alikes."""
    if not text.isascii():
        decomposed = NOT_ASCII.sub(_plain, unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", decomposed)
    return text.casefold()


def _plain(run: re.Match[str]) -> str:
    # Kana keep their voicing marks, which are not accents.
    letters = run[0].translate(LOOK_ALIKES)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf") or c in "\u3099\u309a")


def words_of(text: str) -> list[str]:
    return WORD.findall(_smoothed(text))


def _smoothed(text: str) -> str:
    text = SPACED_OUT.sub(lambda run: run[0].replace(run[1], ""), BROKEN_WORD.sub("", fold(text)))
    return GLUED_CURRENCY.sub(r"\1 ", PER_CENT.sub("%", text))


class _Reading:
    """A text's words, and the numbers, dates and times that runs of them spell."""

    def __init__(self, text: str) -> None:
        self._text = _smoothed(text)
        self.spaced = " " + " ".join(WORD.findall(self._text))  # one search of it rules out most phrases

    @property
    def words(self) -> list[str]:
        return self.spaced.split(" ")[1:] if self.spaced != " " else []

    @property
    def starred(self) -> set[int]:
        return {n for n, word in enumerate(WORD.finditer(self._text)) if self._text.startswith("*", word.end())}

    @cached_property
    def meanings(self) -> dict[int, list[tuple[Hashable, int]]]:
        """By first word: a value, and the word after its last."""
        found = list(WORD.finditer(self._text))
        firsts = {word.start(): n for n, word in enumerate(found)}
        lasts = {word.end(): n + 1 for n, word in enumerate(found)}
        meanings = defaultdict(list)
        for start, end, value in quantities(self._text):
            if start in firsts and end in lasts:
                meanings[firsts[start]].append((value, lasts[end]))
        return dict(meanings)


_read_short, _read_long = lru_cache(maxsize=8192)(_Reading), lru_cache(maxsize=1024)(_Reading)


def _read(text: str) -> _Reading:
    return _read_short(text) if len(text) <= SHORT else _read_long(text)


class _Atom(NamedTuple):
    word: str = ""
    is_prefix: bool = False
    values: frozenset[Hashable] = frozenset()


@lru_cache(maxsize=4096)
def _alternatives(phrase: str) -> list[tuple[list[_Atom], list[str]]]:
    """Each with the beginnings of words that a text must have, to say it."""
    alternatives = []
    for each in phrase.split("|"):
        # Müller is also typed Mueller.
        for spelling in {each, each.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")}:
            reading = _read(spelling)
            alternatives.append([_Atom(word, n in reading.starred) for n, word in enumerate(reading.words)])
            if reading.meanings:
                alternatives.append(list(_by_meaning(reading)))
    return [(atoms, [f" {atom.word}" for atom in atoms if atom.word]) for atoms in alternatives if atoms]


def _by_meaning(reading: _Reading) -> Iterator[_Atom]:
    position = 0
    while position < len(reading.words):
        meanings = [] if position in reading.starred else reading.meanings.get(position, [])
        end = max((end for _, end in meanings), default=position + 1)
        values = frozenset(value for value, each_end in meanings if each_end == end)
        yield _Atom(values=values) if values else _Atom(reading.words[position], position in reading.starred)
        position = end


def checked_phrase(phrase: str) -> str:
    if not all(words_of(each) for each in phrase.split("|")):
        raise ValueError(f"the phrase '{phrase}' has an empty alternative")
    return phrase


def find(phrase: str, text: str) -> list[Span]:
    return sorted(set(_spans(phrase, text)))


def says(phrase: str, text: str) -> bool:
    return any(_spans(phrase, text))


def _spans(phrase: str, text: str) -> Iterator[Span]:
    reading, words = _read(text), list[str]()
    for atoms, needed in _alternatives(phrase):
        if all(map(reading.spaced.__contains__, needed)):
            words, first = words or reading.words, atoms[0]
            for start in reading.meanings if first.values else _starts(first.word, reading.spaced):
                ends = {start}
                for atom in atoms:
                    ends = {end for position in ends for end in _step(atom, reading, words, position)}
                yield from (Span(start, end) for end in ends)


def _starts(beginning: str, spaced: str) -> Iterator[int]:
    """The words that begin so."""
    position = 0
    for between in spaced.split(f" {beginning}")[:-1]:
        position += between.count(" ")
        yield position
        position += 1


def _step(atom: _Atom, reading: _Reading, words: list[str], position: int) -> Iterator[int]:
    if atom.values:
        yield from (end for value, end in reading.meanings.get(position, ()) if value in atom.values)
    elif position < len(words):
        word = words[position]
        if word == atom.word or (atom.is_prefix and word.startswith(atom.word)):
            yield position + 1


def sentences(text: str) -> list[str]:
    return [each.strip() for each in SENTENCE_END.split(text) if each.strip()]


def flattened(text: str) -> str:
    """Only the words, for asking whether one text quotes another."""
    return f"{_read(text).spaced} "


def shingles(text: str, size: int) -> set[tuple[str, ...]]:
    return set(runs_in(text, size))


def runs_in(text: str, size: int) -> Iterator[tuple[str, ...]]:
    """Every run of so many words; or the whole text, if it is shorter."""
    words = _read(text).words
    size = min(size, len(words))
    return zip(*(words[n:] for n in range(size)), strict=False)
