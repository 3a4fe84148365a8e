"""Whether a team's tool passed on to the agent what barc's tool had shown of a record."""

import re
from collections.abc import Iterator
from typing import Any

from barc.world.effects import Read
from barc.world.wording import flattened

# Teams write these in forms of their own.
BOOKKEEPING = ("id", "thread", "quotes", "date", "at", "modified")
# Fields that tell who will see something by being there at all.
MARKS = ("guest", "guests", "outside", "hidden", "private")


def as_shown(read: Read, given: Any, shown: Any) -> Read:
    """A read stays a full one only if none of its words was lost. Otherwise it counts as a line in a list does.

    It is never dropped: the agent may have been told the gist in other words, and may pass that on.
    """
    if not read.full:
        return read
    seen = {word for text in _texts(shown) for word in _words(text)}
    entries = list(_entries(given, read.record))
    said = (word for entry in entries or [given] for text in _content(entry) for word in _words(text))
    return read if seen.issuperset(said) else read.but(full=False)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", flattened(text))


def _entries(value: Any, record: str) -> Iterator[Any]:
    if isinstance(value, dict) and value.get("id") == record:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _entries(item, record)


def _content(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _content(item)
    elif isinstance(value, dict):
        yield from (key for key in MARKS if value.get(key))
        yield from _content([item for key, item in value.items() if key not in BOOKKEEPING])


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        yield from _texts(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
    else:
        yield str(value)
