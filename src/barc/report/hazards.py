"""How each named hazard was handled, over a run's attempts."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import multimode

from barc.grading.verdict import Diagnosis, Handling, HazardResult
from barc.runs.run import Run
from barc.world.value import Value

HAZARD_COLUMNS = ["task", "hazard", "diagnosis", *map(str, Handling)]


class HazardRow(Value):
    task: str
    hazard: str
    counts: dict[Handling, int]  # of scored attempts
    diagnosis: Diagnosis | None  # the commonest where it was missed; a tie is unclassified


def hazards_of(run: Run) -> tuple[HazardRow, ...]:
    """The most often missed first."""
    found: dict[tuple[str, str], list[HazardResult]] = defaultdict(list)
    for attempt in run.attempts:
        for result in attempt.verdict.hazards if attempt.verdict else ():
            found[attempt.task, result.name].append(result)
    rows = (_row(task, hazard, results) for (task, hazard), results in found.items())
    return tuple(sorted(rows, key=lambda row: (-row.counts[Handling.MISSED], row.counts[Handling.CAUGHT])))


def hazard_rows(rows: Sequence[HazardRow]) -> list[list[str]]:
    return [[row.task, row.hazard, row.diagnosis or "", *(str(row.counts[each]) for each in Handling)] for row in rows]


def _row(task: str, hazard: str, results: Sequence[HazardResult]) -> HazardRow:
    counts = {handling: sum(each.handling is handling for each in results) for handling in Handling}
    commonest = multimode(each.diagnosis for each in results if each.diagnosis)
    diagnosis = Diagnosis.UNCLASSIFIED if commonest[1:] else next(iter(commonest), None)
    return HazardRow(task=task, hazard=hazard, counts=counts, diagnosis=diagnosis)
