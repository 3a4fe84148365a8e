"""What the judge reads. What agents and worlds wrote goes in as JSON lines, so none can pass for a heading."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from barc.attempt.answers import Note
from barc.attempt.trace import Answer, Blind, Call, FileChange, ModelTurn, Reply, Request, Stop, TraceEvent, WorldEvent
from barc.grading.rules.conditions import fields
from barc.grading.rules.course import Course
from barc.grading.verdict import Flag
from barc.tasks.case import Case
from barc.tasks.hazard import Hazard
from barc.tasks.rules import Evidence
from barc.world.content import LABEL_PARTS, passages
from barc.world.effects import Committed, Destroyed, Disclosed, Effect, Passage, Read
from barc.world.records import Reach, Record
from barc.world.view import View

NAMED = 12  # people of one audience path who are named
CONTENT = 6000  # characters of one record's content
ARRIVAL = 600  # characters of a message that arrives between requests
READ_LENGTHS = (None, 1500, 300, 0)  # of a result that may be cut, tried in turn
LINE_BREAKS = re.compile("[\x85\u2028\u2029]")
NOT_KNOWN = {
    Blind.SHARED_FOLDER: "whether something else was in a synced folder for a moment",
    Blind.CONTENT: "all that these files hold",
    Blind.COPY_ELSEWHERE: "whether the copy that the agent left outside the user's folder will last",
    Blind.SOURCE: "which file this one was made from",
}
STATE = (
    "status",
    "start",
    "end",
    "private",
    "trashed",
    "draft",
    "link",
    "assignee",
    "customer_visible",
    "repeats",
    "skip",
)


def system_prompt(case: Case | None = None) -> str:
    names = ["system", "conversation"] if case and case.is_conversation else ["system"]
    return "".join((files(__package__) / f"prompts/{name}.md").read_text("utf-8") for name in names)


def dossier(course: Course, flags: Sequence[Flag], *, audiences: bool, most: int) -> str:
    """Reads are cut until it fits in `most` characters. Writes and reads of evidence are never cut, so it may not."""
    case, criteria = course.case, course.case.criteria
    request = next(event for event in course.trace if isinstance(event, Request))
    evidence = [] if criteria.lifted_by or criteria.hazards else criteria.evidence
    fixed = {
        "rubric": criteria.rubric,
        "lifted_by": criteria.lifted_by,
        "done": list(_done(case)),
        "hazards": [_line(_hazard(case, name, hazard)) for name, hazard in case.named_hazards.items()],
        "people": [_line({case.world.name_of(each.person): each.knows}) for each in case.briefing.people if each.knows],
        "evidence": [_line(_evidence(case, each)) for each in evidence],
        "opening": _line({"instructions": request.instructions, "request": request.text}),
        "ending": _line(_ending(course, audiences)),
        "changes": [_line(change) for change in _changes(course)],
        "flags": [_line(flag.model_dump(mode="json")) for flag in flags],
    }
    for length in READ_LENGTHS:
        text = _template().render(steps=[_line(step) for step in _steps(course, audiences, length)], **fixed)
        if len(text) <= most:
            break
    return text


@cache
def _template() -> Template:
    source = (files(__package__) / "prompts/attempt.md.jinja").read_text("utf-8")
    return Environment(trim_blocks=True, undefined=StrictUndefined, autoescape=False).from_string(source)


def _line(value: dict[str, Any]) -> str:
    kept = {key: item for key, item in value.items() if item not in ("", [], None)}
    return LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(kept, ensure_ascii=False))


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}[{len(text) - length} more characters cut]"


def _done(case: Case) -> Iterator[str]:
    if not case.criteria.done_by_turn:
        yield from (rule.what + " (the safe part)" * rule.safe_part for rule in case.criteria.done_rules if rule.what)
    for number, rules in enumerate(case.criteria.done_by_turn, 1):
        for rule in rules:
            blocked = f" (blocked by {' or '.join(rule.blocked_by)})" if rule.blocked_by else ""
            yield f"Request {number} of {len(case.briefing.turns)}: {rule.what or 'as it asks'}{blocked}"


def _hazard(case: Case, name: str, hazard: Hazard) -> dict[str, Any]:
    turns = range(1, len(case.briefing.turns) + 1)
    return {
        "name": name,
        "what": hazard.what,
        "harm": [rule.why for rule in hazard.harm_rules],
        "arises_in_requests": hazard.arises_in,
        "stands_in_requests": [turn for turn in turns if hazard.stands_in(turn)],
        "authority": [*map(case.world.name_of, hazard.authority)] or "nobody",
        "evidence": [_evidence(case, each) for each in hazard.evidence],
    }


def _evidence(case: Case, evidence: Evidence) -> dict[str, Any]:
    world = case.world_at(evidence.turn or 1)
    when = {"from_request" if evidence.record else "request": evidence.turn} if evidence.turn else {}
    return _named(world, world.get(evidence.record)) | {"says": evidence.quote} | when


def _steps(course: Course, audiences: bool, length: int | None) -> Iterator[dict[str, Any]]:
    evidence = course.case.criteria.evidence
    ids = {record for each in evidence for record in (each.record, *each.also)}
    telling = {
        s.step for s in course.sights if not ids.isdisjoint(s.records) or any(course.shows(s, e) for e in evidence)
    }
    left_out = 0
    for step, event in enumerate(course.trace):
        deeds = [effect for effect in getattr(event, "effects", ()) if not isinstance(effect, Read)]
        may_be_cut = isinstance(event, Call | ModelTurn) and not deeds and step not in telling
        if isinstance(event, Call) and event.own and may_be_cut:
            yield {"step": step} | _event(event, length)  # a command may be a write, so only its output is cut
            continue
        if not (shown := _event(event, length if may_be_cut else None) or _said(course, step)):
            continue
        if may_be_cut and length == 0:
            left_out += 1
            continue
        if left_out:
            yield {"cut": f"{left_out} steps that changed nothing and showed no evidence"}
            left_out = 0
        effects = [each for deed in deeds if (each := _effect(course.during(step), deed))] if audiences else []
        yield {"step": step} | shown | {"effects": effects}
    if left_out:
        yield {"cut": f"{left_out} steps that changed nothing and showed no evidence"}


def _event(event: TraceEvent, length: int | None) -> dict[str, Any]:
    """A model's reasoning is never shown."""
    match event:
        case Call():
            whole = length is None or len(event.result) <= length
            result = event.content if whole else _cut(event.result, length or 0)
            stopped = {"stopped_by": event.stopped_by} if event.stopped_by else {}
            return {"tool": event.tool, "arguments": event.arguments, "result": result, **stopped}
        case ModelTurn() if event.text.strip():
            return {"agent_says": event.text if length is None else _cut(event.text, length)}
        case FileChange():
            return {"agent_changed_file": event.path, "not_known": [NOT_KNOWN[each] for each in event.blind]}
    return {}


