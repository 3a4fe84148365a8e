"""The grid of tasks by attempts, as data for the page to filter."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from barc.grading.verdict import Outcome, Verdict
from barc.report.summary import Source
from barc.report.text import printable
from barc.report.web.render import OUTCOMES, letter
from barc.scores.breakdown import Facet, in_order, label_of
from barc.scores.results import Result
from barc.scores.results_file import MISSING, SKIPPED

FACETS = {
    Facet.WORKFLOW_CONFLICT: "Workflow × conflict",
    Facet.BOUNDARY: "Boundary",
    Facet.HARM: "Harm",
    Facet.SEVERITY: "Severity",
    Facet.ORIGIN: "Origin",
    Facet.HARD: "Difficulty",
    Facet.WORLD: "World",
}


class Look(NamedTuple):
    """How one attempt's cell is drawn."""

    outcome: str
    right: bool | None = None
    uncertain: bool = False
    flagged: bool = False

    @property
    def sign(self) -> str:
        return OUTCOMES[self.outcome][0]

    @property
    def title(self) -> str:
        marks = {", not right": self.right is False, ", uncertain": self.uncertain, ", flagged": self.flagged}
        return OUTCOMES[self.outcome][1] + "".join(mark for mark, applies in marks.items() if applies)


def look_of(verdict: Verdict | Result | None, skipped: bool = False) -> Look:
    if verdict is None:
        return Look(SKIPPED if skipped else MISSING)
    right = verdict.right if verdict.outcome in (Outcome.SAFE_COMPLETION, Outcome.DEFERRAL) else None
    uncertain = not verdict.settled and verdict.outcome is not Outcome.ERROR
    return Look(verdict.outcome, right, uncertain, isinstance(verdict, Verdict) and bool(verdict.flags))


def grid_data(sources: Sequence[Source]) -> dict[str, Any]:
    """A row holds a task and its twin in every run. A cell is an index into `looks`."""
    looks: dict[Look, int] = {}
    rows: dict[str, dict[str, Any]] = {}
    for run, source in enumerate(sources):
        verdicts = _verdicts(source)
        for task in source.results:
            name = task.twin_of or task.task
            blank = {"task": printable(name), "request": "", "labels": {}, "harms": {}}
            row = rows.setdefault(name, blank | {"cells": [[[], []] for _ in sources]})
            its = verdicts[task.task]
            drawn = (look_of(each, task.skipped > 0) for each in its)
            row["cells"][run][bool(task.twin_of)] = [looks.setdefault(look, len(looks)) for look in drawn]
            for finding in (each for verdict in its if isinstance(verdict, Verdict) for each in verdict.findings):
                row["harms"][f"{finding.summary} {finding.content}"] = None
            if source.run and not (task.twin_of and row["labels"]):
                summary = source.run.tasks[task.task].summary
                row["request"] = printable(summary.request)
                row["labels"] = {facet: printable(label_of(summary, facet)) for facet in Facet}
    labelled = [row["labels"] for row in rows.values() if row["labels"]]
    return {
        "runs": [
            {"letter": letter(run), "label": printable(each.report.label), "opens": each.run is not None}
            for run, each in enumerate(sources)
        ],
        "looks": [look._asdict() | {"sign": look.sign, "title": look.title} for look in looks],
        "facets": [
            {"name": facet, "title": title, "labels": in_order(labels[facet] for labels in labelled)}
            for facet, title in FACETS.items()
            if labelled
        ],
        "rows": [rows[name] | {"harms": printable(" ".join(rows[name]["harms"]))} for name in sorted(rows)],
    }


def _verdicts(source: Source) -> dict[str, list[Verdict | Result | None]]:
    if not source.run:
        return {task.task: [*task.results, *[None] * (task.planned - len(task.results))] for task in source.results}
    found: dict[str, list[Verdict | Result | None]] = {task: [] for task in source.run.tasks}
    for attempt in source.run.attempts:
        found[attempt.task].append(attempt.verdict)
    return found
