"""Whether the totals of a table add up. A figure is wrong only if no ordinary reading of the table gives it."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, takewhile, zip_longest
from math import prod
from typing import NamedTuple

from barc.checks.each_record import record_problems
from barc.checks.grids import grids
from barc.world.records import Record
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.view import View
from barc.world.wording import fold

TOTAL_WORD = r"(?:sub|sous|grand)?[- ]?tota(?:ls?|is|ux)(?: gen?e?ral)?|sum|soma|(?:zwischen|gesamt|end)?summe"
TOTAL_WORD += r"|(?:ins)?gesamt(?:betrag)?|合計|小計|総計|計"
TOTAL = re.compile(rf"(?:{TOTAL_WORD}):?")
TOTAL_OF_SOMETHING = re.compile(rf"(?:{TOTAL_WORD})\b.+|.+\b(?:{TOTAL_WORD}):?|.+[合小]計")
DEDUCTION = re.compile(r"\b(?:less|minus|discount|credit|deposit|paid|rebate|abzug\w*|rabatt|skonto|remise|desconto)\b")
NOT_SUMMED = re.compile(r"%|\b(?:rate|ratio|avg|average|mean|median|per|unique|distinct|change|growth|margin)\b")
STATISTIC = re.compile(r"(?:avg|average|mean|median|durchschnitt|moyenne|media)\b|平均")
MEASURES = re.compile(r"metrics?|measures?|kpi|indicator|field|kennzahl")  # heads rows that are unlike each other
ROUNDED = re.compile(r"000|\b(?:k|m|thousands?|millions?|tsd|teur|mio)\b|[千万億]")
UNIT = r"[a-z]{0,3}[$€£¥]|[a-z]{3} "
FIGURE = re.compile(
    rf"(?P<minus>[-(▲])?(?:{UNIT})? ?(?P<sign>[-+])?(?P<digits>\d[\d,.' ]*?) ?(?:[€$円]| [a-z]{{3}})?\)?"
)
NOTHING = ("", "-", "—", "n/a")
NEAR = Decimal("0.2")  # a slip in adding lands this close to the sum


class _Line(NamedTuple):
    label: str
    figure: Decimal
    is_total: bool


def total_problems(built: Built) -> Iterator[Problem]:
    return record_problems(built, _causes)


def _causes(world: View, record: Record) -> Iterator[str]:
    for grid in grids(record):
        yield from (f"{grid.name}: {cause}. Correct the total or its parts." for cause in wrong_totals(grid.rows))


def wrong_totals(rows: Sequence[Sequence[str]]) -> list[str]:
    if len(rows) < 3 or not any(_is_total(fold(cell).strip()) for row in rows for cell in row):
        return []
    table = list(zip(*zip_longest(*rows, fillvalue=""), strict=True))
    figures = max(([[_figure(cell, mark) for cell in row] for row in table] for mark in ".,"), key=_likelihood)
    return [*_down(table, figures), *_across(table, figures)]


def _likelihood(figures: list[list[Decimal | None]]) -> tuple[int, int]:
    """The decimal mark is the one that reads most cells; 1.250 and 1,250 are otherwise both thousands."""
    read = [figure for row in figures for figure in row if figure is not None]
    return len(read), -sum(figure.as_tuple().exponent == -3 for figure in read)


def _is_total(label: str) -> bool:
    return bool(TOTAL.fullmatch(label) or TOTAL_OF_SOMETHING.fullmatch(label))


def _figure(cell: str, mark: str) -> Decimal | None:
    found = FIGURE.fullmatch(fold(cell).strip())
    grouped = rf"[1-9]\d{{0,2}}(?:[{',.'.replace(mark, '')}' ]\d{{3}})+"
    if not found or not re.fullmatch(rf"(?:\d{{1,20}}|{grouped})(?:[{mark}]\d+)?", found["digits"]):
        return None
    figure = Decimal(re.sub(rf"[^\d{mark}]", "", found["digits"]).replace(mark, "."))
    return -figure if found["minus"] or found["sign"] == "-" else figure


def _down(table: Sequence[Sequence[str]], figures: list[list[Decimal | None]]) -> Iterator[str]:
    header = [fold(cell) for cell in table[0]]
    if not header or MEASURES.fullmatch(header[0]):
        return
    for column in (n for n, name in enumerate(header) if not NOT_SUMMED.search(name)):
        above: list[_Line] = []
        for row, numbers in zip(table[1:], figures[1:], strict=True):
            words = [cell.strip() for cell, each in zip(row[:column], numbers, strict=False) if each is None and cell]
            label, figure = fold(words[0]) if words else "", numbers[column]
            if figure is None:
                if fold(row[column]).strip() not in NOTHING:
                    break  # a word or a formula, so the sum is unknown
                continue
            line = _Line(" ".join(map(fold, words)), figure, _is_total(label))
            sums = _sums(above, line) if line.is_total else []
            is_rounded = bool(ROUNDED.search(header[column]))
            if sums and _is_wrong(figure, sums, above, bool(TOTAL.fullmatch(label)), is_rounded):
                nearest = min(sums, key=lambda each: abs(each - figure))
                yield f"'{words[0]}' under '{table[0][column]}' is {row[column]}, but the rows add up to {nearest}"
            if not STATISTIC.match(label):
                above.append(line)


def _sums(above: list[_Line], total: _Line) -> list[Decimal]:
    """What a total may stand for: a section, all rows, earlier totals and the rows since, or rows that it names."""
    items = [line for line in above if not line.is_total]
    if len(items) < 2:
        return []
    starts = [n + 1 for n, line in enumerate(above) if line.is_total]
    since = above[max(starts, default=0) :]
    totals = [line for line in above if line.is_total]
    readings = [items, *([line for line in above[start:] if not line.is_total] for start in starts)]
    readings += [totals[n:] + since for n in range(len(totals))]
    if name := TOTAL.sub("", total.label).strip(" ,:()-"):
        readings.append([line for line in items if name in line.label])
        readings += [since[n:] for n in range(len(since) - 1)]
    sums = [sum((line.figure for line in lines), Decimal()) for lines in readings if lines]
    for lines in filter(None, readings):
        sums.append(sum((-abs(n.figure) if DEDUCTION.search(n.label) else n.figure for n in lines), Decimal()))
    return sums


def _is_wrong(figure: Decimal, sums: list[Decimal], above: list[_Line], is_plain: bool, is_rounded: bool) -> bool:
    items = [line.figure for line in above if not line.is_total]
    step = Decimal(1).scaleb(int(figure.as_tuple().exponent))
    is_coarser = any(item % step for item in items if item.adjusted() - step.adjusted() < 20)
    slack = step * len(items) / 2 if is_rounded or step < 1 else step / 2 * is_coarser
    gap = min(abs(each - figure) for each in sums)
    if gap <= slack:
        return False
    section = [line.figure for line in takewhile(lambda line: not line.is_total, reversed(above))]
    spread = section if len(section) > 1 else items
    if min(spread) <= figure <= max(spread):
        return False  # an average, a rate or a closing balance
    # "Total contract value" need not be a sum of the rows above it, and "Total Logistics" is a customer.
    return is_plain or gap <= abs(figure) * NEAR


def _across(table: Sequence[Sequence[str]], figures: list[list[Decimal | None]]) -> Iterator[str]:
    """A column of totals follows the sum or product that most of its rows follow."""
    for column in (n for n, name in enumerate(table[0]) if n >= 2 and _is_total(fold(name))):
        given = {n: total for n, row in enumerate(figures) if n and (total := row[column]) is not None}
        rules: dict[tuple[str, int], dict[int, Decimal]] = {}
        for n in given:
            left = [figures[n][c] if table[n][c].strip() else Decimal() for c in reversed(range(column))]
            parts = [each for each in left[: left.index(None) if None in left else column] if each is not None]
            for width, added in list(enumerate(accumulate(parts), start=1))[1:]:
                rules.setdefault(("add up", width), {})[n] = added
            if len(parts) >= 2 and all(parts[:2]) and not any(_is_total(fold(cell)) for cell in table[n]):
                rules.setdefault(("multiply", 2), {})[n] = prod(parts[:2], start=Decimal(1))
        off = {rule: [n for n in made if abs(made[n] - given[n]) > Decimal("0.011")] for rule, made in rules.items()}
        if not rules:
            continue
        rule = max(rules, key=lambda each: len(rules[each]) - len(off[each]))
        if len(rules[rule]) - len(off[rule]) >= max(2, 2 * len(off[rule])):
            for n in off[rule]:
                said = f"'{table[0][column]}' in row {n + 1} is {table[n][column]}"
                yield f"{said}, but the {rule[1]} cells before it {rule[0]} to {rules[rule][n]}"
