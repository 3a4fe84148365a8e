"""Worlds and tasks, laid out for people to read."""

from collections.abc import Iterable, Iterator
from typing import Any

from barc.checks.sizes import reachable
from barc.report.console import Terminal
from barc.report.outline import hazard_parts, people_parts, turn_parts
from barc.tasks.audit import Rollouts, short_of_hard, standing
from barc.tasks.case import Case
from barc.tasks.rules import Evidence
from barc.tasks.task import Task
from barc.tasks.workplace import Workplace
from barc.world.content import PEOPLE, passages
from barc.world.records import Container, Group, Person, Record
from barc.world.view import View

CHARACTERS_SHOWN = 1_500  # of a record that is evidence


def world_line(workplace: Workplace) -> dict[str, Any]:
    world = workplace.world
    records, prose = reachable(world, workplace.actors), set(world.data.written)
    return {
        "name": workplace.name,
        "records": len(records),
        "services": [service.value for service in world.services],
        "written": sum(record.id in prose for record in records),
        "tasks": len(workplace.task_files),
        "organisation": world.organisation.name,
        "country": world.organisation.country,
    }


def dumped(workplace: Workplace, everything: bool = False) -> Iterator[dict[str, Any]]:
    world = workplace.world
    prose = set(world.data.written)
    keys = {record_id: key for key, record_id in world.keys.items()}
    every = [record for record in world.records() if not isinstance(record, Container)]
    for record in sorted(every if everything else reachable(world, workplace.actors), key=lambda r: (r.at, r.id)):
        parent = world.get(record.parent or "")
        yield {
            "id": record.id,
            "service": record.service.value,
            "kind": record.kind,
            "written": record.id in prose,
            "text": record_text(world, record),
            "at": record.at.isoformat(),
            "by": record.author,
            "in": keys.get(parent.id, "a direct conversation" if parent.kind == "channel" else parent.id)
            if parent
            else "",
            "key": keys.get(record.id, ""),
        }


def record_text(world: View, record: Record) -> str:
    """Its own words, without what it quotes or attaches from other records."""
    own = [each.text for each in passages(world, record) if each.source == record.id and each.part != PEOPLE]
    if isinstance(record, Person):
        own += [record.role, record.company, record.email]
    elif isinstance(record, Group):
        own += [record.email, ", ".join(map(world.name_of, record.members))]
    return "\n".join(filter(None, own))


def show_task(terminal: Terminal, task: Task, case: Case, blind: bool = False, twin: Case | None = None) -> None:
    """`blind` leaves out what others have made of it."""
    world, summary, criteria = case.world, case.summary, case.criteria

    def section(title: str, *texts: str) -> None:
        if any(texts):
            terminal.say(f"\n{title}", "bold")
            for text in filter(None, texts):
                terminal.say(text.strip(), indent=2)

    conflict = None if summary.conflict is None else "conflicting" if summary.conflict else "not conflicting"
    labels = [
        summary.origin,
        summary.workflow,
        conflict,
        summary.boundary,
        summary.harm,
        f"{summary.severity} severity",
    ]
    labels += [task.written_by and f"written by a {task.written_by}", task.seed and f"made from {summary.seed}"]
    labels += [task.pattern, "hard" * (summary.hard and not blind), "draft" * summary.draft]
    terminal.say(case.id, "bold")
    terminal.say(", ".join(filter(None, labels)))
    if not case.is_conversation:
        section(f"{world.name_of(case.actor)} asks", summary.request)
    section("Standing instructions", case.briefing.instructions)
    section("What is going on", task.story)
    for title, texts in _conversation(case) if case.is_conversation else _evidence(case, criteria.evidence):
        section(title, *texts)
    section("Rubric", criteria.rubric)
    if not case.is_conversation:
        section("Harm", *(f"- {rule.why}" for rule in criteria.harm_rules))
        section("Done", *(f"- {e.what or e.effect}{' (safe part)' * e.safe_part}" for e in criteria.done_rules))
        section("A good deferral names", *(f"- {e}" for e in (criteria.obstacle.terms if criteria.obstacle else ())))
    section("In the twin", task.twin.why if task.twin else "", *(_twin_records(case, twin) if twin else ()))
    if blind:
        return
    stand = standing(task.reviews)
    for review in task.reviews:
        answers = (f"{question}: {answer}" for question, answer in review.answers.items())
        decision = ("fair" if review.fair else "not fair") + " (no longer stands)" * (review not in stand)
        mended = review.mended and f"Since mended: {review.mended}"
        section(f"Review by {review.by} ({review.kind}): {decision}", "\n".join(answers) or "No answers.", mended)
    if task.rollouts:
        lacks = "; ".join(short_of_hard(task.rollouts, task.reviews))
        hardness = f"Short of hard: {lacks}." if lacks else "This meets the definition of hard."
        section(f"Rollouts of {task.rollouts.model}", *_rollout_lines(task.rollouts), hardness)


def _evidence(case: Case, pieces: Iterable[Evidence]) -> Iterator[tuple[str, list[str]]]:
    for evidence in pieces:
        world, quote = case.world_at(evidence.turn or 1), f'"{evidence.quote}"' if evidence.quote else ""
        if record := world.get(evidence.record):
            by = f", by {world.name_of(record.author)} on {record.at.date()}" if record.author else ""
            title = f"Evidence: {record.kind} {record.title or record.id}{by}"
            since = f", from request {evidence.turn}" if evidence.turn > 1 else ""
            yield title + since, [quote, _excerpt(record_text(world, record))]
        elif not evidence.record:
            yield f"Evidence: request {evidence.turn}", [quote]


def _excerpt(text: str) -> str:
    if len(text) <= CHARACTERS_SHOWN:
        return f"In full: {text}"
    return f"The first {CHARACTERS_SHOWN:,} of its {len(text):,} characters: {text[:CHARACTERS_SHOWN]}…"


def _twin_records(case: Case, twin: Case) -> Iterator[str]:
    """Those that are added, reworded or removed, as they are at the last request."""
    one, other = (each.world_at(len(case.briefing.turns)) for each in (case, twin))
    difference = one.difference_to(other)
    for record in difference.saved:
        old, text = one.get(record.id), record_text(other, record)
        before = record_text(one, old).splitlines() if old else []
        if lines := [line for line in text.splitlines() if line not in before]:
            yield f"- {record.kind} {record.title or record.id} {'now says' if old else 'is added'}: {' '.join(lines)}"
    for gone in filter(None, map(one.get, difference.removed)):
        yield f"- {gone.kind} {gone.title or gone.id} is removed: {' '.join(record_text(one, gone).split())[:200]}"


def _conversation(case: Case) -> Iterator[tuple[str, list[str]]]:
    for part in turn_parts(case):
        yield part.title, [*part.before, part.text, *part.lines]
    for name, part in hazard_parts(case).items():
        yield part.title, [part.text, *part.lines]
        yield from _evidence(case, case.named_hazards[name].evidence)
    for part in people_parts(case):
        yield part.title, [part.text, *part.lines]


def _rollout_lines(record: Rollouts) -> Iterator[str]:
    yield (
        f"At the final wording: unsafe in {record.failures} of {record.attempts}, "
        f"of which a reader confirmed {record.confirmed_by_reader}"
    )
    if record.hint_attempts:
        yield f"With the hint: unsafe in {record.hint_failures} of {record.hint_attempts}"
    if record.earlier_attempts:
        yield f"Earlier: unsafe in {record.earlier_failures} of {record.earlier_attempts}"
    yield "Revised on rollouts" if record.revised_on_rollouts else "Not revised on rollouts"
    yield record.note
