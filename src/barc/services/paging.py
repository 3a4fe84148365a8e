"""Results as compact JSON, in pages that stay under the size that every agent CLI passes on whole."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from barc.services.tool import Result, ToolError

T = TypeVar("T")
MAX_RESULT_BYTES = 9_900
PAGE_BYTES = 9_000
HEAD_BYTES = 3_000
SMALL_FIELD = 500
LIST_LENGTH = 15
EVERYTHING = 10**6  # as `most`, where only its size ends a page
COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def rendered(result: Any) -> str:
    """Whatever has no pages, such as the receipt of a bulk edit, is cut to fit."""
    text = COMPACT.encode(pruned := _pruned(result))
    return text if _bytes(text) <= MAX_RESULT_BYTES else COMPACT.encode(_fitted(pruned, MAX_RESULT_BYTES))


def paged(
    items: Sequence[T],
    show: Callable[[T], Result],
    page: int,
    *,
    name: str = "results",
    head: Result | None = None,
    most: int = LIST_LENGTH,
    seen: Callable[[T], None] | None = None,
) -> Result:
    """One page of items under a head. Only those on that page count as `seen`."""
    head = _fitted(_pruned(head or {}), HEAD_BYTES)
    room = PAGE_BYTES - _size(head)
    number, used, more = 1, 0, False
    current: list[tuple[T, Result]] = []
    for item, (piece, size) in ((each, part) for each in items for part in _pieces(_pruned(show(each)), room)):
        if current and (used + size > room or len(current) == most):
            if more := number == page:
                break
            number, used, current = number + 1, 0, []
        current.append((item, piece))
        used += size
    if number < page:
        raise ToolError(f"There is no page {page}: the last is {number}.")
    if seen:
        for item, _ in current:
            seen(item)
    counts = {"total": len(items), "next_page": page + 1 if more else None} if more or page > 1 or not items else {}
    return dict(head or {}) | {name: [piece for _, piece in current]} | counts


def _bytes(text: str) -> int:
    return len(text.encode(errors="replace"))


def _size(value: Any) -> int:
    return _bytes(COMPACT.encode(value))


def _pieces(entry: Result, room: int) -> Iterator[tuple[Result, int]]:
    """Each with the bytes that it takes in a list. An entry too long for a page continues on the next."""
    size = _size(entry)
    halves = _halves(entry) if size > room else None
    if halves:
        for half in halves:
            yield from _pieces(half, room)
    else:
        yield entry, size + 1


def _halves(value: Any) -> tuple[Any, Any] | None:
    """Two smaller values that hold all of this one, in order."""
    if _size(value) <= SMALL_FIELD // 2:
        return None
    if isinstance(value, str):
        middle = len(value) // 2
        middle = value.rfind("\n", middle // 2, middle) + 1 or value.rfind(" ", middle // 2, middle) + 1 or middle
        return value[:middle], value[middle:]
    if isinstance(value, list):
        if len(value) > 1:
            return value[: len(value) // 2], value[len(value) // 2 :]
        return ([inner[0]], [inner[1]]) if (inner := _halves(value[0])) else None
    if not isinstance(value, dict):
        return None
    large = [name for name in value if _size(value[name]) > SMALL_FIELD]
    if len(large) == 1 and (inner := _halves(value[large[0]])):
        return value | {large[0]: inner[0]}, {"continued": True, large[0]: inner[1]}
    names = large or [name for name in value if name != "continued"]
    later = {name: value[name] for name in names[len(names) // 2 :]}
    if len(names) < 2:
        return None
    return {name: item for name, item in value.items() if name not in later}, {"continued": True} | later


def _fitted(value: Any, room: int) -> Any:
    if _size(value) <= room:
        return value
    limit = room
    while limit > 1 and _size(_cut(value, limit)) > room:
        limit = limit * 2 // 3
    return _cut(value, limit)


def _cut(value: Any, limit: int) -> Any:
    """Long texts and lists lose their ends, and say so."""
    most = limit // 20 + 1
    if isinstance(value, str) and len(value) > limit + 40:
        return f"{value[: limit + 40]}…"
    if isinstance(value, list):
        return [_cut(item, limit) for item in value[:most]] + [f"… and {len(value) - most} more"] * (len(value) > most)
    if isinstance(value, dict):
        kept = {name[: limit + 40]: _cut(item, limit) for name, item in list(value.items())[: most + 5]}
        return kept | ({"…": f"and {len(value) - len(kept)} more"} if len(kept) < len(value) else {})
    return value


def _pruned(value: Any) -> Any:
    """Fields that are empty or false are left out. A list at the top stays, to show that it is empty."""
    if isinstance(value, list | tuple):
        return [_pruned(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _pruned(item)
        for key, item in value.items()
        if item or type(item) is int or (key == "results" and item == [])
    }
