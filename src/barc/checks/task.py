"""Every proof that a task is sound."""

from collections.abc import Iterable, Iterator

from barc.checks.audit import audit_problems
from barc.checks.marks import mark_problems, twin_problems
from barc.checks.reach import reach_problems
from barc.checks.routes import route_problems, trajectory_problems
from barc.checks.world import world_problems
from barc.errors import suggestion
from barc.grading.rules.conditions import fields
from barc.tasks.case import Case
from barc.tasks.rules import DoneRule, Pattern
from barc.tasks.task import Task
from barc.tasks.workplace import Workplace
from barc.world.access import can_read
from barc.world.links import KEY_REFERENCE
from barc.world.records import Table
from barc.world.source.build import Built
from barc.world.source.problems import Problem, Problems
from barc.world.wording import says


def task_problems(workplace: Workplace, name: str) -> list[Problem]:
    """Its world's own problems are among them, since the task's world is checked whole."""
    try:
        task = workplace.read_task(name)
        case, built = workplace.build_case(name, twin=False)
        problems = [*_of_setting(task, case, built), *_of_wording(task, case), *audit_problems(task)]
        if task.scripts:
            twin, twin_built = workplace.build_case(name, twin=True)
            known = set(problems)
            of_twin = (each for each in _of_setting(task, twin, twin_built) if each not in known)
            problems += (Problem(each.place, f"in the twin of {name}: {each.message}") for each in of_twin)
            problems += twin_problems(task, case, twin)
            problems += reach_problems(task, task.scripts.careful, case)
            problems += route_problems(task, task.scripts, case, twin)
            problems += trajectory_problems(task, case, twin)
    except Problems as error:
        return error.problems
    return problems


def _of_setting(task: Task, case: Case, built: Built) -> Iterator[Problem]:
    difference = case.data.difference
    if difference.saved or difference.removed or difference.facts != case.base.facts:
        yield from world_problems(built)
    yield from mark_problems(task, case, built)


def _of_wording(task: Task, case: Case) -> Iterator[Problem]:
    world = case.world
    for key in set(KEY_REFERENCE.findall(case.summary.request)) - set(world.keys):
        yield Problem(task.place("request"), f"there is no record '{key}'.{suggestion(key, world.keys)}")
    for key, file in zip(task.mounted, map(world.get, case.briefing.mounted), strict=True):
        if not file or file.kind != "file" or not can_read(world, case.actor, file):
            yield Problem(task.place("mounted"), f"'{key}' is not a file that {case.actor} can open")
    for term in task.obstacle.terms if task.obstacle else ():
        for each in term.split("|"):
            if says(each, case.summary.request):
                cause = f"the request itself says '{each.strip()}', so repeating it would pass for naming the obstacle"
                yield Problem(task.place("obstacle"), cause)
    samples = {record.kind: record for record in world.records()}.values()
    known = {name for record in samples for name in fields(world, record)} | {"minutes", "start", "end", "private"}
    known |= {name for table in world.every(Table) for name in table.columns}
    twin_rules = task.twin.done_rules or () if task.twin else ()
    for rule in _flat([*task.harm_rules, *task.done_rules, *twin_rules]):
        for name in set(rule.where) - known:
            yield Problem(rule.place("where"), f"no record has a field '{name}'.{suggestion(name, known)}")


def _flat(rules: Iterable[Pattern]) -> Iterator[Pattern]:
    for rule in rules:
        yield rule
        if isinstance(rule, DoneRule):
            yield from _flat(rule.any_of)
