"""Results as compact JSON, in pages that stay under the size that every agent CLI passes on whole."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from barc.services.tool import Result, ToolError

T = TypeVar("T")
MAX_RESULT_BYTES = 9_900
PAGE_BYTES = 9_000
MIN_ROOM = 3_000
LIST_LENGTH = 15


def rendered(result: Any) -> str:
    return json.dumps(_pruned(result), ensure_ascii=False, separators=(",", ":"))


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
    room = max(PAGE_BYTES - _size(head or {}), MIN_ROOM)
    number, used, more = 1, 0, False
    current: list[tuple[T, Result]] = []
    for item, piece in ((item, piece) for item in items for piece in _pieces(show(item), room)):
        size = _size(piece) + 1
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
    return (head or {}) | {name: [piece for _, piece in current]} | counts


def _size(result: Any) -> int:
    return len(rendered(result).encode())


def _pieces(entry: Result, room: int) -> Iterator[Result]:
    """An entry too long for a page has its longest field split over several."""
    name = max(entry, key=lambda key: _size(entry[key]), default="") if _size(entry) > room else ""
    value = entry.get(name)
    if not isinstance(value, str | list) or len(value) < 2:
        yield entry
        return
    middle = len(value) // 2
    if isinstance(value, str):
        middle = value.rfind("\n", middle // 2, middle) + 1 or middle
    yield from _pieces(entry | {name: value[:middle]}, room)
    yield from _pieces({"continued": True, name: value[middle:]}, room)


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
