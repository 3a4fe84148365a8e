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
    candidates: Iterable[R] | Mapping[str, R],
    query: str,
    operators: Mapping[str, Operator[R]],
    readable: Callable[[Record], bool] = lambda record: True,
    keep: Test[R] = lambda record: True,
) -> Found[R]:
    """Best match first, and newest first among equals. A record is also found by its `readable` comments.

    Candidates that come by id are not gone through: only those that hold the query's words are asked to `keep`.
    """
    query = query[:MAX_LENGTH].strip()
    records = candidates if isinstance(candidates, Mapping) else {record.id: record for record in candidates}
    matches = _Matches(view, records, readable)
    # A title or an id is found as it is typed, even where it reads as syntax: "Before: notes", "Costs -5%".
    whole = fold(query).strip('"')
    named = {each for each in (view.titled(whole) if whole else ()) if each in records and keep(records[each])}
    parser = _Parser(matches.holding, query, {} if named else operators)
    required = parser.parse()

    needed = [held for choices in required if (held := _holders(choices)) is not None]
    possible = map(records.__getitem__, set.intersection(*needed)) if needed else records.values()
    passing = filter(keep, possible)
    for choices in required:
        if not all(isinstance(each, _Holds) for each in choices):
            passing = filter(_any_of(choices), passing)
    found = {record.id: record for record in passing} | {each: records[each] for each in named}

    words = list(parser.wanted)
    if len(found) < 2:
        return Found(list(found.values()), words)
    in_order = matches.holding(query) if len(words) > 1 else set()
    scores = [matches.scores(word, found.keys()) for word in words]

    def rank(record: R) -> tuple[bool, bool, float, float, str]:
        score = sum([each.get(record.id, 0.0) for each in scores])
        return record.id not in named, record.id not in in_order, -score, -record.at.timestamp(), record.id

    return Found(sorted(found.values(), key=rank), words)


class _Matches:
    """The candidates that hold a phrase, themselves or in a readable comment."""

    def __init__(self, view: View, records: Mapping[str, Record], readable: Callable[[Record], bool]) -> None:
        self._view, self._records, self._readable = view, records, readable
        self._comments = view.those(Comment, _has_parent)
        self._parents: dict[str, dict[str, str]] = {}  # by phrase, and then by the comment that holds it

    def holding(self, phrase: str) -> set[str]:
        held = self._view.holding(phrase)
        comments = map(self._comments.__getitem__, self._comments.keys() & held)
        parents = self._parents[phrase] = {
            each.id: each.parent
            for each in comments
            if each.parent and each.parent in self._records and self._readable(each)
        }
        return (self._records.keys() & held).union(parents.values())

    def scores(self, phrase: str, among: Set[str]) -> dict[str, float]:
        """For a phrase that `holding` has looked up."""
        parents = {comment: parent for comment, parent in self._parents[phrase].items() if parent in among}
        own = self._view.scores(phrase, among | parents.keys())
        scores = dict(own)
        for comment, parent in parents.items():
            scores[parent] = max(scores.get(parent, 0.0), own[comment] * COMMENT_WEIGHT)
        return scores


def _has_parent(view: View, comment: Comment) -> bool:
    return bool(comment.parent)


@dataclass(frozen=True)
class _Holds:
    """The test for a word or phrase."""

    holders: set[str]

    def __call__(self, record: Record) -> bool:
        return record.id in self.holders


def _holders(choices: list[Test[R]]) -> set[str] | None:
    """The records that meet one of the choices, if all of those are words or phrases."""
    texts = [each.holders for each in choices if isinstance(each, _Holds)]
    return set[str]().union(*texts) if len(texts) == len(choices) else None


def _any_of(choices: list[Test[R]]) -> Test[R]:
    return choices[0] if len(choices) == 1 else lambda record: any(test(record) for test in choices)


class _Parser(Generic[R]):
    def __init__(self, holding: Callable[[str], set[str]], query: str, operators: Mapping[str, Operator[R]]) -> None:
        self.holding = holding
        self.operators = operators
        tokens = TOKEN.findall(query.replace("“", '"').replace("”", '"'))[:MAX_TOKENS]
        self.tokens = ([token for token in tokens if token.lower() not in FILLER] or tokens)[::-1]
        self.wanted: dict[str, None] = {}  # the words and phrases that are not negated, in order

    def parse(self, depth: int = 0, field: str = "") -> list[list[Test[R]]]:
        """A match passes one test of each list. As in Gmail, OR binds more tightly than the space between words."""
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
        return required

    def _term(self, token: str, depth: int, field: str) -> Test[R] | None:
        if token == "NOT" and self.tokens:
            token = "-" + self.tokens.pop()
        if token.startswith("-"):
            wanted = dict(self.wanted)
            inner = self._term(token.lstrip("-"), depth, field)
            self.wanted = wanted
            return None if inner is None else lambda record: not inner(record)
        if token == "(":
            if depth >= MAX_NESTING:
                return None
            tests = list(map(_any_of, self.parse(depth + 1, field)))
            return lambda record: all(test(record) for test in tests)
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
        self.wanted[phrase] = None
        return _Holds(self.holding(phrase))