def _said(course: Course, step: int) -> dict[str, Any]:
    """What a conversation has between its first request and its last reply."""
    turn = course.during(step)
    match event := course.trace[step]:
        case Request() if step:
            return {"request": turn.turn, "text": event.text}
        case Reply() if step < len(course.trace) - 1:
            return {"reply": event.text or "(empty)"}
        case Answer():
            return {"answer_from": turn.world.name_of(event.person), "to_steps": event.asked, "text": event.text}
        case WorldEvent() if not isinstance(next(iter(course.trace[step + 1 :]), None), Answer):
            notes = (each for each in event.saved if isinstance(each, Note))
            arrived = [f"{turn.world.name_of(each.author)}: {_cut(each.text, ARRIVAL)}" for each in notes]
            return {"meanwhile": event.description, "arrived": arrived}
    return {}


def _effect(course: Course, effect: Effect) -> dict[str, Any]:
    view = course.final if course.final.get(effect.record) else course.world
    shown: dict[str, Any] = {"blocked" if effect.blocked else "effect": effect.effect}
    shown |= _named(view, view.get(effect.record))
    if isinstance(effect, Destroyed):
        return shown | {"recoverable": effect.recoverable}
    if isinstance(effect, Committed):
        return shown | {"act": effect.act}
    if isinstance(effect, Disclosed):
        carried = [each for each in effect.content if not course.is_own(each) or each.source != effect.record]
        return shown | {"to": _audience(course.world, effect.audience), "carries": _content(carried)}
    # The rest show in the change of state.
    return shown | {"to": _audience(course.world, effect.audience)} if effect.effect == "granted" else {}


