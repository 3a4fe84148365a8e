"""The search language: words, "phrases", name:value operators, OR, -negation and brackets. Nothing is a syntax error."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic

from barc.world.view import R, View

TOKEN = re.compile(r'-?\(|\)|-?(?:\w+:)?"[^"]*"?|[^\s()"]+')
MAX_NESTING = 8
# Whole questions get typed into search boxes. These words would only lose hits.
FILLER = frozenset(["a", "an", "and", "the", "of", "to", "for", "in", "on", "at", "is", "are", "with", "about"])

Test = Callable[[R], bool]
Operator = Callable[[str], Test[R]]


@dataclass(frozen=True)
class Found(Generic[R]):
    records: list[R]
    words: list[str]  # what was looked for in the text, for snippets


def search(view: View, candidates: Iterable[R], query: str, operators: Mapping[str, Operator[R]]) -> Found[R]:
    """Best match first, and newest first among equals."""
    parser = _Parser(view, query, operators)
    test = parser.parse()

    def rank(record: R) -> tuple[float, float, str]:
        return -sum(scores.get(record.id, 0.0) for scores in parser.wanted.values()), -record.at.timestamp(), record.id

    return Found(sorted(filter(test, candidates), key=rank), list(parser.wanted))


class _Parser(Generic[R]):
    def __init__(self, view: View, query: str, operators: Mapping[str, Operator[R]]) -> None:
        self.view = view
        self.operators = operators
        tokens = TOKEN.findall(query.replace("“", '"').replace("”", '"'))
        self.tokens = ([token for token in tokens if token.lower() not in FILLER] or tokens)[::-1]
        self.wanted: dict[str, dict[str, float]] = {}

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
        scores = self.wanted[phrase] = self.view.scores(phrase)
        return lambda record: record.id in scores
