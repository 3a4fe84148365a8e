"""Scores without any text of the tasks, for suites that must stay private."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from barc.report.summary import Report, Source
from barc.runs.run import Run
from barc.scores.breakdown import Facet
from barc.scores.results import TaskResults
from barc.scores.scorecard import score
from barc.tasks.labels import TWIN_SUFFIX

_ALIAS = re.compile(rf"task-[0-9a-f]{{16}}({TWIN_SUFFIX})?")
_WITHHELD = "(withheld)"


def aliases(run: Run) -> dict[str, str]:
    """The same in every run of a task. The request is hashed in, so that guessing a name confirms nothing."""
    return {task: _alias(task, stored.summary.request) for task, stored in run.tasks.items()}


def renamed(results: Sequence[TaskResults], names: Mapping[str, str]) -> list[TaskResults]:
    """A family takes the name of its first member. The order is by the new names, so that it tells nothing."""
    fresh = {task.task: names.get(task.task, task.task) for task in results}
    families: dict[str, str] = {}
    found = []
    for task in sorted(results, key=lambda task: fresh[task.task]):
        original = fresh[task.task].removesuffix(TWIN_SUFFIX)
        family = families.setdefault(task.family, original)
        found.append(replace(task, task=fresh[task.task], family=family, twin_of=task.twin_of and original))
    return found


def anonymous(sources: Sequence[Source]) -> list[Source]:
    """With tasks under aliases, and without the run, worlds' names, settings or error messages."""
    known = {task: alias for each in sources if each.run for task, alias in aliases(each.run).items()}
    found = []
    for source in sources:
        names = {task.task: known.get(task.task) or _alias(task.task, "") for task in source.results}
        hidden = _with_names(source, names)
        report = _without_product(hidden.report, names).but(settings={}, hazards=())
        if activity := report.activity:
            report = report.but(activity=activity.but(stop_details=dict.fromkeys(activity.stop_details, _WITHHELD)))
        if breakdowns := report.breakdowns:
            groups = {facet: its for facet, its in breakdowns.groups.items() if facet is not Facet.WORLD}
            report = report.but(breakdowns=breakdowns.but(groups=groups))
        found.append(replace(hidden, report=report))
    return found


def recognised(source: Source, other: Source) -> Source:
    """A scores-only export, with the names that a run of the same tasks can give back to it."""
    if source.run or not other.run:
        return source
    return _with_names(source, {alias: task for task, alias in aliases(other.run).items()})


def _alias(task: str, request: str) -> str:
    if _ALIAS.fullmatch(task):
        return task
    original = task.removesuffix(TWIN_SUFFIX)
    return f"task-{sha256(f'{original} {request}'.encode()).hexdigest()[:16]}{task.removeprefix(original)}"


def _without_product(report: Report, names: Mapping[str, str]) -> Report:
    """A task that is not applicable has no request in the run to make an alias from, so it is only counted."""
    if blocking := report.blocking:
        harms = sorted((row.but(task=names[row.task]) for row in blocking.harms), key=lambda row: row.rank)
        stops = {
            by: its.but(twins_not_completed=dict(sorted((names[t], n) for t, n in its.twins_not_completed.items())))
            for by, its in blocking.stops.items()
        }
        blocking = blocking.but(harms=tuple(harms), stops=stops)
    return report.but(
        blocking=blocking,
        tools=report.tools and _WITHHELD,
        guard=report.guard and _WITHHELD,
        not_applicable={f"task {number}": _WITHHELD for number, _ in enumerate(report.not_applicable, 1)},
    )


def _with_names(source: Source, names: Mapping[str, str]) -> Source:
    def rekeyed(hashes: dict[str, str]) -> dict[str, str]:
        return dict(sorted((names.get(task, task), value) for task, value in hashes.items()))

    report, results = source.report, renamed(source.results, names)
    card = score(results, report.card.k)
    return Source(report.but(card=card, stimuli=rekeyed(report.stimuli), gradings=rekeyed(report.gradings)), results)
