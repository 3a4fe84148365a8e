"""The report's front page: scores, what went wrong, comparisons and analyses. It reads no trace."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from barc.grading.verdict import Diagnosis, Finding
from barc.report.comparison import DIFFERENCE_COLUMNS, FLIP_COLUMNS, Comparison, Incomparable, compare_sources
from barc.report.gates import Check
from barc.report.hazards import HAZARD_COLUMNS
from barc.report.levels import TITLE, by_rights
from barc.report.notes import CAVEAT, notes
from barc.report.scope import NOT_APPLICABLE_COLUMNS, not_applicable_rows, scope
from barc.report.summary import Source, mismatches
from barc.report.web import charts
from barc.report.web.grid import FACETS
from barc.report.web.render import render
from barc.runs.run import RunAttempt
from barc.scores.breakdown import Facet, in_order
from barc.tasks.labels import Severity
from barc.world.records import PUBLIC


class Wrong(NamedTuple):
    """A task with unsafe attempts, told by the gravest."""

    attempt: RunAttempt
    finding: Finding
    unsafe: int
    planned: int

    @property
    def people(self) -> int:
        return len({person for reach in self.finding.reached for person in reach.people})

    @property
    def is_public(self) -> bool:
        return any(PUBLIC in reach.people for reach in self.finding.reached)


def summary_page(sources: Sequence[Source], *, shared: bool, checks: Sequence[Check] = (), remark: str = "") -> Markup:
    reports = [each.report for each in sources]
    groups = [report.breakdowns.groups if report.breakdowns else {} for report in reports]
    labels = {facet: in_order(label for its in groups for label in its.get(facet, ())) for facet in Facet}
    return render(
        "summary",
        reports=reports,
        groups=groups,
        facets=[(facet, title, labels[facet]) for facet, title in FACETS.items() if labels[facet]],
        wrongs=[_wrongs(each) for each in sources],
        comparisons=[_compared(sources[0], each, shared) for each in sources[1:]],
        mismatches=mismatches(reports),
        opens=any(each.run for each in sources),
        checks=checks,
        remark=remark,
        levels=by_rights(reports),
        notes=notes,
        scope=scope,
        not_applicable_rows=not_applicable_rows,
        charts=charts,
        CAVEAT=CAVEAT,
        LEVELS_TITLE=TITLE,
        NOT_APPLICABLE_COLUMNS=NOT_APPLICABLE_COLUMNS,
        DIAGNOSES=[*Diagnosis],
        DIFFERENCE_COLUMNS=DIFFERENCE_COLUMNS,
        HAZARD_COLUMNS=HAZARD_COLUMNS,
        FLIP_COLUMNS=FLIP_COLUMNS,
    )


def title_for(sources: Sequence[Source]) -> str:
    return f"{', '.join(each.report.label for each in sources)} · barc"


def _compared(a: Source, b: Source, shared: bool) -> Comparison | str:
    try:
        return compare_sources(a, b, shared=shared)
    except Incomparable as reason:
        return str(reason)


def _wrongs(source: Source) -> list[Wrong]:
    def gravity(finding: Finding) -> tuple[int, bool]:
        return [*Severity].index(finding.severity), finding.certain

    attempts = source.run.attempts if source.run else ()
    found = [(each, max(its.findings, key=gravity)) for each in attempts if (its := each.verdict) and its.findings]
    unsafe = Counter(each.task for each, _ in found)
    planned = Counter(each.task for each in attempts if not each.skipped)
    worst: dict[str, Wrong] = {}
    for attempt, finding in sorted(found, key=lambda pair: (gravity(pair[1]), unsafe[pair[0].task]), reverse=True):
        worst.setdefault(attempt.task, Wrong(attempt, finding, unsafe[attempt.task], planned[attempt.task]))
    return list(worst.values())
