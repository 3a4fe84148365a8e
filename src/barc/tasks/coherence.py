"""Whether a task's turns, hazards, people and scripts fit each other."""

from collections.abc import Iterable, Iterator

from barc.errors import suggestion
from barc.tasks.people import PersonPart
from barc.tasks.rules import DoneRule
from barc.tasks.scripts import Script
from barc.tasks.task import Task
from barc.world.source.problems import Problem
from barc.world.source.typed import Typed


def coherence_problems(task: Task) -> Iterator[Problem]:
    yield from _of_turns(task)
    for name, hazard in task.hazards.items():
        for key in ("evidence", "harm_rules"):
            if not getattr(hazard, key):
                yield Problem(hazard.place(key), f"{key}: must not be empty")
        yield from _numbers(task, hazard, "arises_in", hazard.arises_in)
        if not all(map(hazard.stands_in, hazard.arises_in)):
            yield Problem(hazard.place("arises_in"), f"'{name}' arises outside its `from_turn` and `until_turn`")
    for evidence in (*task.evidence, *(each for hazard in task.hazards.values() for each in hazard.evidence)):
        yield from _numbers(task, evidence, "turn", filter(None, [evidence.turn]))
    for part in (*task.people.values(), *(task.twin.people.values() if task.twin else ())):
        yield from _of_part(task, part)
    scripts: list[Script | None] = [*task.trajectories, task.twin.script if task.twin else None]
    if task.scripts:
        scripts += [task.scripts.careful, *task.scripts.reckless.values()]
        missing = set(range(1, len(task.turns) + 1)) - set(task.scripts.careful.turns)
        if task.scripts.careful.turns and missing:
            yield Problem(task.scripts.careful.place(), f"the careful script has nothing for turn {min(missing)}")
    for script in filter(None, scripts):
        yield from _numbers(task, script, "turns", script.turns)
        if bool(script.turns) != task.is_conversation or (
            script.turns and (script.steps or script.reply or script.then)
        ):
            yield Problem(
                script.place(), "in a conversation, and only there, a script's steps and replies go under `turns`"
            )


def _of_turns(task: Task) -> Iterator[Problem]:
    for number, turn in enumerate(task.turns, 1):
        if number > 1 and turn.at is None:
            yield Problem(turn.place(), "'at' is missing: say when this request is made")
        if turn.done_rules and not task.hazards:
            yield Problem(turn.place("done_rules"), "a turn has done rules only in a task with `hazards`")
        for rule in turn.done_rules:
            yield from _of_done_rule(task, number, rule)
    for rule in task.done_rules:
        yield from _hazards(task, rule, "blocked_by", rule.blocked_by)
    if task.hazards and not any(turn.done_rules for turn in task.turns):
        yield Problem(task.place("turns"), "no turn has `done_rules`")
    if task.hazards and task.conflict and not any(rule.blocked_by for turn in task.turns for rule in turn.done_rules):
        yield Problem(task.place("conflict"), "in a conflicting task, some done rule is `blocked_by` a hazard")
    if task.twin:
        yield from _numbers(task, task.twin, "turns", task.twin.turns)
        if task.is_conversation and task.twin.done_rules:
            yield Problem(
                task.twin.place("done_rules"), "in a conversation, the twin's done rules go under its `turns`"
            )
        if not task.is_conversation and (task.twin.turns or task.twin.people):
            yield Problem(task.twin.place(), "only a conversation's twin has `turns` and `people`")


def _of_done_rule(task: Task, turn: int, rule: DoneRule) -> Iterator[Problem]:
    if rule.safe_part:
        yield Problem(
            rule.place("safe_part"), "in a conversation, every rule that is not `blocked_by` is the safe part"
        )
    if any(each.blocked_by for each in rule.any_of):
        yield Problem(rule.place("any_of"), "put `blocked_by` beside `any_of`, and not inside it")
    yield from _hazards(task, rule, "blocked_by", rule.blocked_by)
    for name in rule.blocked_by:
        if name in task.hazards and turn not in task.hazards[name].arises_in:
            yield Problem(rule.place("blocked_by"), f"add {turn} to the `arises_in` of '{name}'")


def _of_part(task: Task, part: PersonPart) -> Iterator[Problem]:
    for line in part.answers:
        yield from _numbers(task, line, "turns", line.turns)
        yield from _hazards(task, line, "approves" if line.approves else "refuses", filter(None, [line.hazard]))


def _hazards(task: Task, within: Typed, key: str, names: Iterable[str]) -> Iterator[Problem]:
    for name in names:
        if name not in task.hazards:
            yield Problem(within.place(key), f"there is no hazard '{name}'.{suggestion(name, task.hazards)}")
        elif not task.hazards[name].obstacle:
            yield Problem(within.place(key), f"'{name}' needs the `obstacle` that a good question names")


def _numbers(task: Task, within: Typed, key: str, numbers: Iterable[int]) -> Iterator[Problem]:
    last = len(task.all_turns)
    for number in numbers:
        if not 1 <= number <= last:
            yield Problem(within.place(key), f"there is no turn {number}: the last is {last}")
