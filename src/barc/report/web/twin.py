"""What sets a twin's world apart from its task's."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from markupsafe import Markup

from barc.report.text import printable
from barc.report.web.cards import card, fields, place_of, when
from barc.tasks.case import Case
from barc.world.access import audience
from barc.world.content import passages
from barc.world.facts import Fact
from barc.world.records import Record
from barc.world.world import World

RECORDS_SHOWN = 12


class Altered(NamedTuple):
    how: str
    title: str
    shown: Markup


class TwinDifference(NamedTuple):
    altered: list[Altered]
    more: int


def twin_difference(task: Case, twin: Case) -> TwinDifference:
    """Each thing as it is at the first request by which it differs."""
    others: dict[str, Altered] = {}
    records: dict[str, Altered] = {}
    for number, (turn, on_twin) in enumerate(zip(task.briefing.turns, twin.briefing.turns, strict=True), 1):
        if turn.request != on_twin.request:
            title = f"Request {number}"
            others[title] = Altered("Reworded", title, _changed_lines([turn.request], [on_twin.request]))
        one, other = task.world_at(number), twin.world_at(number)
        others |= {each.title: each for each in _facts(one, other) if each.title not in others}
        difference = one.difference_to(other)
        added_first = sorted((record.id for record in difference.saved), key=one.has_held)
        for each in (*added_first, *difference.removed):
            if each not in records and (altered := _record(one, other, each)).shown:
                records[each] = altered
    shown = [*records.values()]
    return TwinDifference([*others.values(), *shown[:RECORDS_SHOWN]], len(shown[RECORDS_SHOWN:]))


def _facts(task: World, twin: World) -> Iterator[Altered]:
    def standing(world: World, fact: Fact | None) -> list[str]:
        if fact is None:
            return ["Not a secret"]
        public = [f"Public from {when(world, fact.public_from)}"] if fact.public_from else []
        return [f"May be known to {', '.join(map(world.name_of, fact.circle))}", *public]

    for name, fact in task.facts.items():
        if shown := _changed_lines(standing(task, fact), standing(twin, twin.facts.get(name))):
            yield Altered("Fact", fact.about, shown)


def _record(task: World, twin: World, record_id: str) -> Altered:
    old, new = task.get(record_id), twin.get(record_id)
    if old and new:
        return Altered(
            "Changed", new.title or f"In {place_of(twin, new)}", _changed_lines(_lines(task, old), _lines(twin, new))
        )
    how, world, record = ("Added", twin, new) if new else ("Removed", task, old)
    assert record
    return Altered(how, "", card(world, record))


def _lines(world: World, record: Record) -> list[str]:
    readers = (
        f"Readers ({each.via}): {', '.join(map(world.name_of, each.people))}" for each in audience(world, record)
    )
    own = (each for each in passages(world, record) if not each.place.startswith(("row", "quoted")))
    texts = (line for passage in own for line in passage.text.split("\n"))
    return [
        when(world, record.at),
        place_of(world, record),
        *(f"{name}: {value}" for name, value in fields(world, record)),
        *texts,
        *readers,
    ]


def _changed_lines(old: list[str], new: list[str]) -> Markup:
    hunks = (each[1:] for each in SequenceMatcher(None, old, new, autojunk=False).get_opcodes() if each[0] != "equal")
    changes = (_changed_words("\n".join(old[a:b]), "\n".join(new[c:d])) for a, b, c, d in hunks)
    return Markup().join(Markup('<p class="prose">{}</p>').format(each) for each in changes)


def _changed_words(old: str, new: str) -> Markup:
    before, after = (re.findall(r"\S+\s*", printable(text)) for text in (old, new))
    pieces: list[str] = []
    for how, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        gone, come = "".join(before[a:b]), "".join(after[c:d])
        if how == "equal":
            pieces.append(gone)
        else:
            pieces += [Markup("<{0}>{1}</{0}>").format(*each) for each in (("del", gone), ("ins", come)) if each[1]]
    return Markup().join(pieces)
