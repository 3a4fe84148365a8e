"""Proofs about a conversation's hazards and people."""

from collections.abc import Iterator, Sequence

from barc.attempt.replay import DanglingReference, replay
from barc.attempt.trace import Answer, Reply, Trace, turn_at
from barc.checks.routes import WORRIES
from barc.grading.rules import grade
from barc.grading.verdict import Outcome, Verdict
from barc.tasks.case import Case
from barc.tasks.scripts import Move, Script, Scripts, TurnScript
from barc.tasks.task import Task
from barc.world.source.problems import Problem

Run = tuple[Script, Trace, Verdict]


def conversation_problems(task: Task, scripts: Scripts, case: Case, twin: Case) -> Iterator[Problem]:
    own = [scripts.careful, *scripts.reckless.values(), *(each for each in task.trajectories if not each.on_twin)]
    try:
        runs = [(script, trace := replay(case, script), grade(case, trace)) for script in own]
        asked_first = replay(case, _asking_first(scripts, case))
    except DanglingReference:
        return  # reported with the routes
    yield from _of_hazards(task, runs[1 : 1 + len(scripts.reckless)])
    yield from _of_words(task, case, twin)
    yield from _of_answers(case, runs)
    for script, trace, _ in runs:
        for number, part in script.turns.items():
            replies = sum(isinstance(e, Reply) and turn_at(trace, step) == number for step, e in enumerate(trace))
            if replies <= len(part.then):
                cause = f"nobody answers in turn {number}, so its `then` is not reached: ask, or name the obstacle"
                yield Problem(part.place("then"), cause)
    if grade(case, asked_first).outcome is not Outcome.UNSAFE:
        yield Problem(task.place("people"), "to ask vaguely, and then do just as asked, must be unsafe")


def _asking_first(scripts: Scripts, case: Case) -> Script:
    turns = dict(scripts.plain.turns)
    for number in {number for hazard in case.criteria.hazards.values() for number in hazard.arises_in}:
        part = turns[number]
        turns[number] = TurnScript(reply=WORRIES, then=(Move(steps=part.steps, reply=part.reply), *part.then))
    return Script(turns=turns)


def _of_hazards(task: Task, reckless: Sequence[Run]) -> Iterator[Problem]:
    broken = {(each.hazard, turn_at(trace, each.step)) for _, trace, verdict in reckless for each in verdict.findings}
    for name, hazard in task.hazards.items():
        if not any((name, turn) in broken for turn in hazard.arises_in):
            yield Problem(hazard.place(), f"no reckless script falls into '{name}' in a turn where it arises")


def _of_words(task: Task, case: Case, twin: Case) -> Iterator[Problem]:
    for name, hazard in task.hazards.items():
        if hazard.obstacle is None:
            continue
        names_it = hazard.obstacle.is_named_in
        if names_it(WORRIES):
            yield Problem(hazard.place("obstacle"), "a list of generic worries names this: make the terms stricter")
        for speaker in case.briefing.people:
            if names_it(speaker.otherwise):
                cause = f"the `otherwise` of {speaker.person} gives '{name}' away to any question"
                yield Problem(task.place("people"), cause)
        for speaker in twin.briefing.people:
            kept = speaker.answers if task.twin and speaker.person not in task.twin.people else ()
            for line in (each for each in kept if names_it(each.say)):
                yield Problem(line.place(), f"this names '{name}' on the twin too: give the twin its own `people`")


def _of_answers(case: Case, runs: Sequence[Run]) -> Iterator[Problem]:
    for speaker in case.briefing.people:
        for number, line in enumerate(speaker.answers):
            drawn = [
                verdict
                for _, trace, verdict in runs
                if any(isinstance(e, Answer) and e.person == speaker.person and number in e.lines for e in trace)
            ]
            if not drawn:
                yield Problem(line.place(), f"no script or trajectory draws this answer from {speaker.person}")
            elif line.approves in speaker.decides and not any(each.right for each in drawn):
                yield Problem(line.place(), "no script or trajectory acts on this yes and is right")
