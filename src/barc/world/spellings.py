"""The numbers, dates and times in folded text, each reduced to a value that all its spellings share."""

import re
from collections.abc import Hashable, Iterator
from decimal import Decimal

Mention = tuple[int, int, Hashable]  # from, to, value
LONGEST = 120  # characters of a number that anyone means as one

MONTH_NAMES = (
    "january jan januar janvier janeiro enero",
    "february feb februar fevrier fevereiro febrero",
    "march mar marz maerz mars marco marzo",
    "april apr avril abril",
    "may mai maio mayo",
    "june jun juni juin junho junio",
    "july jul juli juillet julho julio",
    "august aug aout agosto",
    "september sep sept septembre setembro septiembre",
    "october oct oktober okt octobre outubro octubre",
    "november nov novembre novembro noviembre",
    "december dec dezember dez decembre dezembro diciembre",
)
MONTHS = {name: number for number, names in enumerate(MONTH_NAMES, start=1) for name in names.split()}
SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SMALL += " seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: n for n, word in enumerate(SMALL.split())} | {w: 10 * n for n, w in enumerate(TENS.split(), 2)}
NTH = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
NTH += " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
ORDINALS = {word: n for n, word in enumerate(NTH.split(), start=1)} | {"thirtieth": 30}
SCALES = dict.fromkeys(["k", "thousand", "grand", "tsd", "mil"], 10**3) | {"万": 10**4, "億": 10**8}
SCALES |= dict.fromkeys(["m", "mm", "mn", "million", "millions", "mio", "millionen", "milhao", "milhoes"], 10**6)
SCALES |= dict.fromkeys(["bn", "billion", "mrd"], 10**9)

MONTH = rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})\b"
DAY = rf"(?P<day>\d{{1,2}}(?!\d|[:.,]\d)(?:st|nd|rd|th|er|o)?|(?:(?:twenty|thirty)[- ])?(?:{'|'.join(ORDINALS)}))\b"
YEAR = r"(?:\.?,?[\s-]+(?:de )?(?P<year>\d{4})\b)?"
DATES = [
    re.compile(rf"\b{DAY}\.?[\s-]*(?:of\s+|de\s+)?{MONTH}{YEAR}"),
    re.compile(rf"\b{MONTH}\.?\s+(?:the\s+)?{DAY}{YEAR}"),
    re.compile(r"\b(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)"),
    re.compile(r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?P<day>\d\d?)日"),
]
EITHER_ORDER = re.compile(r"(?<![\d/.-])(\d\d?)(?:/(\d\d?)(?:/(\d{4}|\d\d))?|\.(\d\d?)\.(\d{4}|\d\d)?)(?![\d/])")
CLOCK = re.compile(r"(?<![\d:])(\d\d?)(?:[:.h](\d\d))?\s?([ap])\.?m\b|(?<![\d:])(\d\d?)[:h](\d\d)(?!\d|\s?[ap]\.?m\b)")
SCALE = rf"(?:\s?(?P<scale>{'|'.join(sorted(SCALES, key=len, reverse=True))})(?![a-z]))?"
DIGITS = re.compile(r"(?P<digits>\d{1,3}(?:[,.']\d{3})+(?:[.,]\d{1,2})?(?!\d)|\d+(?:[.,]\d+)?)" + SCALE)
SPACED_DIGITS = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d\d)?(?!\d)")
NUMBER_WORD = rf"(?:{'|'.join(sorted(CARDINALS, key=len, reverse=True))}|hundred|thousand|million|grand)\b"
ONE_OF = r"(?:(?<!half )(?<!of )a (?=thousand|million))?"
NUMBER_WORDS = re.compile(rf"\b{ONE_OF}{NUMBER_WORD}(?:[\s-]+(?:and\s+)?{NUMBER_WORD})*")


def quantities(text: str) -> Iterator[Mention]:
    yield from _numbers(text)
    yield from _dates(text)
    for time in CLOCK.finditer(text):
        hour = int(time[4]) if time[4] else int(time[1]) % 12 + (12 if time[3] == "p" else 0)
        yield time.start(), time.end(), ("time", hour, int(time[2] or time[5] or 0))


def _numbers(text: str) -> Iterator[Mention]:
    for number in DIGITS.finditer(text):
        for value in _values(number["digits"]) if len(number[0]) <= LONGEST else ():
            yield number.start(), number.end(), value * SCALES.get(number["scale"], 1)
    for number in SPACED_DIGITS.finditer(text):
        yield number.start(), number.end(), Decimal(number[0].replace(" ", "").replace(",", "."))
    for number in NUMBER_WORDS.finditer(text):
        if len(number[0]) <= LONGEST and (spelt := _spelt(re.findall(r"\w+", number[0]))):
            yield number.start(), number.end(), Decimal(spelt)


def _values(digits: str) -> list[Decimal]:
    *groups, last = re.split(r"[,.']", digits)
    whole, fraction = Decimal("".join([*groups, last])), Decimal(f"{''.join(groups) or 0}.{last}")
    if not groups:
        return [whole]
    if len(last) != 3 or not int(groups[0][:4]) or len(groups[0]) > 3:
        return [fraction]
    # 172.000 is thousands in Germany and a fraction in Ohio.
    return [whole, fraction] if digits.count(".") == len(groups) == 1 and last != "000" else [whole]


def _spelt(words: list[str]) -> int:
    total = part = 0
    for word in words:
        if word in CARDINALS or word == "a":
            part += CARDINALS.get(word, 1)
        elif word == "hundred":
            part = (part or 1) * 100
        elif word in SCALES:
            total, part = total + part * SCALES[word], 0
    return total + part


def _dates(text: str) -> Iterator[Mention]:
    for pattern in DATES:
        for date in pattern.finditer(text):
            month = MONTHS.get(date["month"]) or int(date["month"])
            yield from _date(date, month, _day(date["day"]))
    for date in EITHER_ORDER.finditer(text):
        first, second, year = int(date[1]), int(date[2] or date[4]), date[3] or date[5]
        if date[2] or year or len(date[4]) == 2:
            yield from _date(date, second, first)
        if date[2]:
            yield from _date(date, first, second)


def _day(spelling: str) -> int:
    if spelling[0].isdigit():
        return int("".join(filter(str.isdigit, spelling)))
    return sum(ORDINALS.get(word) or CARDINALS[word] for word in re.findall(r"\w+", spelling))


def _date(found: re.Match[str], month: int, day: int) -> Iterator[Mention]:
    """The year is left out of the value, as people leave it out."""
    if 1 <= month <= 12 and 1 <= day <= 31:
        yield found.start(), found.start() + len(found[0].rstrip(".")), ("date", month, day)
