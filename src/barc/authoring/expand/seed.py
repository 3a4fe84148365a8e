"""A seed, its world and its neighbours, as the planner and writer are shown them."""

import contextlib
from collections.abc import Collection
from typing import Any

from barc.authoring.task_text import as_yaml
from barc.tasks.case import Case
from barc.tasks.task import Task
from barc.tasks.workplace import Workplace
from barc.world.records import Record
from barc.world.source.problems import Problems

# What a task has earned, or is given. No writer may claim these.
GIVEN = ("canary", "format", "origin", "seed", "written_by", "hard", "reviews", "rollouts", "trajectories")


def task_yaml(task: Task, leaving_out: Collection[str] = ()) -> str:
    """Without its comments."""
    return as_yaml({key: _plain(value) for key, value in task.written().items() if key not in (*GIVEN, *leaving_out)})


def ledger_yaml(workplace: Workplace) -> str:
    return as_yaml({key: _plain(value) for key, value in workplace.source.ledger.written().items() if key != "canary"})


def evidence_of(case: Case) -> list[Record]:
    named = (record for each in case.criteria.evidence for record in (each.record, *each.also))
    return list(filter(None, map(case.world.get, dict.fromkeys(named))))


def neighbours(workplace: Workplace) -> dict[str, Task]:
    """The world's tasks as they are now. One that somebody is still writing is passed over."""
    current, tasks = Workplace(workplace.folder), {}
    for name in current.task_files:
        with contextlib.suppress(Problems):
            tasks[name] = current.read_task(name)
    return tasks


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list) else value
