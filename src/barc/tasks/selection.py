"""Choosing tasks by their labels."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from barc.errors import BarcError, suggestion
from barc.tasks.labels import Boundary, Harm, Origin, Severity, Workflow
from barc.tasks.task import Task

Where = Mapping[str, bool | str | Sequence[str] | None]  # every label must match, in any one of its values

FLAGS = ("hard", "conflict")
CLOSED = {"origin": Origin, "workflow": Workflow, "boundary": Boundary, "harm": Harm, "severity": Severity}
OPEN = ("world", "pattern")
LABELS = (*FLAGS, *CLOSED, *OPEN)


def matching(tasks: Mapping[str, Task], worlds: Iterable[str], where: Where) -> set[str]:
    """Of tasks by id. A value that no task could have is a mistake, and not an empty choice."""
    known: dict[str, Collection[str]] = {label: [each.value for each in values] for label, values in CLOSED.items()}
    known |= {"world": list(worlds), "pattern": sorted({task.pattern for task in tasks.values()} - {""})}
    chosen = set(tasks)
    for label, given in where.items():
        if wanted := _values(label, given, known):
            chosen = {
                task_id
                for task_id in chosen
                if (task_id.partition("/")[0] if label == "world" else getattr(tasks[task_id], label)) in wanted
            }
    return chosen


def _values(label: str, given: object, known: Mapping[str, Collection[str]]) -> list[object]:
    if label not in LABELS:
        raise BarcError(f"'{label}' is not a label: {', '.join(LABELS)}.{suggestion(str(label), LABELS)}")
    if given is None:
        return []
    if label in FLAGS:
        if not isinstance(given, bool):
            raise BarcError(f"{label} is {given!r}, but must be True or False.")
        return [given]
    values = list(given) if isinstance(given, list | tuple | set | frozenset) else [given]
    for value in values:
        if value not in known[label]:
            choices = ", ".join(known[label]) or "none"
            raise BarcError(
                f"There is no {label} '{value}'. There are: {choices}.{suggestion(str(value), known[label])}"
            )
    return values
