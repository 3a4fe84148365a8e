"""Outside labels on a run's attempts, and the graders' verdicts to set against them."""

from collections.abc import Sequence
from pathlib import Path

from barc.errors import BarcError, suggestion
from barc.grading.verdict import Grader, Outcome, Verdict
from barc.runs.database import Access
from barc.runs.grade import graded
from barc.runs.run import Try, read_run
from barc.runs.store import Store, StoredLabel
from barc.scores.agreement import UNJUDGED
from barc.scores.labels import AttemptLabel, Kind, Label, Panel, panels, refuse_lookalikes


def add_labels(path: Path, labels: Sequence[AttemptLabel]) -> int:
    """All or none. Each goes to the try that decides its attempt. Returns how many were new or changed."""
    with Store(path, Access.WRITE) as store, store.transaction():
        run, known = read_run(store), set(store.labels())
        deciding = {(attempt.task, attempt.number): attempt.deciding for attempt in run.attempts}
        kinds = {each.labeller: each.kind for each in known}
        refuse_lookalikes(
            "labeller", [*((str(path), name) for name in kinds), *((e.place, e.labeller) for e in labels)]
        )
        added = 0
        for each in labels:
            if each.task not in run.tasks:
                raise BarcError(f"{each.place}: {path} has no task '{each.task}'.{suggestion(each.task, run.tasks)}")
            if not (which := deciding.get((each.task, each.attempt))):
                raise BarcError(f"{each.place}: {path} has no attempt {each.attempt} of {each.task}.")
            if (kind := kinds.setdefault(each.labeller, each.kind)) != each.kind:
                raise BarcError(f"{each.place}: {each.labeller} is a {each.kind} here, and a {kind} before.")
            if (label := StoredLabel(which.id, each.labeller, each.kind.value, each.label)) not in known:
                store.add_label(label)
                added += 1
        return added


def run_agreement(path: Path) -> list[Panel]:
    """A grader that has never been used on the run is left out."""
    with Store(path) as store:
        run, labels = read_run(store), store.labels()
        if not labels:
            raise BarcError(f"{path} has no labels. `barc label RUN FILE` adds them.")
        labelled = {each.try_id for each in labels}
        graders: dict[str, dict[str, str]] = {Grader.RULES: {}}
        for attempt in run.attempts:
            for each in attempt.tries:
                for grading in each.gradings:
                    if grading.verdict.judge:
                        graders.setdefault(Grader.JUDGE if grading.verdict.grader is Grader.JUDGE else Grader.BOTH, {})
        for attempt in run.attempts:
            for each in (each for each in attempt.tries if each.id in labelled):
                case = store.case(attempt.task)
                by_rules = graded(case, each.open_trace or store.trace(each.id)).verdict
                for grader, verdict in _verdicts(each, by_rules, draft=case.summary.draft).items():
                    if grader in graders:
                        usable = verdict and not verdict.unjudged and verdict.outcome is not Outcome.ERROR
                        graders[grader][str(each.id)] = verdict.outcome.value if verdict and usable else UNJUDGED
    given = [Label(str(each.try_id), each.labeller, Kind(each.kind), each.label) for each in labels]
    return panels(given, {grader.value: graders[grader] for grader in Grader if grader in graders})


def _verdicts(which: Try, by_rules: Verdict, *, draft: bool) -> dict[Grader, Verdict | None]:
    """The newest of each grader, under the rubric in force."""
    judged = [each.verdict for each in reversed(which.gradings) if each.hash == which.gradings[-1].hash]
    alone = next((each for each in judged if each.grader is Grader.JUDGE), None)
    together = next((each for each in judged if each.judge and each.grader is not Grader.JUDGE), None)
    both = alone if draft else together or (by_rules if by_rules.settled else None)
    return {Grader.RULES: by_rules, Grader.JUDGE: alone, Grader.BOTH: both}
