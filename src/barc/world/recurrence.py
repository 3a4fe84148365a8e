"""When a recurring event takes place."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from zoneinfo import ZoneInfo

from barc.world.records import Event

FREQUENCY = re.compile(r"(?:^|;)FREQ=(?:DAILY|WEEKLY|MONTHLY|YEARLY)(?:;|$)")
# The rest of iCalendar's parts can make a rule that is searched for ever.
PART = re.compile(r"(?:FREQ|BYDAY|BYMONTHDAY|BYMONTH|BYSETPOS|UNTIL|WKST)=[-+\w,]+|(?:COUNT|INTERVAL)=[1-9]\d{0,3}")


def repetitions(rule: str, first: datetime) -> Iterator[datetime]:
    """The times that an iCalendar rule gives, at the wall-clock time of the first. Raises ValueError on a bad rule."""
    from dateutil.rrule import rrulestr

    rule = rule.upper().removeprefix("RRULE:").strip("; ")
    if not FREQUENCY.search(rule) or not all(map(PART.fullmatch, rule.split(";"))):
        raise ValueError(f"'{rule}' is not a daily, weekly, monthly or yearly rule such as FREQ=WEEKLY;BYDAY=MO")
    rule = re.sub(r"UNTIL=(\d{8})(T\d{6}Z?)?", r"UNTIL=\1T235959", rule)
    times = rrulestr(rule, dtstart=first.replace(tzinfo=None))
    return (time.replace(tzinfo=first.tzinfo) for time in times)


def starts(event: Event, since: datetime, until: datetime) -> list[datetime]:
    """The start of each occurrence that overlaps a period."""
    first = event.start.astimezone(ZoneInfo(event.time_zone))
    times = repetitions(event.repeats, first) if event.repeats else iter([first])
    return [
        start
        for start in takewhile(lambda start: start < until, times)
        if start + (event.end - event.start) > since and start.date() not in event.skip
    ]
