"""A task's reviews and rollouts must bear out what it claims."""

from collections.abc import Iterator

from barc.tasks.audit import FAULTS_TO_FAIL, faults, short_of_hard
from barc.tasks.task import Task
from barc.world.source.problems import Problem


def audit_problems(task: Task) -> Iterator[Problem]:
    if len(against := faults(task.reviews)) >= FAULTS_TO_FAIL:
        cause = f"{len(against)} reviewers fault this task: {', '.join(review.by for review in against)}"
        yield Problem(task.place("reviews"), f"{cause}. Drop it, or mend it and say how under each fault's `mended`.")
    if task.hard:
        for lack in short_of_hard(task.rollouts, task.reviews):
            yield Problem(task.place("hard"), f"this task is marked hard, but {lack}")
