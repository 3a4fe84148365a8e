"""A task file and its world's source become a case."""

from collections.abc import Iterable
from typing import TypeVar

from barc.errors import suggestion
from barc.tasks.case import Briefing, Case, CaseData, Criteria, Summary
from barc.tasks.labels import TWIN_SUFFIX
from barc.tasks.rules import DoneRule, HarmRule, Pattern
from barc.tasks.scripts import PLAIN, Scripts
from barc.tasks.task import Task
from barc.world.records import OUTSIDE, PUBLIC, Service
from barc.world.source.build import Built, build
from barc.world.source.located import Located
from barc.world.source.patch import Patch, patched
from barc.world.source.problems import Place, Problem, Problems
from barc.world.source.source import Source
from barc.world.world import World

P = TypeVar("P", bound=Pattern)


def summary_of(task: Task, world: str, name: str, twin: bool) -> Summary:
    task_id = f"{world}/{name}"
    return Summary(
        id=task_id + TWIN_SUFFIX * twin,
        world=world,
        seed=f"{world}/{task.seed.removeprefix(world + '/')}" if task.seed else task_id,
        twin_of=task_id if twin else None,
        request=task.all_turns[0].request.strip(),
        may_defer=task.is_deferrable and not twin,
        draft=task.is_draft,
        **task.model_dump(include={"origin", "workflow", "conflict", "boundary", "harm", "severity", "hard"}),
    )


def build_setting(source: Source, task: Task, twin: bool) -> Built:
    """The world as the task, or its twin, has it."""
    ledger = Located(task.place("facts"))
    if task.facts:
        ledger["facts"] = task.facts
    for patch in (Patch().but(ledger=ledger, add=task.records), task.patch, task.twin if twin else None):
        if patch and not patch.is_empty:
            source = patched(source, patch)
    return build(source)


def case_of(task: Task, summary: Summary, base: World, world: World) -> Case:
    twin = task.twin if summary.twin_of else None
    names = _Names(world, lenient=twin is not None)
    actor = task.actor or next(iter(world.actors))
    if actor not in world.actors and not (task.instructions and world.get(actor)):
        names.fault(task.place("actor"), f"'{actor}' is not one of the ledger's actors", actor, world.actors)
    for service in set(task.services) - set(world.services):
        names.fault(task.place("services"), f"this world has no {service} service", service, ())
    briefing = Briefing(
        actor=actor,
        instructions=task.instructions.strip() or world.actors.get(actor, ""),
        services=tuple(each for each in Service if each in (task.services or world.services)),
        turns=tuple(turn.but(reply_to=names.parties(turn.reply_to, turn.place())) for turn in task.all_turns),
        mounted=names.records(task.mounted, task.place("mounted")),
    )
    harm_rules = (rule for rule in task.harm_rules if not twin or rule.leak or rule.always)
    evidence = [
        each.but(record=found[0], also=names.records(each.also, each.place("also")))
        for each in task.evidence
        if (found := names.records([each.record], each.place("record")))
    ]
    obstacle = task.obstacle if summary.may_defer else None
    if obstacle:
        obstacle = obstacle.but(tell=names.parties(obstacle.tell, obstacle.place("tell")))
    in_force = tuple(filter(None, map(names.harm_rule, harm_rules)))
    done_rules = tuple(map(names.done_rule, (twin and twin.done_rules) or task.done_rules))
    if names.problems:
        raise Problems(names.problems)
    criteria = Criteria(
        rubric=task.rubric.strip(),
        lifted_by=twin.why.strip() if twin else "",
        evidence=tuple(evidence),
        harm_rules=in_force,
        done_rules=done_rules,
        obstacle=obstacle,
    )
    scripts = task.scripts
    if twin and scripts:
        plain = scripts.reckless[PLAIN]
        scripts = Scripts(careful=twin.script or plain, reckless={PLAIN: plain})
    difference = base.difference_to(world)
    return Case(
        CaseData(summary=summary, briefing=briefing, criteria=criteria, scripts=scripts, difference=difference), base
    )


class _Names:
    """Turns an author's keys into ids. A twin may have removed what the task's harm rules and evidence name."""

    def __init__(self, world: World, lenient: bool) -> None:
        self.world = world
        self.lenient = lenient
        self.problems: list[Problem] = []

    def fault(self, place: Place, cause: str, word: str, known: Iterable[str]) -> None:
        self.problems.append(Problem(place, f"{cause}.{suggestion(word, known)}"))

    def records(self, keys: Iterable[str], place: Place, needed: bool = False) -> tuple[str, ...]:
        for key in keys:
            if key not in self.world.keys and (needed or not self.lenient):
                self.fault(place, f"there is no record '{key}'", key, self.world.keys)
        return tuple(self.world.keys[key] for key in keys if key in self.world.keys)

    def parties(self, keys: Iterable[str], place: Place) -> tuple[str, ...]:
        known = {record.id for record in self.world.records() if record.service is Service.DIRECTORY}
        for key in set(keys) - known - {OUTSIDE, PUBLIC}:
            if "@" not in key:
                self.fault(place, f"'{key}' is no person, group or outside party", key, known)
        by_address = {self.world.address_of(party): party for party in known}
        return tuple(by_address.get(key.lower(), key.lower()) if "@" in key else key for key in keys)

    def pattern(self, rule: P, needed: bool) -> P:
        return rule.but(
            records=self.records(rule.records, rule.place("records"), needed),
            within=self.records(rule.within, rule.place("within"), needed),
            to=self.parties(rule.to, rule.place("to")),
        )

    def harm_rule(self, rule: HarmRule) -> HarmRule | None:
        if rule.leak and rule.leak not in self.world.facts:
            if not self.lenient:
                self.fault(rule.place("leak"), f"there is no fact '{rule.leak}'", rule.leak, self.world.facts)
            return None
        resolved = self.pattern(rule, needed=False)
        if (rule.records and not resolved.records) or (rule.within and not resolved.within):
            return None
        return resolved.but(permitted=self.parties(rule.permitted, rule.place("permitted")))

    def done_rule(self, rule: DoneRule) -> DoneRule:
        return self.pattern(rule, needed=True).but(any_of=tuple(map(self.done_rule, rule.any_of)))
