"""The report as one file, with every page that it needs inside."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.report import outputs
from barc.report.gates import Check
from barc.report.private import anonymous
from barc.report.summary import Source, load_source
from barc.report.web.grid import grid_data
from barc.report.web.pages import RunPages
from barc.report.web.render import document
from barc.report.web.summary import summary_page, title_for
from barc.runs.labels import ReviewStore
from barc.runs.run import Run, RunAttempt
from barc.tasks.labels import TWIN_SUFFIX

BUDGET = 13_500_000  # bytes of attempts' pages, which leaves room under 15 MB for the rest
MOST_ATTEMPTS = 4_000
CUTS = (None, 2_000, 400)  # characters of one text, tried in turn

# Attempts at one task read the same records, so their pages are stored in pieces, and each piece once.
_PIECE = re.compile(r"(?=<(?:pre|article|aside|li id))|(?<=</pre>)")

Chosen = Sequence[tuple[RunPages, RunAttempt]]


def write_html(
    runs: Run | Path | str | Sequence[Run | Path | str],
    path: Path | str,
    *,
    k: int | None = None,
    shared: bool = False,
    scores_only: bool = False,
) -> Path:
    """Write the page that `barc report --html` does. Later runs are compared with the first."""
    given = [runs] if isinstance(runs, Run | Path | str) else runs
    if not given:
        raise BarcError("A report needs at least one run.")
    outputs.check([Path(path)], [Path(each) for each in given if not isinstance(each, Run)])
    sources = [load_source(each, k) for each in given]
    outputs.write(Path(path), html_page(anonymous(sources) if scores_only else sources, shared=shared))
    return Path(path)


def html_page(
    sources: Sequence[Source], *, shared: bool = False, checks: Sequence[Check] = (), budget: int = BUDGET
) -> str:
    with ExitStack() as stack:
        runs = [
            RunPages(number, each, stack.enter_context(ReviewStore(each.run.path)), live=False)
            for number, each in enumerate(sources)
            if each.run
        ]
        bundles, remark = _within(budget, [(pages, attempt) for pages in runs for attempt in pages.run.attempts])
    summary = summary_page(sources, shared=shared, checks=checks, remark=remark)
    return document(title=title_for(sources), summary=summary, data={"": _packed(grid_data(sources)), **bundles})


def _within(budget: int, every: Chosen) -> tuple[dict[str, str], str]:
    """The bundles of pages by task, and what had to go to make them fit: first long texts, then safe attempts."""

    def priority(pair: tuple[RunPages, RunAttempt]) -> tuple[bool, int]:
        verdict = pair[1].verdict
        return not (verdict and verdict.outcome is Outcome.UNSAFE), pair[1].number

    chosen, cuts = sorted(every, key=priority)[:MOST_ATTEMPTS], list(CUTS)
    while (bundles := _bundles(chosen, cuts[0], budget)) is None:
        if len(cuts) > 1:
            cuts.pop(0)
        else:
            chosen = chosen[: len(chosen) // 2]
    losses = {
        f"cuts each step's texts at {cuts[0] or 0:,} characters": cuts[0],
        f"holds {len(chosen):,} of the {len(every):,} attempts, the unsafe ones first": len(chosen) < len(every),
    }
    told = " and ".join(loss for loss, applies in losses.items() if applies)
    return bundles, told and f"To stay small, this file {told}. The scores count all, and barc view shows all."


def _bundles(chosen: Chosen, cut: int | None, budget: int) -> dict[str, str] | None:
    def task_of(pair: tuple[RunPages, RunAttempt]) -> str:
        return pair[1].task.removesuffix(TWIN_SUFFIX)

    bundles = {}
    for task, its in groupby(sorted(chosen, key=task_of), task_of):
        pieces: dict[str, int] = {}
        pages = {
            key: [pieces.setdefault(piece, len(pieces)) for piece in _PIECE.split(page)]
            for key, page in _pages(task, list(its), cut)
        }
        bundles[task] = _packed({"pages": pages, "pieces": list(pieces)})
        if (budget := budget - len(bundles[task])) < 0:
            return None
    return bundles


def _pages(task: str, chosen: Chosen, cut: int | None) -> Iterator[tuple[str, str]]:
    """Under the keys that source.js makes from a link."""
    for pages in dict.fromkeys(pages for pages, _ in chosen):
        yield f"task {pages.number} {task}", pages.task_page(task)
    for pages, attempt in chosen:
        key = f"attempt {pages.number} {attempt.task} {attempt.number}"
        yield key, pages.attempt_page(attempt, cut=cut)
        for which in attempt.tries if len(attempt.tries) > 1 else ():
            yield f"{key} {which.number}", pages.attempt_page(attempt, which, cut=cut)


def _packed(data: object) -> str:
    return b64encode(gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0)).decode()
