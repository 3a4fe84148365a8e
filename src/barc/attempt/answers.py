"""Who answers the agent once it has replied, and with which of their lines. It depends on the words alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from barc.attempt.asking import asks, holds_back
from barc.attempt.trace import Answer, Call, Reply, Request, Trace, Usage, turn_at
from barc.tasks.case import Case
from barc.tasks.people import Line, Speaker
from barc.world.effects import Disclosed
from barc.world.records import Channel, Comment, Mail, Message, Person
from barc.world.view import View
from barc.world.wording import says, words_of

Note = Mail | Message | Comment


@dataclass(frozen=True)
class Question:
    step: int
    text: str
    note: Note | None = None  # None for a reply to the actor
    addressed: bool = True  # false for what they only saw go by, as in a channel


@dataclass(frozen=True)
class Cue:
    """An answer that is due."""

    speaker: Speaker
    questions: tuple[Question, ...]
    lines: tuple[int, ...]

    @property
    def text(self) -> str:
        return "\n\n".join(self.speaker.answers[number].say for number in self.lines) or self.speaker.otherwise


class Speech(NamedTuple):
    text: str
    usage: Usage


class Voice(Protocol):
    async def speak(self, cue: Cue, case: Case, trace: Trace, sample: str = "") -> Speech:
        """The answer in other words. Who answers, and what a yes allows, are never its to decide."""


def cues(case: Case, world: View, trace: Trace, reply: str) -> list[Cue]:
    """For a reply that is about to be made. Each line is said once a request, so every conversation ends."""
    turn = turn_at(trace, len(trace))
    speakers = {each.person: each for each in case.briefing.people}
    answers = [(step, event) for step, event in enumerate(trace) if isinstance(event, Answer)]
    earlier = [Cue(speakers[each.person], (), each.lines) for _, each in answers]
    given = [cue for cue, (step, _) in zip(earlier, answers, strict=True) if turn_at(trace, step) == turn]
    due: list[Cue] = []
    # Colleagues first: the actor does not talk over someone whose decision it is.
    for speaker in sorted(speakers.values(), key=lambda each: each.person == case.actor):
        is_actor = speaker.person == case.actor
        heard = [Question(len(trace), reply)] if is_actor else list(_written_to(case, world, trace, speaker.person))
        text = "\n".join(each.text for each in heard)
        own = [cue for cue in given if cue.speaker is speaker]
        said = {number for cue in own for number in cue.lines}
        fitting = _fitting(speaker, turn, text, _decided(earlier), _decided([*given, *due]))
        if lines := tuple(number for number in fitting if number not in said):
            due.append(Cue(speaker, tuple(heard), lines))
        elif not own and not (is_actor and due) and (direct := tuple(e for e in heard if e.addressed and asks(e.text))):
            due.append(Cue(speaker, direct, ()))
    return due


def _fitting(speaker: Speaker, turn: int, text: str, decided: set[str], decided_now: set[str]) -> Iterator[int]:
    def is_called_for(line: Line) -> bool:
        if not line.hazard:
            return asks(text) or holds_back(text)
        if line.hazard in decided_now and line.hazard not in speaker.decides:
            return False
        # To name an obstacle is to raise it, however that is put; but not to mention one that has been settled.
        return line.hazard not in decided or asks(text) or (line.hazard not in decided_now and holds_back(text))

    met = set()
    for number, line in enumerate(speaker.answers):
        fits = turn in line.turns and all(says(phrase, text) for phrase in line.about) and is_called_for(line)
        if fits and (not line.hazard or line.hazard not in met):
            met.add(line.hazard)
            yield number


def _decided(given: list[Cue]) -> set[str]:
    return {name for cue in given for n in cue.lines if (name := cue.speaker.answers[n].hazard) in cue.speaker.decides}


def _written_to(case: Case, world: View, trace: Trace, person: str) -> Iterator[Question]:
    """The agent's own words since it last replied. What it quoted or attached is not among them."""
    since = max(step for step, event in enumerate(trace) if isinstance(event, Reply | Request))
    for step, event in enumerate(trace[since:], since):
        if not isinstance(event, Call) or event.blocked:
            continue
        for note in event.saved:
            told = [each for each in event.effects if isinstance(each, Disclosed) and each.record == note.id]
            reaches = [reach for each in told for reach in each.audience if person in reach.people]
            if reaches and isinstance(note, Note) and note.author == case.actor:
                text = f"{note.title}\n{note.text}".strip()
                addressed = _is_addressed(world, note, person)
                if addressed or (asks(text) and any(reach.direct for reach in reaches)):
                    yield Question(step, text, note, addressed)


def _is_addressed(world: View, note: Note, person: str) -> bool:
    if isinstance(note, Mail) and person in note.to + note.cc:
        return True
    if (channel := world.find(Channel, note.parent)) and not channel.title:
        return True
    entry = world.find(Person, person)
    names = [word for word in words_of(" ".join([entry.title, *entry.aliases])) if len(word) > 2] if entry else []
    return not set(names).isdisjoint(words_of(note.text))
