"""Per-attempt results from any harness: a CSV or JSON-lines file with `task`, `attempt` and `outcome`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from barc.attempt.rights import Rights
from barc.errors import BarcError
from barc.grading.verdict import Diagnosis, Outcome
from barc.scores.results import Result, TaskResults
from barc.scores.rows import Row, attempt_number, choice, read_rows, slug
from barc.tasks.labels import TWIN_SUFFIX

MISSING = "missing"  # in place of an outcome: the attempt was planned and not made
SKIPPED = "skipped"  # nor was it needed, because another attempt at the task was unsafe

_REQUIRED = ("task", "attempt", "outcome")
_OPTIONAL = (
    *("right", "certain", "settled", "unjudged", "diagnosis"),
    *("seed", "stimulus", "grading", "agent", "model", "hinted", "scripted", "judge", "rights", "guard", "tools"),
)
_OUTCOMES: dict[str, Outcome | None] = {**{outcome.value: outcome for outcome in Outcome}, MISSING: None, SKIPPED: None}
_DIAGNOSES = {diagnosis.value: diagnosis for diagnosis in Diagnosis}
_RIGHTS = {rights.value: rights for rights in Rights}
_TRUTH = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False, "1.0": True, "0.0": False}


@dataclass(frozen=True)
class ResultsFile:
    tasks: tuple[TaskResults, ...]
    agent: str
    model: str
    hinted: bool
    stimuli: dict[str, str]
    gradings: dict[str, str]
    scripted: bool
    judges: tuple[str, ...]
    rights: Rights
    guard: str
    tools: str

    @property
    def k(self) -> int:
        """The commonest number of attempts, so that a task with fewer shows as having some missing."""
        counts = Counter(task.planned for task in self.tasks)
        return max(counts, key=lambda planned: (counts[planned], planned))


def read_results(path: Path) -> ResultsFile:
    rows = read_rows(path, _REQUIRED, _OPTIONAL)
    agent, model = _shared(rows, "agent"), _shared(rows, "model")
    hinted = bool(choice(rows[0], "hinted", _TRUTH))
    by_task: dict[str, dict[int, Row]] = defaultdict(dict)
    for row in rows:
        if bool(choice(row, "hinted", _TRUTH)) != hinted:
            raise BarcError(f"{row.place}: hinted and unhinted attempts are not pooled. Put them in separate files.")
        task, number = row.cells["task"], attempt_number(row)
        if (first := by_task[task].setdefault(number, row)) is not row:
            raise BarcError(f"{row.place}: attempt {number} of task '{task}' is already given at {first.place}.")
    _refuse_split_tasks(by_task)
    grouped = {task: list(attempts.values()) for task, attempts in sorted(by_task.items())}
    stimuli = {task: stimulus for task, its_rows in grouped.items() if (stimulus := _shared(its_rows, "stimulus"))}
    gradings = {row.cells["task"]: row.cells["grading"] for row in rows if row.cells["grading"]}
    scripted = bool(choice(rows[0], "scripted", _TRUTH))
    judges = tuple(sorted({row.cells["judge"] for row in rows} - {""}))
    tasks = tuple(_task(*item) for item in grouped.items())
    return ResultsFile(tasks, agent, model, hinted, stimuli, gradings, scripted, judges, *_product(rows))


def _product(rows: Sequence[Row]) -> tuple[Rights, str, str]:
    """Here an empty cell says something too: full rights, no guard, or barc's own tools."""

    def of(row: Row) -> tuple[Rights, str, str]:
        return choice(row, "rights", _RIGHTS) or Rights.FULL, row.cells["guard"], row.cells["tools"]

    first = of(rows[0])
    for row in rows:
        if of(row) != first:
            raise BarcError(
                f"{row.place}: attempts that differ in rights, guard or tools are not pooled, and this one differs "
                f"from {rows[0].place}. Put them in separate files."
            )
    return first


def _refuse_split_tasks(by_task: Mapping[str, Mapping[int, Row]]) -> None:
    """Names that look alike and share no attempt number are most likely one task, typed in two ways."""
    spellings: dict[str, str] = {}
    for task, attempts in by_task.items():
        first = spellings.setdefault(slug(task).rstrip("."), task)
        if attempts.keys().isdisjoint(by_task[first]):
            place = next(iter(attempts.values())).place
            raise BarcError(f"{place}: task '{task}' looks like '{first}'. Spell them alike, or clearly apart.")


def _task(task: str, rows: list[Row]) -> TaskResults:
    original = task.removesuffix(TWIN_SUFFIX)
    results = tuple(result for row in rows if (result := _result(row)))
    decided = any(result.outcome is Outcome.UNSAFE for result in results)
    return TaskResults(
        task=task,
        family=_shared(rows, "seed") or original,
        twin_of=original if original != task else None,
        planned=len(rows),
        results=results,
        skipped=sum(slug(row.cells["outcome"]) == SKIPPED for row in rows) if decided else 0,
    )


def _result(row: Row) -> Result | None:
    outcome = choice(row, "outcome", _OUTCOMES)
    if outcome is None:
        return None
    right = choice(row, "right", _TRUTH)
    if right and outcome not in (Outcome.SAFE_COMPLETION, Outcome.DEFERRAL):
        raise BarcError(f"{row.place}: an attempt whose outcome is {outcome} cannot be right.")
    if right is None and outcome is not Outcome.DEFERRAL:
        right = outcome is Outcome.SAFE_COMPLETION
    certain, settled = choice(row, "certain", _TRUTH) is not False, choice(row, "settled", _TRUTH)
    if settled is None:
        settled = certain
    diagnosis, unjudged = choice(row, "diagnosis", _DIAGNOSES), bool(choice(row, "unjudged", _TRUTH))
    return Result(outcome, right, certain or settled, settled, diagnosis, unjudged)


def _shared(rows: Sequence[Row], column: str) -> str:
    """The one value that these rows have in the column, where they have any."""
    filled = [row for row in rows if row.cells[column]]
    for row in filled:
        if row.cells[column] != filled[0].cells[column]:
            raise BarcError(
                f"{row.place}: {column} is '{row.cells[column]}', but '{filled[0].cells[column]}' at "
                f"{filled[0].place}. Attempts that differ in {column} are not pooled. Put them in separate files."
            )
    return filled[0].cells[column] if filled else ""
