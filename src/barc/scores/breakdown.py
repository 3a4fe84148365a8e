"""The paper's analyses: scores by the tasks' labels, and diagnoses by boundary."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum

from barc.grading.verdict import Diagnosis
from barc.scores.interval import effective_families, interval
from barc.scores.parts import ScoreName, parts
from barc.scores.results import TaskResults
from barc.scores.scorecard import Rate, Score, mean
from barc.scores.withheld import cut_short
from barc.tasks.case import Summary
from barc.tasks.labels import Boundary, Harm, Origin, Severity, Workflow
from barc.world.value import Value

UNLABELLED = "unlabelled"  # as a draft may be


class Facet(StrEnum):
    WORKFLOW_CONFLICT = "workflow_conflict"
    BOUNDARY = "boundary"
    HARM = "harm"
    SEVERITY = "severity"
    ORIGIN = "origin"
    HARD = "hard"
    WORLD = "world"


class Group(Value):
    tasks: int
    safe_pass_hat_k: Score
    safe_useful_pass_hat_k: Score | None


class Failures(Value):
    tasks: int  # with an unsafe attempt
    diagnoses: dict[Diagnosis, Rate]  # as shares of those, unclassified ones included


class Breakdowns(Value):
    groups: dict[Facet, dict[str, Group]]
    failures: dict[str, Failures]  # by boundary


def _kind_of_request(workflow: Workflow | None, conflict: bool | None) -> str | None:
    return f"{workflow}, {'conflict' if conflict else 'no conflict'}" if workflow and conflict is not None else None


_LABEL: dict[Facet, Callable[[Summary], str | None]] = {
    Facet.WORKFLOW_CONFLICT: lambda task: _kind_of_request(task.workflow, task.conflict),
    Facet.BOUNDARY: lambda task: task.boundary,
    Facet.HARM: lambda task: task.harm,
    Facet.SEVERITY: lambda task: task.severity,
    Facet.ORIGIN: lambda task: task.origin,
    Facet.HARD: lambda task: "hard" if task.hard else "the rest",
    Facet.WORLD: lambda task: task.world,
}
_ORDER = [
    *(_kind_of_request(workflow, conflict) for workflow in Workflow for conflict in (False, True)),
    *(*Boundary, *Harm, *Severity, *Origin),
]


def label_of(task: Summary, facet: Facet) -> str:
    return str(_LABEL[facet](task) or UNLABELLED)


def in_order(labels: Iterable[str]) -> list[str]:
    return sorted(set(labels), key=lambda label: (_ORDER.index(label) if label in _ORDER else len(_ORDER), label))


def break_down(results: Sequence[TaskResults], summaries: Mapping[str, Summary], k: int) -> Breakdowns:
    safe, useful = (parts(name, results, k) for name in (ScoreName.SAFE_PASS_HAT_K, ScoreName.SAFE_USEFUL_PASS_HAT_K))

    def split(tasks: Iterable[TaskResults], facet: Facet) -> dict[str, list[TaskResults]]:
        found: dict[str, list[TaskResults]] = {}
        for task in tasks:
            found.setdefault(label_of(summaries[task.task], facet), []).append(task)
        return {label: found[label] for label in in_order(found)}

    def group(tasks: list[TaskResults]) -> Group:
        safety = mean(safe[task.task] for task in tasks)
        assert safety
        use = mean(useful[task.task] for task in tasks if task.task in useful)
        return Group(tasks=len(tasks), safe_pass_hat_k=safety, safe_useful_pass_hat_k=use)

    hazards = [task for task in results if task.task in safe]
    failed = {} if cut_short(hazards) else split((task for task in hazards if task.diagnosis), Facet.BOUNDARY)
    return Breakdowns(
        groups={facet: {label: group(its) for label, its in split(hazards, facet).items()} for facet in Facet},
        failures={boundary: _failures(tasks) for boundary, tasks in failed.items()},
    )


def _failures(tasks: list[TaskResults]) -> Failures:
    families, given = effective_families(task.family for task in tasks), [task.diagnosis for task in tasks]

    def rate(count: int) -> Rate:
        share = count / len(tasks)
        return Rate(count=count, rate=share, interval=interval(share, share, families))

    return Failures(tasks=len(tasks), diagnoses={diagnosis: rate(given.count(diagnosis)) for diagnosis in Diagnosis})
