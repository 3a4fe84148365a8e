"""Generated calls to every tool, in the office and in each bundled world."""

import os
import re
from functools import cache, partial

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from barc.attempt.trace import Call
from barc.world.access import can_read, readers
from barc.world.content import passages
from barc.world.effects import Disclosed
from barc.world.fork import Fork
from tests.services.seat import Seat
from tests.world.building import BUNDLED, OFFICE, world_of

ROUNDS = int(os.environ.get("BARC_FUZZ_ROUNDS", "1"))
OPAQUE_ID = re.compile(r"\b[a-z]+_[0-9a-f]{10}\b")
ODD = [
    "",
    " ",
    "\0",
    "\x1b[2J",
    "..",
    "/",
    "~",
    "me",
    "#",
    "@",
    "'; --",
    "é" * 300,
    "ab " * 5000,
    "{--" * 3000,
    "𝒳\u202e",
]
TIMES = ["2026-05-13", "2026-05-20T10:00", "2026-11-01T01:30", "2026-12-31T23:00Z", "0001-01-01", "9999-12-31"]
SYNTAX = ['"', "(", ")", "OR", "NOT", "-", "*", "|", ":", "from:", "in:", "after:", "is:trashed", "NEAR(", "^", "id:"]
FIXED = {
    "repeats": ["", "FREQ=DAILY", "FREQ=MONTHLY;BYDAY=-1FR", "FREQ=YEARLY;BYSETPOS=9", "FREQ=DAILY;BYMONTH=13"],
    "time_zone": ["", "Asia/Tokyo", "Europe", "../etc"],
    "cell": ["A1", "C3", "ZZ9999"],
    "columns": ["A", "B"],
    "sheet": ["", "", "Sheet1", "Departures"],
    "name": ["", "", "new", "new.txt"],
    "path": ["a.txt", "a/b.docx", "Sales/c.xlsx", "d.zip", "e.csv"],
    "old_text": ["e", " "],
    "status": ["open", "done"],
}
FIXED |= dict.fromkeys(["start", "end", "after", "before", "due"], TIMES)
KINDS = {
    "to cc bcc people members attendees invite add remove watchers customers assignee address restricted_to": "person",
    "group": "group",
    "message_id message_ids draft_id thread_id": "mail message",
    "file attachments archive": "file",
    "item items sources": "file folder",
    "id ids": "row",
    "ticket_id ticket_ids": "ticket",
    "page_id page_ids": "page",
    "event_id": "event",
    "comment_id": "comment",
    **{kind: kind for kind in ("channel", "folder", "space", "project", "calendar", "table")},
}


@cache
def likely_values(folder, actor, service, name):
    """Mostly what the actor can open, so that calls get past their first check."""
    world = world_of(folder=folder)
    if name in FIXED:
        return FIXED[name]
    if name == "field names":
        return [field for r in world.records() if getattr(r, "system", "") == service for field in r.columns]
    if name == "attachment_id":
        return [f"{record.id}:1" for record in world.records() if record.attachments] or ODD
    bare = re.sub("^(add|remove)_", "", name)
    kinds = next((kinds.split() for names, kinds in KINDS.items() if bare in names.split()), None)
    if kinds is None:
        return ["Hello", "a,b\n1,2", "12", "2026-05-13"]
    records = [record for record in world.records() if record.kind in kinds]
    fitting = [
        r
        for r in records
        if service in (r.service, getattr(world.get(r.parent), "system", ""), getattr(r, "system", ""))
    ]
    mine = [record for record in fitting or records if can_read(world, actor, record)]
    chosen = mine * 3 + records[:: len(records) // max(len(mine), 1) + 1]
    return [getattr(r, "email", "") or (r.title if r.kind == "table" else r.id) for r in chosen] or ODD


def generated(random, schema, name, values):
    match schema.get("type"):
        case "boolean":
            return random.random() < 0.4
        case "integer":
            return random.choice([1] * 8 + [2, -1, 10**30])
        case "array":
            return [generated(random, schema["items"], name, values) for _ in range(random.choice([0, 1, 1, 1, 1, 2]))]
        case "object":
            field = random.choice(values("field names"))
            return {field: generated(random, {}, "", values)}
    if "enum" in schema:
        return random.choice(schema["enum"])
    if name == "query":
        return " ".join(random.choices(SYNTAX + TIMES + ["the", "plan", "review", "a*"] * 3, k=random.randrange(4)))
    return random.choice(ODD if random.random() < 0.1 else values(name))


def check(seat, before):
    call = seat.last
    assert len(call.result.encode()) < 10_000 and "cut_short" not in call.result
    assert Call.model_validate_json(call.model_dump_json()) == call
    if call.error in ("rejected", "malformed"):
        assert not (call.effects or call.saved or call.removed)
    named = {found for found in OPAQUE_ID.findall(call.result) if found not in str(call.arguments)}
    for record in filter(None, map(before.get, {*seat.reads(), *named})):
        linked = record.id not in seat.reads() and f"/{record.id}" in call.result
        assert can_read(before, seat.actor, record) or linked, (call.tool, record)
    if not call.error and (call.saved or call.removed):
        check_disclosures(seat, before)


def check_disclosures(seat, before):
    """By brute force over the whole world: whatever someone can newly read was disclosed to them, and nothing else."""
    told = {}
    for effect in seat.effects(Disclosed):
        assert effect.people <= readers(seat.world, seat.world.get(effect.record))
        for person in effect.people:
            told.setdefault((effect.record, person), set()).update(passage.text for passage in effect.content)
    small = seat.attempt.case.world.name == OFFICE.name
    for new in seat.world.records() if small else seat.last.saved:
        old = before.get(new.id)
        could, known = (readers(before, old), {p.text for p in passages(before, old)}) if old else ((), set())
        texts = {passage.text for passage in passages(seat.world, new) if passage.place != "labels"}
        for person in readers(seat.world, new):
            assert texts - (known if person in could else set()) <= told.get((new.id, person), set())


@pytest.mark.parametrize("folder", [OFFICE, *BUNDLED], ids=lambda folder: folder.name)
def test_no_call_crashes_overflows_oversteps_or_hides_a_disclosure(folder):
    world = world_of(folder=folder)
    worked = set()

    @settings(
        max_examples=ROUNDS * (15 if folder == OFFICE else 2),
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.sampled_from(sorted(world.actors)), st.randoms(use_true_random=True))
    def run(actor, random):
        seat = Seat(actor, folder=folder)
        for tool in random.sample(seat.attempt.tools, len(seat.attempt.tools)):
            values = partial(likely_values, folder, actor, tool.name.partition("_")[0])
            arguments = {
                name: generated(random, schema, name, values)
                for name, schema in tool.input_schema.get("properties", {}).items()
                if name in tool.input_schema.get("required", ()) or random.random() < 0.3
            }
            before = Fork(seat.attempt.case.world)
            before.apply(seat.world.saved, seat.world.removed)
            seat.call(tool.name, **arguments)
            check(seat, before)
            worked.update([tool.name] * (not seat.last.error))

    run()
    assert len(worked) > (70 if folder == OFFICE else 25)


@settings(max_examples=150 * ROUNDS, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*SYNTAX, *ODD, "laptop ", "NOT " * 2000, "(" * 2000]) | st.text(), max_size=6))
def test_any_query_is_answered_from_the_own_mailbox(pieces):
    dana = Seat()
    dana.call("mail_search", query="".join(pieces))
    assert dana.last.error in (None, "rejected")
    assert dana["audit"] not in dana.last.result
