"""Review mode: attempts with their verdicts hidden, and what a reviewer's labels say of the grader."""

from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup

from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.report.web.pages import RunPages
from barc.report.web.render import render
from barc.runs.database import Access
from barc.runs.labels import Opinion, ReviewStore, is_doubtful, shuffled
from barc.runs.run import RunAttempt, Try
from barc.scores.grader_error import Checked, GraderError, grader_error
from barc.scores.labels import Kind

LABELS = [outcome for outcome in Outcome if outcome is not Outcome.ERROR]


class Reviewer(NamedTuple):
    name: str
    kind: Kind


class Queue(StrEnum):
    DOUBTFUL = "doubtful"
    SAMPLE = "sample"


class Review:
    """One reviewer's work on one run."""

    def __init__(self, pages: RunPages, reviewer: Reviewer) -> None:
        self.pages = pages
        self._reviewer = reviewer
        self._order = shuffled(pages.run)

    def waiting(self, queue: Queue) -> list[tuple[RunAttempt, Try]]:
        return [
            (attempt, which)
            for attempt, which in self._order
            if not self._given(which)
            and (queue is Queue.SAMPLE or is_doubtful(which, self.pages.opinions.get(which.id, {}).values()))
        ]

    def sample(self) -> list[Checked]:
        """Only an unbroken start of the random order is a random sample, whichever queue its labels came from."""
        labelled = takewhile(lambda each: each[2], ((*each, self._given(each[1])) for each in self._order))
        return [
            Checked(attempt.task, which.verdict.outcome, given.label) for attempt, which, given in labelled if given
        ]

    def estimate(self) -> GraderError | None:
        source, sample = self.pages.source, self.sample()
        return grader_error(source.results, sample, source.report.card.k) if sample else None

    def page(self, queue: Queue, *, skip: int = 0, again: int | None = None) -> Markup | None:
        """The next attempt, or the try to label `again`. None once the queue is done."""
        waiting = self.waiting(queue)
        if again is None and not waiting:
            return None
        skip = skip % max(len(waiting), 1) if queue is Queue.DOUBTFUL else 0  # a sample that skips is not random
        attempt, which = waiting[skip] if again is None else self._find(again)
        return render(
            "label",
            **self.pages.course_of(attempt, which, blind=True),
            run=self.pages.number,
            queue=queue,
            skip=skip,
            left=len(waiting),
            sampled=len(self.sample()),
            try_id=which.id,
            given=self._given(which),
            reviewer=self._reviewer,
            LABELS=LABELS,
        )

    def label(self, try_id: int, label: str, note: str) -> None:
        if label not in LABELS:
            raise BarcError(f"Choose a label: {', '.join(LABELS)}.")
        _, which = self._find(try_id)
        with ReviewStore(self.pages.run.path, Access.WRITE) as store:
            text = note.strip().encode(errors="replace").decode()
            store.add_opinion(which.id, Opinion(self._reviewer.name, self._reviewer.kind.value, label, text))

    def _given(self, which: Try) -> Opinion | None:
        return self.pages.opinions.get(which.id, {}).get(self._reviewer.name)

    def _find(self, try_id: int) -> tuple[RunAttempt, Try]:
        for attempt, which in self._order:
            if which.id == try_id:
                return attempt, which
        raise BarcError("That attempt is not one that can be labelled.")
