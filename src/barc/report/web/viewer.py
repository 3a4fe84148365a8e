"""What the viewer shows at each link, for runs that may still be going on."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from markupsafe import Markup

from barc.errors import BarcError
from barc.report.summary import load_source
from barc.report.web.audit import Audits
from barc.report.web.browse import world_page
from barc.report.web.grid import grid_data
from barc.report.web.pages import RunPages
from barc.report.web.render import document, render
from barc.report.web.review import Queue, Review, Reviewer
from barc.report.web.summary import summary_page, title_for
from barc.runs.database import is_sqlite
from barc.runs.labels import ReviewStore

Fields = Mapping[str, str]


class Snapshot:
    """The runs as they stood at one moment."""

    def __init__(self, paths: Sequence[Path], reviewer: Reviewer, k: int | None, shared: bool) -> None:
        self._shared = shared
        with ExitStack() as stack:
            self._stores = {
                n: stack.enter_context(ReviewStore(path)) for n, path in enumerate(paths) if is_sqlite(path)
            }
            self.progress = self.progress_now()  # taken first, so that what is added while reading is not missed
            self.sources = [load_source(path, k) for path in paths]
            self.reviews = {
                number: Review(RunPages(number, self.sources[number], store, live=True), reviewer)
                for number, store in self._stores.items()
            }
            self.close = stack.pop_all().close

    def progress_now(self) -> int:
        return sum(store.progress() for store in self._stores.values())

    @cached_property
    def summary(self) -> Markup:
        return summary_page(self.sources, shared=self._shared)

    @cached_property
    def grid(self) -> dict[str, Any]:
        return grid_data(self.sources)


class Viewer:
    def __init__(
        self,
        paths: Sequence[Path],
        reviewer: Reviewer,
        *,
        k: int | None = None,
        shared: bool = False,
        suites: Sequence[str] = (),
    ) -> None:
        self._reviewer = reviewer
        self._read = partial(Snapshot, paths, reviewer, k, shared)
        self._now = self._read()
        for review in self._now.reviews.values():
            review.pages.store.check_labeller(reviewer.name, reviewer.kind)
        tasks = {task.task for source in self._now.sources for task in source.results}
        self._audits = Audits(suites, tasks, reviewer)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._now.close()

    def progress(self) -> int:
        return self._now.progress_now()

    def document(self) -> str:
        return document(title=title_for(self._now.sources), summary=Markup(), data=None)

    def grid(self) -> dict[str, Any]:
        return self._fresh().grid

    def page(self, view: str, where: Fields) -> Markup:
        match view:
            case "report":
                return self._fresh().summary
            case "attempt":
                pages = self._review(where).pages
                attempt = pages.attempt(where.get("task", ""), _number(where, "n"))
                which = next((each for each in attempt.tries if each.number == _number(where, "try")), None)
                return pages.attempt_page(attempt, which)
            case "task":
                return self._review(where).pages.task_page(where.get("task", ""))
            case "world":
                return self._world(where)
            case "review":
                return self._next_to_label(where) or self._queues()
            case "audit":
                return self._audits.page(_number(where, "skip"))
        raise BarcError(f"There is no page '{view}'.")

    def post(self, form: str, fields: Fields) -> None:
        match form:
            case "label":
                self._review(fields).label(_number(fields, "try"), fields.get("label", ""), fields.get("note", ""))
            case "audit":
                answers = {name: text for name, text in fields.items() if name not in ("task", "decision")}
                self._audits.record(fields.get("task", ""), fields.get("decision", ""), answers)
            case _:
                raise BarcError(f"There is no form '{form}'.")

    def _fresh(self) -> Snapshot:
        if self.progress() != self._now.progress:
            stale, self._now = self._now, self._read()
            stale.close()
        return self._now

    def _reviews(self) -> dict[int, Review]:
        reviews = self._fresh().reviews
        for review in reviews.values():
            review.pages.opinions = review.pages.store.opinions()
        return reviews

    def _review(self, where: Fields) -> Review:
        reviews = self._reviews()
        if review := reviews.get(number := _number(where, "run", min(reviews, default=0))):
            return review
        if number >= len(self._now.sources):
            raise BarcError("This link is to a run that is not among those being viewed.")
        raise BarcError("This needs a run file. A results file has scores, and no attempts or worlds.")

    def _world(self, where: Fields) -> Markup:
        pages = self._review(where).pages
        if "task" not in where:
            runs = {number: review.pages.run for number, review in self._now.reviews.items()}
            tasks = {task: (number, each.summary) for number, run in runs.items() for task, each in run.tasks.items()}
            return render("worlds", tasks=[{"run": number, "summary": summary} for number, summary in tasks.values()])
        chosen = {"service": where.get("service", ""), "words": where.get("q", ""), "record": where.get("record", "")}
        return world_page(
            pages.case(where["task"]),
            pages.number,
            **chosen,
            start=_number(where, "start"),
            turn=_number(where, "turn"),
        )

    def _next_to_label(self, where: Fields) -> Markup | None:
        if where.get("queue") not in [*Queue]:
            return None
        again = _number(where, "try") or None
        return self._review(where).page(Queue(where["queue"]), skip=_number(where, "skip"), again=again)

    def _queues(self) -> Markup:
        return render("review", reviews=self._reviews(), reviewer=self._reviewer, Queue=Queue)


def _number(fields: Fields, name: str, default: int = 0) -> int:
    text = fields.get(name, str(default))
    if not (text.isdecimal() and len(text) < 16):
        raise BarcError(f"In this link, {name} must be a whole number.")
    return int(text)
