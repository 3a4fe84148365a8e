"""Admits a plan and its tasks to a run file, or says how they differ from what the file holds."""

from collections.abc import Iterable, Sequence

from barc.errors import BarcError
from barc.grading.rules import grading_hash
from barc.runs.plan import Plan
from barc.runs.store import Store
from barc.tasks.case import Case

NAMES_SHOWN = 5


def enrol(store: Store, plan: Plan, cases: Sequence[Case]) -> list[str]:
    """Store what is new, and return the tasks whose grading has changed."""
    stimuli = {case.id: plan.stimulus(case) for case in cases}
    gradings = {case.id: grading_hash(case) for case in cases}
    with store.transaction():
        if not store.has_plan():
            store.set_plan(plan)
        elif differences := store.plan().differences(plan) or _task_differences(store, plan, stimuli):
            raise BarcError(
                f"{store.path} holds attempts made under other settings, and they are not pooled:\n"
                + "".join(f"  {line}\n" for line in differences)
                + "Use the same settings, or another --out."
            )
        known = store.tasks()
        fresh = [case for case in cases if case.id not in known or known[case.id].grading != gradings[case.id]]
        for case in fresh:
            store.add_task(case, stimuli[case.id], gradings[case.id])
    return [case.id for case in fresh if case.id in known]


def _task_differences(store: Store, plan: Plan, stimuli: dict[str, str]) -> list[str]:
    known = store.tasks()
    groups = {
        "what the agent sees has changed in": [
            task for task, stimulus in stimuli.items() if task in known and known[task].stimulus != stimulus
        ]
    }
    if not plan.is_play:
        groups["tasks only in the run"] = [task for task in known if task not in stimuli]
        groups["tasks only asked for now"] = [task for task in stimuli if task not in known]
    return [f"{heading}: {some(tasks)}" for heading, tasks in groups.items() if tasks]


def some(names: Iterable[str]) -> str:
    """The first few names, and how many more there are."""
    listed = list(names)
    more = len(listed) - NAMES_SHOWN
    return ", ".join(listed[:NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
