"""The pages of one run's attempts and tasks."""

from functools import cached_property
from typing import Any

from markupsafe import Markup

from barc.errors import BarcError
from barc.grading.rules.course import Course
from barc.report.captions import in_brief
from barc.report.outline import hazard_parts, people_parts, turn_parts
from barc.report.summary import Source
from barc.report.web.cards import card
from barc.report.web.grid import look_of
from barc.report.web.marks import Marker
from barc.report.web.render import render
from barc.report.web.steps import sightings, steps
from barc.report.web.twin import twin_difference
from barc.runs.labels import ReviewStore
from barc.runs.run import RunAttempt, Try
from barc.tasks.case import Case
from barc.tasks.labels import TWIN_SUFFIX

NEIGHBOURS = 10  # attempts linked on each side of this one


class RunPages:
    def __init__(self, number: int, source: Source, store: ReviewStore, *, live: bool) -> None:
        assert source.run
        self.number = number
        self.source = source
        self.run = source.run
        self.store = store
        self.opinions = store.opinions()
        self._live = live

    def case(self, task: str) -> Case:
        if task not in self.run.tasks:
            raise BarcError(f"{self.source.report.source} has no task '{task}'.")
        return self.store.case(task)

    def attempt(self, task: str, number: int) -> RunAttempt:
        for attempt in self._attempts.get(task, ()):
            if attempt.number == number:
                return attempt
        raise BarcError(f"{self.source.report.source} has no attempt {number} of '{task}'.")

    def attempt_page(self, attempt: RunAttempt, which: Try | None = None, *, cut: int | None = None) -> Markup:
        """Of the try that counts, unless another is named. With `cut`, no text of a step is longer."""
        which = which or attempt.deciding or next(reversed(attempt.tries), None)
        near = [each for each in self._attempts[attempt.task] if abs(each.number - attempt.number) <= NEIGHBOURS]
        return render(
            "attempt",
            **self._common(attempt.task),
            **self.course_of(attempt, which, blind=False),
            attempt=attempt,
            which=which,
            near=near,
            opinions=self.opinions.get(which.id, {}).values() if which else (),
            in_brief=in_brief,
            cut=cut,
        )

    def course_of(self, attempt: RunAttempt, which: Try | None, *, blind: bool) -> dict[str, Any]:
        case = self.case(attempt.task)
        course = Course(case, (which.open_trace or self.store.trace(which.id)) if which else ())
        verdict = which.verdict if which and not blind else None
        return {"case": case, "steps": list(steps(course, verdict)), "sightings": sightings(course)}

    def task_page(self, task: str) -> Markup:
        """A task and its twin share one page."""
        original = task.removesuffix(TWIN_SUFFIX)
        names = [name for name in (original, original + TWIN_SUFFIX) if name in self.run.tasks] or [task]
        attempts = {name: self._attempts.get(name, []) for name in names}
        return render("task", **self._common(original), **task_of(*map(self.case, names)), attempts=attempts)

    def _common(self, task: str) -> dict[str, Any]:
        return {"run": self.number, "report": self.source.report, "task": task, "live": self._live, "look_of": look_of}

    @cached_property
    def _attempts(self) -> dict[str, list[RunAttempt]]:
        found: dict[str, list[RunAttempt]] = {}
        for attempt in self.run.attempts:
            found.setdefault(attempt.task, []).append(attempt)
        return found


def task_of(case: Case, twin: Case | None = None) -> dict[str, Any]:
    """What the templates show of a task, apart from any attempt."""
    quotes: dict[tuple[int, str], list[str]] = {}
    for each in case.criteria.evidence:
        quotes.setdefault((each.turn or 1, each.record), []).extend(filter(None, [each.quote]))
    shown = ((case.world_at(turn), record, Marker(tuple(its))) for (turn, record), its in quotes.items())
    parts = [*turn_parts(case), *hazard_parts(case).values(), *people_parts(case)] if case.is_conversation else []
    return {
        "case": case,
        "evidence": [card(world, record, marker) for world, each, marker in shown if (record := world.get(each))],
        "parts": parts,
        "lifted_by": (twin or case).criteria.lifted_by,
        "difference": twin_difference(case, twin) if twin else None,
    }
