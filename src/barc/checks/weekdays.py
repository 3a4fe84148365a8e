"""Whether weekdays agree with the dates beside them, in English, German, French, Portuguese and Japanese."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from barc.checks.chronology import Undated
from barc.checks.each_record import record_problems
from barc.checks.naming import named
from barc.world.content import TRACKED_CHANGES, passages
from barc.world.records import Event, Record
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.spellings import MONTHS
from barc.world.view import DateOrder, View
from barc.world.wording import fold

# Short forms that are also common words or names (sam, dom, mar) are left out.
NAMES = (
    "Monday mon Montag Mo lundi lun segunda seg 月",
    "Tuesday tue tues Dienstag Di mardi terça terca ter 火",
    "Wednesday wed weds Mittwoch Mi mercredi mer quarta qua 水",
    "Thursday thu thur thurs Donnerstag Do jeudi jeu quinta qui 木",
    "Friday fri Freitag Fr vendredi ven sexta sex 金",
    "Saturday sat Samstag Sonnabend Sa samedi sábado sabado sáb 土",
    "Sunday sun Sonntag So dimanche dim domingo 日",
)
WEEKDAYS = {name.lower(): number for number, names in enumerate(NAMES) for name in names.split()}
LONG = "|".join(name for name in WEEKDAYS if len(name) > 3 and name not in ("tues", "weds", "thur", "thurs"))
SHORT = "mon|tues?|weds?|thu|thurs?|fri|(?-i:Sat|Sun|SAT|SUN|lun|mer|jeu|ven|dim|seg|ter|qua|qui|sex|sáb)"
GERMAN_SHORT = "(?-i:Mo|Di|Mi|Do|Fr|Sa|So)"
WEEKDAY = re.compile(
    rf"\b(?P<long>{LONG})(?:[- ]feira)?\b|\b(?P<short>{SHORT})\b\.?|\b(?P<german>{GERMAN_SHORT})\b\.?"
    r"|(?P<japanese>[月火水木金土日])(?:曜日?|(?=[)・]))",
    re.IGNORECASE,
)
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o)?"
MONTH = r"(?P<month>[^\W\d]{3,9})\b"
YEAR = r"(?:\.?,?[ -](?:de )?(?P<year>(?:19|20)\d\d)\b)?"
DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)",
    r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?P<day>\d\d?)日",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)?(?!\d)",
    r"(?!24/7)(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>\d{4}|\d\d))?(?![\d/]| ?(?:day|hour|of|full|done)s?\b)",
    rf"{DAY}\.?[ -]?(?:of |de )?(?!may (?:be|not|have|need|work)\b){MONTH}{YEAR}",
    rf"{MONTH}\.? (?:the )?{DAY}\b(?![:.]\d| ?[ap]m\b){YEAR}",
)
# A row is read as "Day: Tue; Date: 12 May".
LEADS_TO_DATE = r"(?:,? \(?|; (?:date|datum|data): )(?:(?:the|den|der|dem|le|dia) )?"
LEADS_TO_WEEKDAY = re.compile(r"(?: ?\(|; (?:day|weekday|tag|wochentag|jour|dia|曜日): )$", re.IGNORECASE)
FOLLOWING = [re.compile(LEADS_TO_DATE + each, re.IGNORECASE) for each in DATES]
FOLLOWING.append(re.compile(r" (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)\b(?! (?:floor|shift|time|of)\b)", re.IGNORECASE))
PRECEDING = [re.compile(rf"(?<![\da-z/.]){each}$", re.IGNORECASE) for each in DATES]
JOINED = r" ?(?:[-–/&~〜・]|to|and|or|through|bis|und|oder|au|et|à|a|e) ?"
AFTER_ANOTHER = re.compile(rf"\b(?:{LONG}|{SHORT}|{GERMAN_SHORT})(?:-feira)?\.?{JOINED}$", re.IGNORECASE)
STARTS_RANGE = re.compile(rf"{JOINED}\d", re.IGNORECASE)
FAR = 120  # days from a record, beyond which a date without a year may be last year's or next year's


def weekday_problems(built: Built) -> Iterator[Problem]:
    return record_problems(built, _causes)


def _causes(world: View, record: Record) -> Iterator[str]:
    for passage in passages(world, record):
        if passage.source == record.id and passage.part != TRACKED_CHANGES and _names_a_weekday(passage.text):
            time = (
                record.start if isinstance(record, Event) else world.now if isinstance(record, Undated) else record.at
            )
            for words, day in wrong_weekdays(passage.text, time.date(), world.organisation.date_order, passage.context):
                cause = f"{named(world, record)} says '{words}', but {day} is a {NAMES[day.weekday()].split()[0]}"
                yield f"{cause}. Change the weekday or the date, or give the year."


def _names_a_weekday(text: str) -> bool:
    return bool(WEEKDAY.search(unicodedata.normalize("NFKC", text)))


def wrong_weekdays(text: str, written: date, order: DateOrder, heading: str = "") -> Iterator[tuple[str, date]]:
    """The words of each contradiction, and the day that they most likely mean."""
    text = unicodedata.normalize("NFKC", text)
    for weekday in WEEKDAY.finditer(text):
        number = WEEKDAYS.get(weekday[weekday.lastgroup or 0].lower())
        for found in _dates_beside(weekday):
            # "So" and "Do" are weekdays only beside a date in the German style.
            if weekday["german"] and not re.search(r"\d\.", found[0]):
                continue
            if days := _days_meant(found, written, DateOrder.YMD if weekday["japanese"] else order, heading):
                if all(day.weekday() != number for day in days):
                    start, end = min(found.start(), weekday.start()), max(found.end(), weekday.end())
                    yield text[start : end + text.startswith(")", end)], days[0]
                break


def _dates_beside(weekday: re.Match[str]) -> Iterator[re.Match[str]]:
    text, start, end = weekday.string, weekday.start(), weekday.end()
    since = max(0, start - 40)
    lead = LEADS_TO_WEEKDAY.search(text, since, start)
    if weekday["japanese"] or (lead and text[end : end + 1] in ");"):
        until = lead.start() if lead else start
        found = filter(None, (pattern.search(text, since, until) for pattern in PRECEDING))
        # In "11-13 May (Mon)" the weekday may belong to either end.
        yield from (each for each in found if not re.search(r"\d[-–]$", text[since : each.start()]))
    if not weekday["japanese"]:
        is_last_of_several = AFTER_ANOTHER.search(text, since, start)
        found = filter(None, (pattern.match(text, end) for pattern in FOLLOWING))
        yield from (each for each in found if not (is_last_of_several and STARTS_RANGE.match(text, each.end())))


def _days_meant(found: re.Match[str], written: date, order: DateOrder, heading: str) -> list[date]:
    """Every day that the words may fairly mean, the likeliest first."""
    parts = found.groupdict()
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        day_first = first > 12 or (order is DateOrder.DMY and second <= 12)
        day, month = (first, second) if day_first else (second, first)
    elif "month" in parts:
        day = int(parts["day"])
        month = int(parts["month"]) if parts["month"].isdecimal() else MONTHS.get(fold(parts["month"]), 0)
    else:
        return _days_without_month(int(parts["day"]), written, f"{heading} {found.string}")
    if year := parts["year"]:
        return _real_days([(int(year) + 2000 * (len(year) == 2), month, day)], written)
    near = _real_days([(written.year + step, month, day) for step in (-1, 0, 1)], written)
    is_far = near and abs((near[0] - written).days) > FAR
    titled = re.findall(r"(?<!\d)20\d\d(?!\d)", f"{heading} {found.string.splitlines()[0][:80]}")
    return near[: 2 if is_far else 1] + _real_days([(int(year), month, day) for year in titled], written)


def _days_without_month(day: int, written: date, text: str) -> list[date]:
    """A day such as "Friday the 12th" is in a month nearby, or in one that the text names."""
    spoken_of = {MONTHS.get(word) for word in re.findall(r"\w+", fold(text))}
    months = {step: divmod(written.year * 12 + written.month - 1 + step, 12) for step in range(-6, 7)}
    meant = [(year, n + 1, day) for step, (year, n) in months.items() if abs(step) <= 1 or n + 1 in spoken_of]
    return _real_days(meant, written)


def _real_days(candidates: list[tuple[int, int, int]], written: date) -> list[date]:
    days = []
    for candidate in candidates:
        with suppress(ValueError):
            days.append(date(*candidate))
    return sorted(days, key=lambda day: abs(day - written))
