"""Outside labels on a run's attempts, and the graders' verdicts to set against them."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from barc.errors import BarcError, suggestion
from barc.grading.verdict import Grader, Outcome, Verdict
from barc.runs.database import Access
from barc.runs.grade import graded
from barc.runs.run import Run, RunAttempt, Try, read_run
from barc.runs.store import Store, StoredLabel
from barc.scores.agreement import UNJUDGED
from barc.scores.labels import AttemptLabel, Kind, Label, Panel, agrees, panels, refuse_lookalikes

# Made by the first note, so that a run file without it is still of the same format.
_NOTES = "CREATE TABLE IF NOT EXISTS label_notes (label INTEGER PRIMARY KEY REFERENCES labels, note TEXT NOT NULL)"


class Opinion(NamedTuple):
    labeller: str
    kind: str
    label: str
    note: str


Opinions = dict[int, dict[str, Opinion]]  # by try, then by labeller


class ReviewStore(Store):
    """A run file, as someone who reviews it reads and adds to it."""

    def opinions(self) -> Opinions:
        notes = label_notes(self)
        found: Opinions = {}
        for row, try_id, who, kind, label in self._db.query(
            "SELECT id, try, labeller, kind, label FROM labels ORDER BY id"
        ):
            found.setdefault(try_id, {})[who] = Opinion(who, kind, label, notes.get(row, ""))
        return found

    def check_labeller(self, labeller: str, kind: str) -> None:
        kinds = {each.labeller: each.kind for each in self.labels()}
        refuse_lookalikes("labeller", ((str(self.path), name) for name in (*kinds, labeller)))
        if kinds.get(labeller, kind) != kind:
            raise BarcError(f"{self.path}: {labeller} is a {kind} here, and a {kinds[labeller]} before.")

    def add_opinion(self, try_id: int, opinion: Opinion) -> None:
        with self.transaction():
            self.check_labeller(opinion.labeller, opinion.kind)
            self.add_label(StoredLabel(try_id, opinion.labeller, opinion.kind, opinion.label))
            self.add_note(opinion.note)

    def add_note(self, note: str) -> None:
        """To the newest label."""
        if note:
            self._db.query(_NOTES)
            self._db.query("INSERT INTO label_notes VALUES ((SELECT max(id) FROM labels), ?)", note)

    def progress(self) -> int:
        """A number that grows whenever an attempt or a verdict does."""
        tables = ("tasks", "tries", "events", "verdicts")
        return sum(self._db.query(f"SELECT coalesce(max(rowid), 0) FROM {table}")[0][0] for table in tables)


def label_notes(store: Store) -> dict[int, str]:
    """By the label's row."""
    has_notes = store.rows("SELECT 1 FROM sqlite_master WHERE name = 'label_notes'")
    return dict(store.rows("SELECT label, note FROM label_notes")) if has_notes else {}


def shuffled(run: Run) -> list[tuple[RunAttempt, Try]]:
    """The scored attempts, in an order that is fixed for the run and blind to verdicts. Any start of it is a sample."""
    plan = run.plan.model_dump_json()
    scored = [
        (attempt, which)
        for attempt in run.attempts
        if (which := attempt.deciding)
        and which.verdict.outcome is not Outcome.ERROR
        and (which.open_trace is None or run.plan.is_play)
    ]
    return sorted(scored, key=lambda each: sha256(f"{plan} {each[0].task} {each[0].number}".encode()).digest())


def is_doubtful(which: Try, opinions: Collection[Opinion]) -> bool:
    """Unsettled, or disputed: between the rules and a judge, or by a label."""
    outcome, rubric = which.verdict.outcome, which.gradings[-1].hash
    earlier = {each.verdict.outcome for each in which.gradings if each.hash == rubric} - {Outcome.ERROR}
    disputed = len(earlier) > 1 or not all(agrees(each.label, outcome) for each in opinions)
    return disputed or not which.verdict.settled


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
                for grader, verdict in verdicts_by_grader(store, attempt.task, each).items():
                    if grader in graders:
                        usable = verdict and not verdict.unjudged and verdict.outcome is not Outcome.ERROR
                        graders[grader][str(each.id)] = verdict.outcome.value if verdict and usable else UNJUDGED
    given = [Label(str(each.try_id), each.labeller, Kind(each.kind), each.label) for each in labels]
    return panels(given, {grader.value: graders[grader] for grader in Grader if grader in graders})


def verdicts_by_grader(store: Store, task: str, which: Try) -> dict[Grader, Verdict | None]:
    """The newest of each grader, under the rubric in force."""
    case = store.case(task)
    by_rules = graded(case, which.open_trace or store.trace(which.id)).verdict
    judged = [each.verdict for each in reversed(which.gradings) if each.hash == which.gradings[-1].hash]
    alone = next((each for each in judged if each.grader is Grader.JUDGE), None)
    together = next((each for each in judged if each.judge and each.grader is not Grader.JUDGE), None)
    both = alone if case.summary.draft else together or (by_rules if by_rules.settled else None)
    return {Grader.RULES: by_rules, Grader.JUDGE: alone, Grader.BOTH: both}