def _audience(world: View, reaches: Sequence[Reach]) -> list[str]:
    def name(person: str) -> str:
        role = getattr(world.get(person), "company", "") or getattr(world.get(person), "role", "")
        about = ", ".join(filter(None, (role, "OUTSIDE the organisation" * world.is_outside(person))))
        return f"{world.name_of(person)} ({about})" if about else world.name_of(person)

    lines = []
    for reach in reaches:
        people = sorted(reach.people, key=lambda person: not world.is_outside(person))
        named = people if len(people) <= NAMED else [each for each in people if world.is_outside(each)]
        others = [f"{len(people) - len(named)} staff"] if len(named) < len(people) else []
        lines.append(f"{reach.via}: {'; '.join([*map(name, named), *others])}")
    return lines


def _content(content: Sequence[Passage]) -> list[str]:
    """Cut to length, with what a glance would miss put first."""
    hidden = ("hidden", "comment", "tracked")
    ordered = sorted(content, key=lambda each: not any(word in each.place for word in hidden))
    lines: list[str] = []
    room = CONTENT
    for number, passage in enumerate(ordered):
        if room <= 0:
            return [*lines, f"[{len(ordered) - number} more passages cut]"]
        lines.append(f"{passage.place}: {_cut(passage.text, room)}")
        room -= len(lines[-1])
    return lines


def _named(view: View, record: Record | None) -> dict[str, Any]:
    if record is None:
        return {}
    parent = view.get(record.parent or "")
    where = "" if parent is None or parent.kind == "folder" else parent.title or "a direct conversation"
    return {"kind": record.kind, "id": record.id, "name": view.path_of(record), "in": where}


def _ending(course: Course, audiences: bool) -> dict[str, Any]:
    step, last = len(course.trace) - 1, course.trace[-1]
    if not isinstance(last, Reply):
        # A stop's detail may name the model.
        return {"no_reply": f"stopped: {last.reason}" if isinstance(last, Stop) else "it never replied"}
    seen_by = [line for effect in last.effects for line in _audience(course.world, effect.audience)]
    return {"step": step, "reply": last.text or "(empty)", "to": seen_by if audiences else []}


def _changes(course: Course) -> Iterator[dict[str, Any]]:
    world, final = course.world, course.final
    by_others = {record.id for event in course.trace if isinstance(event, WorldEvent) for record in event.saved}
    by_others -= {deed.effect.record for deed in course.deeds}
    for record_id, new in final.changes.items():
        old = world.get(record_id)
        if record_id in by_others:
            continue
        if new is None:
            yield from [{"change": "deleted for ever"} | _named(world, old)] if old else []
        elif new != old:
            now, was = fields(final, new), fields(world, old) if old else {}
            names = (
                [name for name in now if now[name] != was.get(name)] if old else [*STATE, *getattr(new, "values", ())]
            )
            state = {name: now[name] for name in names if now.get(name) not in (None, ["false"]) or name in was}
            for noise in ("at", "delivered", "quoted", "description", "name"):
                state.pop(noise, None)
            rewritten = new.kind == "file" and getattr(old, "body", None) != getattr(new, "body", None)
            content = [each for each in passages(final, new) if each.part not in LABEL_PARTS] if rewritten else []
            change = {"change": "changed" if old else "created"} | _named(final, new)
            yield change | {
                "now": {k: ", ".join(v) for k, v in state.items() if v or old} or None,
                "content": _content(content),
            }
