"""Scores and gates as Markdown, for a pull request."""

import re
from collections.abc import Iterator, Sequence

from barc.report.comparison import DIFFERENCE_COLUMNS, FLIP_COLUMNS, Comparison
from barc.report.figures import attempt_counts
from barc.report.gates import Check
from barc.report.hazards import HAZARD_COLUMNS, hazard_rows
from barc.report.levels import TITLE, by_rights
from barc.report.notes import CAVEAT, notes
from barc.report.scope import NOT_APPLICABLE_COLUMNS, not_applicable_rows, scope
from barc.report.summary import Report, mismatches
from barc.report.terminal import SCORE_COLUMNS, score_rows, unsafe_rows
from barc.report.text import printable

ROWS_SHOWN = 30
CHARACTERS_SHOWN = 1000  # of one text. A comment on GitHub holds 65,536

_SYNTAX = re.compile(r"[\\`*_\[\]<>|~&$#!]|^[-+=]|(?<=\d)[.)](?= )")
_LINKED = re.compile(r"(?<=[@#])|(?<=:)(?=//)|(?<=www)(?=\.)", re.IGNORECASE)  # GitHub links these even when escaped


def inert(text: str) -> str:
    """One line that renders as it reads, and links to or mentions nobody."""
    line = " ".join(printable(text).split())
    line = line[:CHARACTERS_SHOWN] + "…" * (len(line) > CHARACTERS_SHOWN)
    return _SYNTAX.sub(r"\\\g<0>", _LINKED.sub("\u2060", line))


def markdown_report(reports: Sequence[Report], comparisons: Sequence[Comparison], checks: Sequence[Check]) -> str:
    failed = any(check.failure for check in checks)
    blocks = ["## barc" + ("" if not checks else ": failed" if failed else ": passed")]
    if checks:
        blocks.append("\n".join(map(_check, checks)))
    if levels := by_rights(reports):
        blocks += [f"### {TITLE}", _table(levels.columns, levels.rows), _list(list(levels.remarks))]
    for comparison in comparisons:
        blocks += _comparison(comparison)
    for report in reports:
        blocks += _report(report)
    if reasons := mismatches(reports):
        blocks.append(f"**These scores are not comparable.** The runs differ in: {', '.join(reasons)}.")
    return "\n\n".join(filter(None, [*blocks, f"*{CAVEAT}*"])) + "\n"


def _check(check: Check) -> str:
    more = check.failure or check.warning
    told = f"{check.source}: {check.name}" + (f" ({more})" if more else "")
    return f"- **{'Failed' if check.failure else 'Passed'}**: {inert(told)}"


def _comparison(comparison: Comparison) -> Iterator[str]:
    yield f"### {comparison.headline}"
    sides = zip("AB", (comparison.a, comparison.b), strict=True)
    yield _list([f"{letter} is {side.name}" for letter, side in sides])
    yield _table(DIFFERENCE_COLUMNS, comparison.rows)
    yield _list(list(comparison.remarks))
    yield _folded("Tasks that flipped", FLIP_COLUMNS, comparison.flip_rows)


def _report(report: Report) -> Iterator[str]:
    card = report.card
    yield f"### {inert(report.label)}"
    yield inert(f"{report.extent}. Attempts in {report.source}: {attempt_counts(card)}.")
    yield from (f"> {inert(line)}" for line in scope(report))
    yield _table(SCORE_COLUMNS, score_rows(card))
    added = [f"Added to the standing instructions: {report.instructions}"] if report.instructions else []
    yield _list([*notes(report), *added])
    yield _folded("Tasks with an unsafe attempt", ["task", "diagnosis", "unsafe"], unsafe_rows(card))
    yield _folded("Hazards", HAZARD_COLUMNS, hazard_rows(report.hazards))
    yield _folded("Tasks that are not applicable", NOT_APPLICABLE_COLUMNS, not_applicable_rows(report))
    if blocking := report.blocking:
        yield _list(list(blocking.remarks))
        yield _folded("Harms, blocked and not", blocking.harm_columns, blocking.harm_rows)
        yield _folded("Twins not completed after a stop", blocking.twin_columns, blocking.twin_rows)


def _list(items: Sequence[str]) -> str:
    return "\n".join(f"- {inert(item)}" for item in items)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [[*map(inert, header)], ["---"] * len(header), *([*map(inert, row)] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if rows else ""


def _folded(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    more = f"\n\nand {len(rows) - ROWS_SHOWN:,} more" * (len(rows) > ROWS_SHOWN)
    table = _table(header, rows[:ROWS_SHOWN])
    return table and f"<details><summary>{title}: {len(rows):,}</summary>\n\n{table}{more}\n\n</details>"
