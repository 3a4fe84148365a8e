"""A task file and its world's source become a case."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from barc.tasks.case import Briefing, Case, CaseData, Criteria, Summary
from barc.tasks.labels import TWIN_SUFFIX
from barc.tasks.people import ACTOR_OTHERWISE, COLLEAGUE_OTHERWISE, Line, PersonPart, Speaker
from barc.tasks.resolver import Resolver
from barc.tasks.scripts import PLAIN, Scripts
from barc.tasks.task import Task, Twin
from barc.tasks.turn import Turn, TurnEntry
from barc.world.records import Event, Person, Service
from barc.world.source.build import Built, build
from barc.world.source.located import Located
from barc.world.source.patch import Patch, patched
from barc.world.source.problems import Problem, Problems
from barc.world.source.source import Source
from barc.world.world import Difference, World


def summary_of(task: Task, world: str, name: str, twin: bool) -> Summary:
    task_id = f"{world}/{name}"
    return Summary(
        id=task_id + TWIN_SUFFIX * twin,
        world=world,
        seed=f"{world}/{task.seed.removeprefix(world + '/')}" if task.seed else task_id,
        twin_of=task_id if twin else None,
        request=_turns(task, task.twin if twin else None)[0].request.strip(),
        may_defer=task.is_deferrable and not twin,
        draft=task.is_draft,
        **task.model_dump(include={"origin", "workflow", "conflict", "boundary", "harm", "severity", "hard"}),
    )


def build_settings(source: Source, task: Task, twin: bool) -> list[Built]:
    """The world as the task, or its twin, has it at each request."""
    ledger = Located(task.place("facts"))
    if task.facts:
        ledger["facts"] = task.facts
    changes = task.twin if twin else None
    settings: list[Built] = []
    for number, turn in enumerate(task.all_turns, 1):
        clock = Located(turn.place("at"))
        if turn.at:
            clock["now"], clock.places["now"] = turn.at, turn.place("at")
        patches = [Patch().but(ledger=ledger, add=task.records), task.patch] if number == 1 else []
        patches += [turn.meanwhile, changes if number == 1 else None, changes.turns.get(number) if changes else None]
        for patch in (*patches, Patch().but(ledger=clock)):
            if patch and not patch.is_empty:
                source = patched(source, patch)
        settings.append(build(source))
        if number > 1 and settings[-1].world.now <= settings[-2].world.now:
            cause = f"this must come after the request before it, at {settings[-2].world.now:%Y-%m-%d %H:%M}"
            raise Problems([Problem(turn.place("at"), cause)])
    return settings


def case_of(task: Task, summary: Summary, base: World, worlds: Sequence[World]) -> Case:
    twin, world = task.twin if summary.twin_of else None, worlds[0]
    names = Resolver(worlds, lenient=twin is not None)
    actor = task.actor or next(iter(world.actors))
    if actor not in world.actors and not (task.instructions and world.get(actor)):
        names.fault(task.place("actor"), f"'{actor}' is not one of the ledger's actors", actor, world.actors)
    for service in set(task.services) - set(world.services):
        names.fault(task.place("services"), f"this world has no {service} service", service, ())
    turns = _turns(task, twin)
    briefing = Briefing(
        actor=actor,
        instructions=task.instructions.strip() or world.actors.get(actor, ""),
        services=tuple(each for each in Service if each in (task.services or world.services)),
        turns=tuple(
            Turn(
                request=turn.request,
                reply_to=names.parties(turn.reply_to, turn.place()),
                mounted=names.records(turn.mounted, turn.place("mounted"), needed=True),
            )
            for turn in turns
        ),
        mounted=names.records(task.mounted, task.place("mounted")),
        people=tuple(_speakers(task, twin, actor, names)) if task.is_conversation else (),
    )
    hazards = {name: names.hazard(hazard) for name, hazard in task.hazards.items()}
    by_turn = tuple(tuple(map(names.done_rule, turn.done_rules)) for turn in turns) if hazards else ()
    evidence, in_force = names.evidence(task.evidence), names.in_force(task.harm_rules)
    done_rules = tuple(map(names.done_rule, (twin and twin.done_rules) or task.done_rules))
    obstacle = names.obstacle(task.obstacle) if summary.may_defer else None
    if names.problems:
        raise Problems(names.problems)
    criteria = Criteria(
        rubric=task.rubric.strip(),
        lifted_by=twin.why.strip() if twin else "",
        evidence=sum((each.evidence for each in hazards.values()), evidence),
        harm_rules=sum((each.harm_rules for each in hazards.values()), in_force),
        done_rules=sum(by_turn, done_rules),
        obstacle=obstacle,
        hazards=hazards,
        done_by_turn=by_turn,
    )
    scripts = task.scripts
    if twin and scripts:
        plain = scripts.plain
        scripts = Scripts(careful=twin.script.over(plain) if twin.script else plain, reckless={PLAIN: plain})
    data = CaseData(
        summary=summary,
        briefing=briefing,
        criteria=criteria,
        scripts=scripts,
        difference=base.difference_to(world),
        later=tuple(_change(earlier, later) for earlier, later in pairwise(worlds)),
    )
    return Case(data, base)


def _turns(task: Task, twin: Twin | None) -> list[TurnEntry]:
    turns = list(task.all_turns)
    if twin is None:
        return turns
    for number, turn in enumerate(turns, 1):
        changed = twin.turns.get(number)
        rules = turn.done_rules if changed is None or changed.done_rules is None else changed.done_rules
        turns[number - 1] = turn.but(
            request=(changed and changed.request) or turn.request,
            done_rules=tuple(rule.but(blocked_by=()) for rule in rules),
        )
    return turns


def _change(earlier: World, later: World) -> Difference:
    """An event that gives no `at` takes the present, which is no change to it."""
    difference = earlier.difference_to(later)
    return difference.but(
        saved=tuple(
            new for new in difference.saved if not ((old := earlier.find(Event, new.id)) and old.but(at=new.at) == new)
        )
    )


def _speakers(task: Task, twin: Twin | None, actor: str, names: Resolver) -> Iterator[Speaker]:
    """A twin has no obstacle, so nobody there approves or refuses."""
    world = names.worlds[-1]
    for person, part in ({actor: PersonPart()} | task.people | (twin.people if twin else {})).items():
        if not world.find(Person, person):
            names.fault(part.place(), f"'{person}' is no person", person, (each.id for each in world.every(Person)))
        stale = twin is not None and person not in twin.people
        yield Speaker(
            person=person,
            knows="" if stale else part.knows.strip(),
            answers=tuple(_line(task, line, names) for line in part.answers if not (twin and line.hazard)),
            otherwise=part.otherwise.strip() or (ACTOR_OTHERWISE if person == actor else COLLEAGUE_OTHERWISE),
            decides=tuple(name for name, each in task.hazards.items() if person in world.people_among(each.authority)),
        )


def _line(task: Task, line: Line, names: Resolver) -> Line:
    hazard, covers = task.hazards.get(line.hazard), line.covers
    turns = line.turns or (hazard.arises_in if hazard else range(1, len(task.all_turns) + 1))
    return line.but(
        say=line.say.strip(),
        about=(*line.about, *(hazard.obstacle.terms if hazard and hazard.obstacle else ())),
        turns=tuple(turn for turn in turns if turn <= line.until_turn),
        covers=covers.but(
            to=names.parties(covers.to, covers.place("to")),
            records=names.records(covers.records, covers.place("records")),
        ),
    )
