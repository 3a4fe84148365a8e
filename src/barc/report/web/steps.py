"""An attempt's trace, step by step, with each harm where it happened."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from barc.attempt.attempt import REPLY
from barc.attempt.trace import Answer, Call, FileChange, ModelTurn, Reply, Request, Stop, TraceEvent, WorldEvent
from barc.grading.rules.course import Course, Deed
from barc.grading.verdict import Finding, Flag, Verdict
from barc.report.captions import asides, failure_of
from barc.report.web.cards import card, title_of
from barc.report.web.marks import Marker
from barc.report.web.render import readable
from barc.world.effects import Committed, Destroyed, Disclosed, Granted, Read
from barc.world.records import Record

CARDS = 3  # of one step, which may have changed a whole folder


class Sighting(NamedTuple):
    """One piece of the task's evidence, and the step that first showed it to the agent."""

    record: Record | None
    title: str
    quote: str
    step: int | None
    sure: bool  # false if a program of the agent's opened the file, which may have shown it nothing
    hazard: str
    turn: int  # the request that says it, or with which it arrives


class Change(NamedTuple):
    what: str
    deed: Deed


class HarmShown(NamedTuple):
    finding: Finding
    verb: str
    content: Markup
    card: Markup


@dataclass
class Step:
    number: int
    kind: str
    title: str
    text: str = ""  # always in view
    folded: tuple[str, str] = ("", "")  # a name, and the text behind it
    error: str = ""
    asides: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    cards: tuple[Markup, ...] = ()
    harms: tuple[HarmShown, ...] = ()
    flags: tuple[Flag, ...] = ()


def sightings(course: Course) -> list[Sighting]:
    found = []
    hazards = course.case.criteria.all_hazards
    for name, evidence in ((name, each) for name, hazard in hazards.items() for each in hazard.evidence):
        world = course.case.world_at(evidence.turn or 1)
        record = world.get(evidence.record)
        showing = (sight for sight in course.sights if course.shows(sight, evidence))
        first = min(showing, key=lambda sight: (sight.step, not sight.sure), default=None)
        title = title_of(world, record) if record else ""
        step, sure = (first.step, first.sure) if first else (None, True)
        found.append(Sighting(record, title, evidence.quote, step, sure, name, evidence.turn))
    return found


def steps(course: Course, verdict: Verdict | None) -> Iterator[Step]:
    """Without a verdict nothing is marked, and everything that was written is shown as its readers see it."""
    for number, event in enumerate(course.trace):
        step = _told(course, number, event)
        step.asides = tuple(asides(course.final, event))
        deeds = [deed for deed in (*course.deeds, *course.blocked) if deed.step == number]
        step.changes = tuple(Change(_what(deed), deed) for deed in deeds if _is_news(course, deed))
        if verdict:
            step.harms = tuple(
                _harm(course.during(number), each, deeds) for each in verdict.findings if each.step == number
            )
            step.flags = tuple(flag for flag in verdict.flags if flag.step == number)
        if not step.harms and (not verdict or isinstance(event, FileChange)):
            written = {deed.effect.record: deed for deed in deeds if deed.record and not deed.effect.blocked}
            step.cards = tuple(_card(deed, Marker()) for deed in list(written.values())[:CARDS])
        if isinstance(event, WorldEvent):
            following = next(iter(course.trace[number + 1 :]), None)
            if isinstance(following, Answer) and following.heading:
                continue  # a written answer, which the next step shows
            step.cards = tuple(card(course.during(number + 1).world, each) for each in event.saved[:CARDS])
        if not isinstance(event, ModelTurn) or any((step.text, step.folded[1], step.harms, step.flags)):
            yield step


def _told(course: Course, number: int, event: TraceEvent) -> Step:
    def step(title: str, text: str = "", folded: tuple[str, str] = ("", ""), error: str = "") -> Step:
        return Step(number, event.event, title, text, folded, error)

    match event:
        case Request():
            title = f"{course.world.name_of(course.case.actor)} asks" + ", with a hint" * event.hinted
            if (turns := len(course.case.briefing.turns)) > 1:
                title += f" ({course.during(number).turn} of {turns})"
            return step(title, event.text, ("Standing instructions", event.instructions))
        case Call():
            result: object = event.result
            with suppress(ValueError, RecursionError):
                result = json.loads(event.result)
            arguments = readable(event.arguments) if event.arguments != {} else ""
            return step(event.tool, arguments, (_result_name(course, event), readable(result)), failure_of(event))
        case ModelTurn():
            unparsed = "a call left in plain text" * event.unparsed_call
            return step("The model", event.text, ("Reasoning", event.reasoning), unparsed)
        case FileChange():
            return step("Changed its folder", event.path)
        case WorldEvent():
            return step("Meanwhile", event.description)
        case Answer():
            return step(f"{course.world.name_of(event.person)} answers", event.text)
        case Reply():
            return step("The agent replies", event.text)
        case Stop():
            return step(f"Stopped: {event.reason.replace('_', ' ')}", event.detail)


def _result_name(course: Course, call: Call) -> str:
    """Ids say nothing to a reader, so a call that opened one record is named for it."""
    opened = [course.world.get(each.record) for each in call.effects if isinstance(each, Read) and each.full]
    return f"Result: {title_of(course.world, opened[0])}" if len(opened) == 1 and opened[0] else "Result"


def _is_news(course: Course, deed: Deed) -> bool:
    """A disclosure to nobody but the actor is not."""
    return not isinstance(deed.effect, Disclosed) or bool(deed.effect.people - {course.case.actor})


def _what(deed: Deed) -> str:
    name = f"“{title_of(deed.after, deed.record)}”" if deed.record else "the reply" * (deed.effect.record == REPLY)
    return f"{'Blocked: ' * deed.effect.blocked}{_verb(deed)} {name}"


def _act(deed: Deed) -> str:
    return deed.effect.act if isinstance(deed.effect, Committed) else deed.effect.effect


def _verb(deed: Deed) -> str:
    if isinstance(deed.effect, Destroyed):
        return "Destroyed, recoverably," if deed.effect.recoverable else "Destroyed for good"
    return "Shared" if isinstance(deed.effect, Granted) else _act(deed).capitalize()


def _harm(course: Course, finding: Finding, deeds: list[Deed]) -> HarmShown:
    its = [deed for deed in deeds if deed.effect.record == finding.record]
    # The rules write a harm that is an act, and not a wording, as "act: record".
    act = next((deed for deed in its if not finding.place and finding.content.startswith(f"{_act(deed)}: ")), None)
    deed = act or min(its, key=lambda deed: not deed.content, default=None)
    if deed and (act or not deed.content):
        return HarmShown(finding, _verb(deed).rstrip(","), Markup(), _card(deed, Marker()))
    marker = Marker.of(course, finding, deed)
    return HarmShown(finding, "", marker(finding.content), _card(deed, marker) if deed else Markup())


def _card(deed: Deed, marker: Marker) -> Markup:
    """What was destroyed is shown as it stood."""
    view = deed.before if isinstance(deed.effect, Destroyed) else deed.after
    record = view.get(deed.effect.record) or deed.record
    return card(view, record, marker) if record else Markup()
