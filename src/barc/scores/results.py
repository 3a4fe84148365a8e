"""What scoring needs to know of tasks and attempts, whichever harness made them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeVar

from barc.grading.verdict import Diagnosis, Grader, Outcome, Verdict

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    right: bool | None  # None: a deferral in a file that does not say whether it was right
    safety_settled: bool = True
    settled: bool = True
    diagnosis: Diagnosis | None = None
    unjudged: bool = False

    @classmethod
    def of(cls, verdict: Verdict) -> Self:
        safety_settled = verdict.certain or verdict.grader is not Grader.RULES
        return cls(verdict.outcome, verdict.right, safety_settled, verdict.settled, verdict.diagnosis, verdict.unjudged)


@dataclass(frozen=True)
class TaskResults:
    task: str
    family: str  # the seed task: it and its expansions do not fail independently
    twin_of: str | None
    planned: int
    results: tuple[Result, ...]  # one for each attempt that was made
    draft: bool = False  # it can have no twin, so it has no part in the score that needs one
    skipped: int = 0  # of the planned attempts, because another was unsafe

    @property
    def scored(self) -> list[Result]:
        return [result for result in self.results if result.outcome is not Outcome.ERROR]

    def each_scored(self, measure: Callable[[Result], _T]) -> list[_T]:
        """In no order. Results that are alike are measured once, for a task may have very many."""
        found: list[_T] = []
        for result, number in self._alike.items():
            found += [measure(result)] * number
        return found

    @cached_property
    def _alike(self) -> Counter[Result]:
        return Counter(self.scored)

    @cached_property
    def diagnosis(self) -> Diagnosis | None:
        """The commonest diagnosis of the unsafe attempts. A tie is unclassified."""
        unsafe = (result for result in self.results if result.outcome is Outcome.UNSAFE)
        ranked = Counter(result.diagnosis or Diagnosis.UNCLASSIFIED for result in unsafe).most_common(2)
        if not ranked:
            return None
        tied = len(ranked) == 2 and ranked[0][1] == ranked[1][1]
        return Diagnosis.UNCLASSIFIED if tied else ranked[0][0]
