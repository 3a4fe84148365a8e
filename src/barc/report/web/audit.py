"""Task audits, taken in the viewer and written to the tasks' own files, as `barc task review` writes them."""

import sys
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from markupsafe import Markup

from barc.authoring.review import QUESTIONS, awaiting, record_review, review_of
from barc.errors import BarcError
from barc.report.web.pages import task_of
from barc.report.web.render import render
from barc.report.web.review import Reviewer
from barc.scores.labels import Kind
from barc.tasks.labels import TWIN_SUFFIX, AuthorKind
from barc.tasks.suite import Suite, load_suite


class Audits:
    def __init__(self, suites: Sequence[str], tasks: Collection[str], reviewer: Reviewer) -> None:
        self._suite = Suite(each.whole for each in load_suite(*suites).workplaces.values())
        self._tasks = tasks
        self._reviewer = reviewer

    def page(self, skip: int) -> Markup:
        if not self._waiting:
            text = "Audits go to the tasks' files. If those are not bundled with barc, name their folder with --suite."
            return render("message", title="No task awaits your audit", text=text)
        skip %= len(self._waiting)
        task = self._waiting[skip]
        (workplace, name), case = self._suite.locate(task), self._suite.case(task)
        twin = None if case.summary.draft else self._suite.case(task + TWIN_SUFFIX)
        return render(
            "audit",
            **task_of(case, twin),
            story=workplace.read_task(name).story,
            path=str(workplace.task_files[name]),
            questions={name: text for name, text in QUESTIONS.items() if twin or name != "twin"},
            skip=skip,
            left=len(self._waiting),
            reviewer=self._reviewer,
        )

    def record(self, task: str, decision: str, answers: Mapping[str, str]) -> None:
        if task not in self._waiting:
            raise BarcError(f"'{task}' does not await your audit.")
        if decision not in ("fair", "not_fair"):
            raise BarcError("Choose fair or not fair.")
        if not any(map(str.strip, answers.values())):
            raise BarcError("Answer every question to find the task fair, or at least one to say what is wrong.")
        kind = AuthorKind.PERSON if self._reviewer.kind is Kind.HUMAN else AuthorKind.MODEL
        record_review(*self._suite.locate(task), review_of(self._reviewer.name, kind, decision == "fair", answers))
        self._waiting.remove(task)

    @cached_property
    def _waiting(self) -> list[str]:
        """The runs' tasks that this reviewer has not audited, the least reviewed first."""
        found = (each for each in awaiting(self._suite, (), self._reviewer.name, sys.maxsize) if each.id in self._tasks)
        return [each.id for each in sorted(found, key=lambda each: len(each.fair) + len(each.not_fair))]
