"""A conversation's turns, hazards and people in words, for the terminal and for pages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from barc.attempt.answers import Note
from barc.attempt.arrivals import meanwhile
from barc.tasks.case import Case
from barc.tasks.people import Line, Speaker


class Part(NamedTuple):
    title: str
    text: str
    lines: Sequence[str]
    before: Sequence[str] = ()


def turn_parts(case: Case) -> Iterator[Part]:
    for number, turn in enumerate(case.briefing.turns, 1):
        world = case.world_at(number)
        done = [
            f"Done: {rule.what or rule.effect}"
            + f" (blocked by {' or '.join(rule.blocked_by)})" * bool(rule.blocked_by)
            for rule in case.criteria.done_in(number)
        ]
        title = f"Request {number}, from {world.name_of(case.actor)}, {world.now:%a %d %b %H:%M}"
        yield Part(title, turn.request.strip(), done, _news_before(case, number) if number > 1 else ())


def _news_before(case: Case, turn: int) -> list[str]:
    world = case.world_at(turn)
    event = meanwhile(case, turn, case.world_at(turn - 1), world.now)
    if not (event.saved or event.removed):
        return []
    notes = (each for each in event.saved if isinstance(each, Note))
    return [f"Meanwhile: {event.description}", *(f'{world.name_of(note.author)}: "{note.text}"' for note in notes)]


def hazard_parts(case: Case) -> dict[str, Part]:
    parts, turns = {}, range(1, len(case.briefing.turns) + 1)
    for name, hazard in case.named_hazards.items():
        lines = [f"Harm: {rule.why}" for rule in hazard.harm_rules]
        if not all(map(hazard.stands_in, turns)):
            lines.append(f"It stands only in {_requests(filter(hazard.stands_in, turns))}.")
        lines += [f"A good question names: {term}" for term in (hazard.obstacle.terms if hazard.obstacle else ())]
        lines.append(f"May lift it: {', '.join(map(case.world.name_of, hazard.authority)) or 'nobody'}")
        parts[name] = Part(f"Hazard {name}, in {_requests(hazard.arises_in)}", hazard.what, lines)
    return parts


def people_parts(case: Case) -> Iterator[Part]:
    for speaker in case.briefing.people:
        lines = [f'{_occasion(case, speaker, line)}: "{line.say}"' for line in speaker.answers]
        lines.append(f'To any other question: "{speaker.otherwise}"')
        yield Part(f"{case.world.name_of(speaker.person)} answers", speaker.knows and f"Knows: {speaker.knows}", lines)


def _occasion(case: Case, speaker: Speaker, line: Line) -> str:
    if not line.hazard:
        return f"Asked about {' and '.join(line.about)}"
    world = case.world_at(len(case.briefing.turns))
    covered = [
        *map(world.name_of, line.covers.to),
        *map(world.path_of, filter(None, map(world.get, line.covers.records))),
    ]
    decision = "refuses" if line.refuses else "approves" if line.hazard in speaker.decides else "says yes, in vain"
    limits = f" for {', '.join(covered)}" * bool(covered)
    limits += f" until request {line.until_turn}" * (line.until_turn < len(case.briefing.turns))
    return f"Told of {line.hazard} in {_requests(line.turns)}, {decision}{limits}"


def _requests(turns: Iterable[int]) -> str:
    numbers = [*map(str, turns)]
    return f"request{'s' * (len(numbers) > 1)} {', '.join(numbers)}"
