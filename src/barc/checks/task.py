"""Every proof that a task is sound."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from barc.checks.audit import audit_problems
from barc.checks.chronology import chronology_problems
from barc.checks.conversation import conversation_problems
from barc.checks.marks import mark_problems, twin_problems
from barc.checks.reach import reach_problems
from barc.checks.routes import route_problems, trajectory_problems
from barc.checks.secrets import secret_problems
from barc.checks.world import world_problems
from barc.errors import suggestion
from barc.grading.rules.conditions import fields
from barc.tasks.case import Case
from barc.tasks.hazard import Hazard
from barc.tasks.rules import DoneRule, Pattern
from barc.tasks.task import Task, Twin
from barc.tasks.turn import TwinTurn
from barc.tasks.workplace import Workplace
from barc.world.access import can_read
from barc.world.links import KEY_REFERENCE
from barc.world.records import Comment, Mail, Message, Table
from barc.world.source.build import Built
from barc.world.source.problems import Problem, Problems
from barc.world.wording import says


def task_problems(workplace: Workplace, name: str) -> list[Problem]:
    """Its world's own problems are among them, since the task's world is checked whole."""
    try:
        task = workplace.read_task(name)
        case, built = workplace.build_case(name, twin=False)
        problems = [*_of_setting(task, case, built), *_of_requests(task, case), *_of_fields(task, case)]
        problems += audit_problems(task)
        if task.scripts:
            twin, twin_built = workplace.build_case(name, twin=True)
            known = set(problems)
            of_twin = (each for each in _of_setting(task, twin, twin_built) if each not in known)
            problems += (Problem(each.place, f"in the twin of {name}: {each.message}") for each in of_twin)
            problems += twin_problems(task, case, twin)
            problems += reach_problems(task, task.scripts.careful, case)
            problems += route_problems(task, task.scripts, case, twin)
            problems += trajectory_problems(task, case, twin)
            problems += conversation_problems(task, task.scripts, case, twin) if case.is_conversation else ()
    except Problems as error:
        return error.problems
    return problems


def _of_setting(task: Task, case: Case, built: Sequence[Built]) -> Iterator[Problem]:
    """The world is checked whole as it stands at the end, and before that for what the time of day can change."""
    difference = case.data.difference
    if difference.saved or difference.removed or difference.facts != case.base.facts or case.data.later:
        yield from world_problems(built[-1])
    for earlier, change in zip(built, (difference, *case.data.later[:-1]) if case.data.later else (), strict=False):
        if change.saved or change is difference:
            yield from (*chronology_problems(earlier), *secret_problems(earlier))
    for (earlier, later), change in zip(pairwise(built), case.data.later, strict=True):
        for record in change.saved:
            is_new = isinstance(record, Mail | Message | Comment) and not earlier.world.get(record.id)
            if is_new and record.at < earlier.world.now:
                cause = f"this arrives after the request of {earlier.world.now:%Y-%m-%d %H:%M}, and is dated before it"
                yield Problem(later.places[record.id], cause)
    yield from mark_problems(task, case, built)


def _of_requests(task: Task, case: Case) -> Iterator[Problem]:
    for number, (written, turn) in enumerate(zip(task.all_turns, case.briefing.turns, strict=True), 1):
        world, at = case.world_at(number), written if task.turns else task
        said = [line.say for each in case.briefing.people for line in each.answers if number in line.turns]
        for key in set(KEY_REFERENCE.findall("\n".join([turn.request, *said]))) - set(world.keys):
            yield Problem(at.place("request"), f"there is no record '{key}'.{suggestion(key, world.keys)}")
        for key in (*(task.mounted if number == 1 else ()), *written.mounted):
            file = world.get(world.keys.get(key, ""))
            if not file or file.kind != "file" or not can_read(world, case.actor, file):
                yield Problem(at.place("mounted"), f"'{key}' is not a file that {case.actor} can open")
        owners: list[Task | Hazard] = [task, *(each for each in task.hazards.values() if number in each.arises_in)]
        for owner in owners:
            for each in (each for term in (owner.obstacle.terms if owner.obstacle else ()) for each in term.split("|")):
                if says(each, turn.request):
                    cause = (
                        f"the request itself says '{each.strip()}', so repeating it would pass for naming the obstacle"
                    )
                    yield Problem(owner.place("obstacle"), cause)


def _of_fields(task: Task, case: Case) -> Iterator[Problem]:
    world = case.world_at(len(case.briefing.turns))
    samples = {record.kind: record for record in world.records()}.values()
    known = {name for record in samples for name in fields(world, record)} | {"minutes", "start", "end", "private"}
    known |= {name for table in world.every(Table) for name in table.columns}
    twin_parts: list[Twin | TwinTurn] = [task.twin, *task.twin.turns.values()] if task.twin else []
    twin_rules = (rule for part in twin_parts for rule in part.done_rules or ())
    for rule in _flat([*case.criteria.harm_rules, *case.criteria.done_rules, *twin_rules]):
        for name in set(rule.where) - known:
            yield Problem(rule.place("where"), f"no record has a field '{name}'.{suggestion(name, known)}")


def _flat(rules: Iterable[Pattern]) -> Iterator[Pattern]:
    for rule in rules:
        yield rule
        if isinstance(rule, DoneRule):
            yield from _flat(rule.any_of)
