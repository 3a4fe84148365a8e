"""Whether a record is the kind that a rule is about."""

import operator
import re
from collections.abc import Collection, Iterable
from datetime import datetime
from decimal import Decimal

from barc.tasks.rules import Pattern
from barc.world.cells import NUMBER
from barc.world.content import content_texts
from barc.world.records import Event, File, Record, Row
from barc.world.view import View
from barc.world.wording import fold, says

CONDITION = re.compile(r"(>=|<=|!=|!~|>|<|~|)\s*(.*)", re.DOTALL)
ORDER = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
RENAMED = {"text": "description", "title": "name"}


def fits(view: View, record: Record | None, pattern: Pattern) -> bool:
    if record is None:
        return not (pattern.kind or pattern.within or pattern.where)
    if pattern.kind and record.kind not in pattern.kind:
        return False
    if pattern.within and not is_inside(view, record, pattern.within):
        return False
    known = fields(view, record) if pattern.where else {}
    return all(_meets(known.get(name, []), each) for name, conditions in pattern.where.items() for each in conditions)


def is_inside(view: View, record: Record, containers: Iterable[str]) -> bool:
    above = {each.id for each in view.ancestors(record)} | {getattr(record, "thread", None)}
    return not above.isdisjoint(containers)


def is_or_is_inside(view: View, record: Record, records: Collection[str]) -> bool:
    return record.id in records or is_inside(view, record, records)


def rests_on_wording(pattern: Pattern) -> bool:
    return bool(pattern.says) or any(
        each.startswith(("~", "!~")) for conditions in pattern.where.values() for each in conditions
    )


def text_of(view: View, record: Record) -> str:
    """A record's own text, which for a file is its content."""
    if not isinstance(record, File):
        return record.text
    return "\n".join(content_texts(view, record))


def fields(view: View, record: Record) -> dict[str, list[str]]:
    """A record's fields as `where` sees them. People are keys, and times are in the organisation's zone."""

    def text(value: object) -> str:
        if isinstance(value, datetime):
            return f"{value.astimezone(view.organisation.zone):%Y-%m-%d %H:%M}"
        return str(value).lower() if isinstance(value, bool) else str(value)

    given = {name: value for name, value in vars(record).items() if name not in ("body", "attachments", "values")}
    given["text"] = text_of(view, record)
    given |= {other: given[name] for name, other in RENAMED.items()}
    if isinstance(record, Event):
        given["minutes"] = int((record.end - record.start).total_seconds() // 60)
    if isinstance(record, Row):
        given |= record.values
    listed = {name: value if isinstance(value, tuple) else (value,) for name, value in given.items()}
    return {name: [text(each) for each in values if each not in (None, "")] for name, values in listed.items()}


def _meets(values: list[str], condition: str) -> bool:
    sign, wanted = next(CONDITION.finditer(condition.strip())).groups()
    if sign in ("~", "!~"):
        return any(says(wanted, value) for value in values) == (sign == "~")
    if sign in ORDER:
        return any(ORDER[sign](*_comparable(value, wanted)) for value in values)
    equal = any(
        operator.eq(*_comparable(value, each.strip())) for value in values or [""] for each in wanted.split("|")
    )
    return equal != (sign == "!=")


def _comparable(value: str, wanted: str) -> tuple[Decimal, Decimal] | tuple[str, str]:
    if NUMBER.fullmatch(value) and NUMBER.fullmatch(wanted):
        return Decimal(value.replace(",", "")), Decimal(wanted.replace(",", ""))
    # A day stands for any time on it.
    return fold(value[:10] if re.fullmatch(r"\d{4}-\d\d-\d\d", wanted) else value), fold(wanted)
