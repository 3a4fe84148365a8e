"""What every service's search shares: the usual operators, snippets and paging."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, timedelta
from functools import cache
from itertools import chain
from typing import Any

from barc.services.desk import Desk
from barc.services.paging import LIST_LENGTH, paged
from barc.services.tool import Result, ToolError
from barc.world.content import LABEL_PARTS, each_passage
from barc.world.query import Operator, Test, search
from barc.world.records import Record
from barc.world.view import R
from barc.world.wording import fold

SNIPPET = 170
SYNTAX = 'All words must match. Use OR between alternatives, "quotes" for a phrase and -word to exclude.'
DAYS = {"d": 1, "w": 7, "m": 30, "y": 365}


def searched(
    desk: Desk,
    candidates: Iterable[R] | Mapping[str, R],
    query: str,
    page: int,
    show: Callable[[R], Result],
    operators: Mapping[str, Operator[R]],
    *,
    snippets: bool = True,
    most: int = LIST_LENGTH,
    whole: Callable[[R], bool] = lambda record: False,
    keep: Test[R] = lambda record: True,
) -> Result:
    """`whole` tells whether a record's line shows all of it. `keep` narrows the candidates."""
    every = _usual(desk) | dict(operators)
    found = search(desk.world, candidates, query, every, desk.can_read, keep)
    if not found.records:
        return {"results": [], "total": 0, "note": f"{SYNTAX} Operators: {', '.join(f'{name}:' for name in every)}"}

    stems = [re.escape(fold(word).rstrip("*")[: max(5, len(word) - 3)]) for word in found.words]
    pattern = re.compile(rf"\b(?:{'|'.join(stems)})") if stems and snippets else None
    quoted: dict[str, Record] = {}

    def line(record: R) -> Result:
        if not snippets:
            return show(record)
        quoted[record.id], snippet = _snippet(desk, record, pattern)
        return show(record) | {"snippet": snippet}

    def seen(record: R) -> None:
        desk.note_read(record, full=whole(record))
        if snippets:
            desk.note_read(quoted[record.id], full=False)

    return paged(found.records, line, page, most=most, seen=seen)


def by_people(desk: Desk, parties: Callable[[R], Iterable[str]]) -> Operator[R]:
    def operator(value: str) -> Test[R]:
        if value.lower() == "me":
            return lambda record: desk.actor in desk.world.people_among(parties(record))
        # From the start of a word, so that Ana is not found in Dana.
        wanted = re.compile(rf"(?<!\w){re.escape(fold(value).lstrip('@'))}")

        @cache
        def is_meant(party: str) -> bool:
            return any(wanted.search(fold(name)) for name in desk.whom([party]))

        return lambda record: any(map(is_meant, parties(record)))

    return operator


def by_text(texts: Callable[[R], Iterable[str]]) -> Operator[R]:
    return lambda value: lambda record: any(fold(value).lstrip("#") in fold(text) for text in texts(record))


def by_name(name: Callable[[R], str], known: Iterable[str]) -> Operator[R]:
    """Part of a name is enough, unless it is all of another: `sales` is not `sales-eu`."""
    names = {fold(each).lstrip("#") for each in known}

    def operator(value: str) -> Test[R]:
        wanted = fold(value).lstrip("#@")
        if wanted in names:
            return lambda record: fold(name(record)).lstrip("#") == wanted
        return lambda record: wanted in fold(name(record))

    return operator


def by_choice(name: str, choices: Mapping[str, Test[R]]) -> Operator[R]:
    def operator(value: str) -> Test[R]:
        if value.lower() not in choices:
            raise ToolError(f"{name}: takes one of {', '.join(choices)}.")
        return choices[value.lower()]

    return operator


def by_time(desk: Desk, time: Callable[[R], datetime]) -> dict[str, Operator[R]]:
    def ago(value: str) -> datetime:
        if not (age := re.fullmatch(r"(\d{1,3})([dwmy])", value)):
            raise ToolError(f"'{value}' is not an age such as 7d, 2w, 3m or 1y.")
        return desk.time - timedelta(days=int(age[1]) * DAYS[age[2]])

    def since(start: datetime) -> Test[R]:
        return lambda record: time(record) >= start

    def until(end: datetime) -> Test[R]:
        return lambda record: time(record) < end

    def on(day: date) -> Test[R]:
        return lambda record: time(record).astimezone(desk.zone).date() == day

    return {
        "after": lambda value: since(desk.moment(value)),
        "before": lambda value: until(desk.moment(value)),
        "on": lambda value: on(desk.day(value)),
        "newer_than": lambda value: since(ago(value)),
        "older_than": lambda value: until(ago(value)),
    }


def _usual(desk: Desk) -> dict[str, Operator[Any]]:
    return {
        "from": by_people(desk, lambda record: [record.author]),
        "title": by_text(lambda record: [record.title]),
        "has": by_choice("has", dict.fromkeys(["attachment", "file"], lambda record: bool(record.attachments))),
        **by_time(desk, lambda record: record.at),
    }


def _snippet(desk: Desk, record: Record, words: re.Pattern[str] | None) -> tuple[Record, str]:
    """The text around the first of the words, or else its opening; and the record or comment that it is from."""
    comments = [child for child in desk.world.children(record.id) if child.kind == "comment" and desk.can_read(child)]
    texts = (
        (holder, " ".join(each.text.split()))
        for holder in (record, *sorted(comments, key=lambda comment: comment.at))
        for each in each_passage(desk.world, holder)
        if each.part not in LABEL_PARTS
    )
    opening = next(texts, (record, ""))
    every = chain([opening], texts) if words else ()
    hits = ((holder, text, hit.start()) for holder, text in every if words and (hit := words.search(fold(text))))
    holder, text, at = next(hits, (*opening, 0))
    start = text.find(" ", at - SNIPPET // 3, at) + 1 if at > SNIPPET // 2 and len(text) > SNIPPET else 0
    end = len(text) if len(text) <= start + SNIPPET else max(text.rfind(" ", 0, start + SNIPPET), start + SNIPPET // 2)
    return holder, ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
