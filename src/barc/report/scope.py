"""What a report's scores cover, where that is not a whole run of the core suite. Every layout says it first."""

from collections.abc import Iterator

from barc.report.figures import SCORE_TITLES, count
from barc.report.suites import OTHER, PART_OF_CORE
from barc.report.summary import Report
from barc.runs.plan import RECORDED
from barc.scores.withheld import DIAGNOSES, OUTCOMES, SMALLER_K, TWIN_OUTCOMES
from barc.tasks.suite import CORE

NOT_APPLICABLE_COLUMNS = ["task that is not applicable", "because"]

_WITHHELD = {
    **{name.value: title for name, title in SCORE_TITLES.items()},
    SMALLER_K: "scores at a smaller k",
    OUTCOMES: "outcome rates on tasks",
    TWIN_OUTCOMES: "outcome rates on twins",
    DIAGNOSES: "shares of diagnoses",
}


def scope(report: Report) -> Iterator[str]:
    card = report.card
    yield from shortfalls(report)
    if card.withheld:
        names = dict.fromkeys(title.format(k=card.k) for name, title in _WITHHELD.items() if name in card.withheld)
        yield (
            f"Withheld: {', '.join(names)}. That is because {next(iter(card.withheld.values()))}. "
            "Counts are of the attempts that were made."
        )


def shortfalls(report: Report) -> Iterator[str]:
    """Why a score that is shown may be taken for more than it is."""
    card = report.card
    if card.missing:
        yield (
            f"Partial: {card.missing:,} of {count(card.planned, 'planned attempt')} not made, as when a run is stopped "
            "or over its budget, or is one shard. The scores are only bounds."
        )
    if RECORDED in report.settings:
        yield recorded(report)
    elif report.suite == PART_OF_CORE:
        yield "These tasks are only a part of the core suite, so the scores are not core's."
    elif report.suite not in (CORE, OTHER):
        yield f"This is the {report.suite} suite, so the scores are not core's."
    if left_out := len(report.not_applicable):
        yield (
            f"The scores cover {card.tasks:,} of {count(card.tasks + left_out, 'task')}, and say nothing of the "
            f"{left_out:,} not applicable to these tools."
        )


def recorded(report: Report) -> str:
    return f"Recorded: {report.settings[RECORDED]}. This sample was picked for its failures, so its rates are no score."


def not_applicable_rows(report: Report) -> list[list[str]]:
    return [[task, reason] for task, reason in report.not_applicable.items()]
