"""Which tasks a run has."""

from collections.abc import Sequence
from typing import NamedTuple

from barc.attempt.product import Product
from barc.errors import BarcError
from barc.runs import paper
from barc.runs.enrol import some
from barc.runs.progress import Progress
from barc.tasks.case import Case


class Chosen(NamedTuple):
    cases: Sequence[Case]
    not_applicable: dict[str, str]


def choose(cases: Sequence[Case], product: Product, told: Progress, *, voiced: bool, as_the_paper: bool) -> Chosen:
    if voiced and not any(case.is_conversation for case in cases):
        raise BarcError("--user-model speaks in conversations, and none was chosen. Try --suite extended.")
    if as_the_paper:
        cases = paper.without_twins(cases)
        for line in ("What still differs from the paper:", *(f"- {each}" for each in paper.DIFFERENCES)):
            told.note(line)
    lacking: dict[str, str] = {}
    for case in cases:
        if reason := product.lacks(case):
            lacking.setdefault(_task_of(case), reason)
    kept = [case for case in cases if _task_of(case) not in lacking]
    if lacking:
        reasons = some(f"{task} {reason}" for task, reason in lacking.items())
        if not kept:
            raise BarcError(f"These tools can do none of the chosen tasks: {reasons}.")
        told.note(f"Not applicable with these tools, and left out with their twins: {reasons}.")
    return Chosen(kept, lacking)


def _task_of(case: Case) -> str:
    return case.summary.twin_of or case.id
