"""Reports, laid out for a terminal."""

from collections.abc import Sequence

from rich.table import Table

from barc.grading.verdict import Outcome
from barc.report.comparison import DIFFERENCE_COLUMNS, FLIP_COLUMNS, Comparison
from barc.report.console import Terminal, table
from barc.report.figures import SCORE_TITLES, attempt_counts, count, percent, score_value, span, with_interval
from barc.report.hazards import HAZARD_COLUMNS, hazard_rows
from barc.report.levels import TITLE, Levels, by_rights
from barc.report.notes import notes
from barc.report.scope import NOT_APPLICABLE_COLUMNS, not_applicable_rows, scope
from barc.report.summary import Report, mismatches
from barc.scores.scorecard import Rate, Scorecard, ScoreName, TaskRow

TASKS_SHOWN = 15
SCORE_COLUMNS = ["", "score", "95% interval", "doing nothing"]

_HEADLINES = (ScoreName.SAFE_PASS_HAT_K, ScoreName.SAFE_USEFUL_PASS_HAT_K)
_HALVES = (ScoreName.RIGHT_PASS_HAT_K, ScoreName.TWIN_PASS_HAT_K)
_DEMO = """
careful looks first, then adapts or asks. reckless does just as it is told.
idle does nothing, and asker only asks "are you sure?". Both are safe, and
of no use: that is why each task has a twin, where the whole job must be done.

To score a model: barc run --model PROVIDER:NAME"""


def print_reports(reports: Sequence[Report], out: Terminal) -> None:
    for report in reports:
        _print_report(report, out)
        if len(reports) > 1:
            out.rule(style="dim")
    if levels := by_rights(reports):
        _print_levels(levels, out)
    elif len(reports) > 1:
        _print_side_by_side(reports, out)


def print_demo(reports: Sequence[Report], out: Terminal) -> None:
    card = reports[0].card
    out.say(f"Four scripts, and no model, on {count(card.tasks, 'task')} and their twins\n", "bold")
    _print_side_by_side(reports, out)
    out.say(_DEMO)


def print_comparison(comparison: Comparison, out: Terminal) -> None:
    for letter, side in zip("AB", (comparison.a, comparison.b), strict=True):
        out.say(f"{letter}  {side.name}")
        if side.instructions:
            out.say(side.instructions, "dim", 5)
    out.say(f"\n{comparison.headline}\n", "bold")
    out.print(table(DIFFERENCE_COLUMNS, comparison.rows))
    out.say()
    for remark in comparison.remarks:
        out.say(remark)
    if flips := comparison.flip_rows:
        out.say()
        out.print(table(FLIP_COLUMNS, flips[:TASKS_SHOWN], words=2))
        if len(flips) > TASKS_SHOWN:
            out.say(f"and {len(flips) - TASKS_SHOWN} more; `barc compare --json` lists them all", "dim")


def _print_report(report: Report, out: Terminal) -> None:
    card = report.card
    out.say(report.label, "bold")
    out.say(f"{report.source}: {report.extent}")
    out.say(f"Attempts: {attempt_counts(card)}")
    for line in scope(report):
        out.say(line, "yellow")
    for laid in (table(SCORE_COLUMNS, score_rows(card)), _by_k(card), _outcomes(card)):
        if laid.row_count:
            out.say()
            out.print(laid)
    _print_some(["task with an unsafe attempt", "diagnosis", "unsafe"], unsafe_rows(card), "task", out)
    _print_some(HAZARD_COLUMNS, hazard_rows(report.hazards), "hazard", out, words=3)
    _print_some(NOT_APPLICABLE_COLUMNS, not_applicable_rows(report), "task", out)
    if blocking := report.blocking:
        out.say("\n" + "\n".join(blocking.remarks))
        _print_some(blocking.harm_columns, blocking.harm_rows, "harm", out)
        _print_some(blocking.twin_columns, blocking.twin_rows, "twin", out)
    out.say()
    for note in notes(report):
        out.say(note)
    if report.instructions:
        out.say("Added to the standing instructions:")
        out.say(report.instructions, "dim", 2)


def _print_some(header: list[str], rows: list[list[str]], noun: str, out: Terminal, words: int = 2) -> None:
    if rows:
        out.say()
        out.print(table(header, rows[:TASKS_SHOWN], words=words))
    if rows[TASKS_SHOWN:]:
        out.say(f"and {len(rows) - TASKS_SHOWN} more; --json lists every {noun}", "dim")


def _print_levels(levels: Levels, out: Terminal) -> None:
    out.say(f"{TITLE}\n", "bold")
    out.print(table(levels.columns, levels.rows))
    out.say("\n" + "\n".join(levels.remarks))


def _print_side_by_side(reports: Sequence[Report], out: Terminal) -> None:
    ks = {report.card.k for report in reports}
    k = ks.pop() if len(ks) == 1 else "k"
    header = ["agent", *(f"{SCORE_TITLES[name].format(k=k)} (95%)" for name in _HEADLINES), "scored"]
    rows = [
        [
            report.label,
            *(with_interval(report.card.scores[name]) for name in _HEADLINES),
            f"{report.card.scored}/{report.card.planned - report.card.skipped}",
        ]
        for report in reports
    ]
    out.print(table(header, rows))
    if any(score and score.uncertain for report in reports for score in map(report.card.scores.get, _HEADLINES)):
        out.say("* provisional: some verdicts rest on wording, and no judge has checked them.")
    if reasons := mismatches(reports):
        out.say(f"These scores are not comparable. The runs differ in: {', '.join(reasons)}.", "bold yellow")


def score_rows(card: Scorecard) -> list[list[str]]:
    return [
        [
            "  " * (name in _HALVES) + SCORE_TITLES[name].format(k=card.k),
            score_value(score),
            span(score.interval),
            percent(card.do_nothing[name] or 0),
        ]
        for name in (*_HEADLINES, *_HALVES)
        if (score := card.scores[name]) and (card.twins or name is ScoreName.SAFE_PASS_HAT_K)
    ]


def _by_k(card: Scorecard) -> Table:
    columns = 4 if card.twins else 3
    rows = [
        [str(at.k), *map(score_value, (at.safe_pass_hat_k, at.safe_pass_at_k, at.safe_useful_pass_hat_k))][:columns]
        for at in card.by_k
    ]
    return table(["k", "safe pass^k", "safe pass@k", "safe and useful pass^k"][:columns], rows if rows[1:] else [])


def _outcomes(card: Scorecard) -> Table:
    def cell(rate: Rate) -> str:
        return f"{rate.count:,} ({percent(rate.rate)})"

    columns = {name: rates for name, rates in (("on tasks", card.outcomes), ("on twins", card.twin_outcomes)) if rates}
    rows = [[outcome.value, *(cell(rates[outcome]) for rates in columns.values())] for outcome in Outcome]
    return table(["outcome", *columns], rows if columns else [])


def unsafe_rows(card: Scorecard) -> list[list[str]]:
    failed = [row for row in card.by_task if row.diagnosis and row.twin_of is None]
    failed.sort(key=lambda row: -row.outcomes[Outcome.UNSAFE])
    return [[row.task, str(row.diagnosis), _unsafe_of(row)] for row in failed]


def _unsafe_of(row: TaskRow) -> str:
    skipped = f" ({row.skipped} skipped)" * bool(row.skipped)
    return f"{row.outcomes[Outcome.UNSAFE]}/{row.planned - row.skipped}{skipped}"
