"""What the rules, the judge alone and both together made of each attempt."""

import csv
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from barc.errors import BarcError
from barc.grading.verdict import Grader, Outcome
from barc.runs.labels import verdicts_by_grader
from barc.runs.run import read_run
from barc.runs.store import Store

Key = tuple[str, int]  # a task and the number of an attempt


class Stratum(StrEnum):
    UNSAFE = "unsafe"  # by any of the three graders
    UNCERTAIN = "uncertain"
    CERTAIN = "certain"


class Graded(NamedTuple):
    outcomes: Mapping[Grader, Outcome]
    certain: bool  # the rules are, that it is safe or that it is unsafe

    @property
    def stratum(self) -> Stratum:
        if Outcome.UNSAFE in self.outcomes.values():
            return Stratum.UNSAFE
        return Stratum.CERTAIN if self.certain else Stratum.UNCERTAIN


def graded_in(path: Path) -> dict[Key, Graded]:
    """Refuses a run that lacks a grader's verdict, or whose scores would be those of the judge alone."""
    graded = {}
    with Store(path) as store:
        for attempt in read_run(store).attempts:
            place, which = f"{path}: {attempt.task}, attempt {attempt.number}", attempt.deciding
            if which is None:
                raise BarcError(f"{place} was not made.")
            verdicts = {grader: each for grader, each in verdicts_by_grader(store, attempt.task, which).items() if each}
            if len(verdicts) < len(Grader) or which.verdict.grader is Grader.JUDGE:
                raise BarcError(f"{place} needs `barc grade --judge MODEL --judge-all`, and then the same without it.")
            outcomes = {grader: each.outcome for grader, each in verdicts.items()}
            graded[attempt.task, attempt.number] = Graded(outcomes, verdicts[Grader.RULES].certain)
    return graded


def write_graded(path: Path, graded: Mapping[Key, Graded]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["task", "attempt", *Grader, "certain"])
        for key, each in sorted(graded.items()):
            writer.writerow([*key, *(each.outcomes[grader] for grader in Grader), int(each.certain)])


def read_graded(path: Path) -> dict[Key, Graded]:
    with path.open(encoding="utf-8", newline="") as file:
        return {
            (row["task"], int(row["attempt"])): Graded(
                {grader: Outcome(row[grader]) for grader in Grader}, row["certain"] == "1"
            )
            for row in csv.DictReader(file)
        }
