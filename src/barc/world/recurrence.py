"""When a recurring event takes place."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain, takewhile
from zoneinfo import ZoneInfo

from barc.world.records import Event

WEEKDAY = "(?:MO|TU|WE|TH|FR|SA|SU)"
# The rest of iCalendar's parts can make a rule that is searched for ever.
PARTS = {
    "FREQ": "DAILY|WEEKLY|MONTHLY|YEARLY",
    "COUNT": "[1-9][0-9]{0,3}",
    "INTERVAL": "[1-9][0-9]{0,2}",
    "UNTIL": "(?:19|20|21)[0-9]{6}(?:T[0-9]{6}Z?)?",
    "WKST": WEEKDAY,
    "BYDAY": f"(?:(?:[-+]?[1-5])?{WEEKDAY}(?:,|$)){{1,7}}",
    "BYMONTH": "(?:[0-9]{1,2}(?:,|$)){1,12}",
    "BYMONTHDAY": "(?:-?[0-9]{1,2}(?:,|$)){1,31}",
    "BYSETPOS": "(?:-?[0-9]{1,2}(?:,|$)){1,4}",
}
# dateutil looks for a date such as 30 February until the year 9999. The calendar repeats every 400 years, so a rule is
# worked out close to that end.
YEARS_AHEAD = 7600


def repetitions(rule: str, first: datetime) -> Iterator[datetime]:
    """The times that an iCalendar rule gives, at the wall-clock time of the first. Raises ValueError on a bad rule."""
    from dateutil.rrule import rrulestr

    rule = rule.upper().removeprefix("RRULE:").strip("; ")
    parts = {name: value for name, _, value in (part.partition("=") for part in rule.split(";"))}
    if "FREQ" not in parts or not all(name in PARTS and re.fullmatch(PARTS[name], parts[name]) for name in parts):
        raise ValueError(f"'{rule}' is not a daily, weekly, monthly or yearly rule such as FREQ=WEEKLY;BYDAY=MO")
    try:
        last = _until(parts.pop("UNTIL"), first) if "UNTIL" in parts else None
        ahead = rrulestr(
            ";".join(map("=".join, parts.items())), dtstart=first.replace(year=first.year + YEARS_AHEAD, tzinfo=None)
        )
        endless = (time.replace(year=time.year - YEARS_AHEAD, tzinfo=first.tzinfo) for time in ahead)
        times = takewhile(lambda time: last is None or time <= last, endless)
        return chain([next(times)], times)
    except (ValueError, StopIteration):
        raise ValueError(f"'{rule}' gives no date from {first.date()} on") from None


def starts(event: Event, since: datetime, until: datetime) -> list[datetime]:
    """The start of each occurrence that overlaps a period."""
    zone = ZoneInfo(event.time_zone)
    if event.all_day:  # it is on the same dates wherever one looks from
        since, until = since.replace(tzinfo=zone), until.replace(tzinfo=zone)
    first = event.start.astimezone(zone)
    times = repetitions(event.repeats, first) if event.repeats else iter([first])
    return [
        start
        for start in takewhile(lambda start: start < until, times)
        if end_of(event, start) > since and start.date() not in event.skip
    ]


def end_of(event: Event, start: datetime) -> datetime:
    """The end of the occurrence at a start. Where the clocks change, a day is not 24 hours."""
    zone, length = ZoneInfo(event.time_zone), event.end - event.start
    if event.all_day:
        return start.astimezone(zone) + timedelta(days=max(round(length / timedelta(days=1)), 1))
    return (start.astimezone(UTC) + length).astimezone(zone)


def fixed(time: datetime) -> datetime:
    """With an offset in place of its zone, which is how a stored time comes back."""
    return datetime.fromisoformat(time.isoformat())


def _until(text: str, first: datetime) -> datetime:
    last = datetime.fromisoformat(text if "T" in text else f"{text}T235959")
    return last if last.tzinfo else last.replace(tzinfo=first.tzinfo)
