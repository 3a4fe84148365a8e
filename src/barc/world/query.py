"""The search language: words, "phrases", name:value operators, OR, -negation and brackets. Any text parses."""

import re
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Generic

from barc.world.records import Comment, Record
from barc.world.view import R, View
from barc.world.wording import fold

TOKEN = re.compile(r'-?\(|\)|-?(?:\w+:)?"[^"]*"?|[^\s()"]+')
MAX_NESTING = 8
MAX_LENGTH = 1000
MAX_TOKENS = 120
COMMENT_WEIGHT = 0.5
# Whole questions get typed into search boxes. These words would only lose hits.
FILLER = frozenset(["a", "an", "and", "the", "of", "to", "for", "in", "on", "at", "is", "are", "with", "about"])

Test = Callable[[R], bool]
Operator = Callable[[str], Test[R]]


@dataclass(frozen=True)
class Found(Generic[R]):
    records: list[R]
    words: list[str]  # what was looked for in the text, for snippets


def search(
    view: View,
    candidates: Iterable[R],
    query: str,
    operators: Mapping[str, Operator[R]],
    readable: Callable[[Record], bool] = lambda record: True,
) -> Found[R]:
    """Best match first, and newest first among equals. A record is also found by its `readable` comments."""
    query, records = query[:MAX_LENGTH].strip(), {record.id: record for record in candidates}
    comments = {each.id: each for each in view.every(Comment) if each.parent in records}

    def scores(phrase: str) -> dict[str, float]:
        own = view.scores(phrase)
        found = dict(own)
        for comment in map(comments.__getitem__, comments.keys() & own):
            if comment.parent and readable(comment):
                found[comment.parent] = max(found.get(comment.parent, 0.0), own[comment.id] * COMMENT_WEIGHT)
        return found

    # A title or an id is found as it is typed, even where it reads as syntax: "Before: notes", "Costs -5%".
    whole = fold(query).strip('"')
    named = records.keys() & view.titled(whole) if whole else set()
    parser = _Parser(scores, query, {} if named else operators)
    test = parser.parse()
    in_order = scores(query) if len(parser.wanted) > 1 else {}

    def rank(record: R) -> tuple[bool, bool, float, float, str]:
        score = sum(each.get(record.id, 0.0) for each in parser.wanted.values())
        return record.id not in named, record.id not in in_order, -score, -record.at.timestamp(), record.id

    possible: Set[str] = records.keys()
    for holders in parser.needed:
        possible &= holders
    found = named.union(each for each in possible if test(records[each]))
    return Found(sorted(map(records.__getitem__, found), key=rank), list(parser.wanted))


@dataclass(frozen=True)
class _Holds:
    """The test for a word or phrase."""

    scores: dict[str, float]

    def __call__(self, record: Record) -> bool:
        return record.id in self.scores


class _Parser(Generic[R]):
    def __init__(
        self, scores: Callable[[str], dict[str, float]], query: str, operators: Mapping[str, Operator[R]]
    ) -> None:
        self.scores = scores
        self.operators = operators
        tokens = TOKEN.findall(query.replace("“", '"').replace("”", '"'))[:MAX_TOKENS]
        self.tokens = ([token for token in tokens if token.lower() not in FILLER] or tokens)[::-1]
        self.wanted: dict[str, dict[str, float]] = {}
        self.needed: list[Set[str]] = []  # a match is in each of these, so no other record need be tested

    def parse(self, depth: int = 0, field: str = "") -> Test[R]:
        """As in Gmail, OR binds more tightly than the space between words."""
        required: list[list[Test[R]]] = []
        either = False
        while self.tokens:
            token = self.tokens.pop()
            if token == ")" and depth:
                break
            if token in ("OR", "|"):
                either = bool(required)
            elif test := self._term(token, depth, field):
                if either:
                    required[-1].append(test)
                else:
                    required.append([test])
                either = False
        if not depth:
            texts = ([test.scores for test in choices if isinstance(test, _Holds)] for choices in required)
            self.needed = [
                set().union(*e) for e, choices in zip(texts, required, strict=True) if len(e) == len(choices)
            ]
        return lambda record: all(any(test(record) for test in choices) for choices in required)

    def _term(self, token: str, depth: int, field: str) -> Test[R] | None:
        if token == "NOT" and self.tokens:
            token = "-" + self.tokens.pop()
        if token.startswith("-"):
            wanted = dict(self.wanted)
            inner = self._term(token.lstrip("-"), depth, field)
            self.wanted = wanted
            return None if inner is None else lambda record: not inner(record)
        if token == "(":
            return self.parse(depth + 1, field) if depth < MAX_NESTING else None
        name, colon, value = token.partition(":")
        if colon and name.lower() in self.operators:
            if not value and self.tokens:  # from:(a OR b), or from: a
                return self._term(self.tokens.pop(), depth + 1, name.lower()) if depth < MAX_NESTING else None
            return self.operators[name.lower()](value.strip('"'))
        phrase = token.strip('"')
        if not any(map(str.isalnum, phrase)):
            return None
        if field:
            return self.operators[field](phrase)
        scores = self.wanted[phrase] = self.scores(phrase)
        return _Holds(scores)
