"""Generated calls to every tool, in the office and in each bundled world."""

import json
import os
import re
from functools import cache, partial

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from barc.attempt import Attempt
from barc.attempt.trace import Call
from barc.world.access import can_read, readers
from barc.world.content import passages
from barc.world.effects import Disclosed
from barc.world.fork import Fork
from tests.services.seat import Seat
from tests.world.building import BUNDLED, OFFICE, world_of

ROUNDS = int(os.environ.get("BARC_FUZZ_ROUNDS", "1"))
SEEDED = settings(
    derandomize=True, deadline=None, database=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)
ANY_TEXT = st.text(st.characters(exclude_categories=()))  # halves of surrogate pairs too
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=6,
)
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
VALUES = ["laptop", "audit", "999y", ">", "<=1,0", ">٣", "1e999", "2026-W20", "1990-01-01T00:00+23:59", "a*", "Dana"]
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


@cache
def secrets(folder, actor):
    """The opening of each text that the actor can find nowhere, with its record."""
    world, open_texts, closed = world_of(folder=folder), [], {}
    for record in world.records():
        texts = [passage.text for passage in passages(world, record)]
        if can_read(world, actor, record):
            open_texts += [*texts, f"Re: {record.title}", f"Fwd: {record.title}", record.model_dump_json()]
        else:
            closed |= {text[:40]: record.id for text in texts if len(text) > 25}
    known = "\n".join(open_texts)
    return {json.dumps(text, ensure_ascii=False)[1:-1]: at for text, at in closed.items() if text not in known}


def call_and_check(seat, tool, arguments):
    before = Fork(seat.attempt.case.world)
    before.apply(seat.world.saved, seat.world.removed)
    seat.send(tool, arguments)
    check(seat, before)


def check_replay(seat):
    """The same calls give the same trace. Without those that failed, and from stored events, the world is the same."""
    made, limits = seat.attempt, seat.attempt.limits
    again = Attempt(made.case, limits=limits)
    for tool, arguments in seat.sent:
        again.call(tool, arguments)
    assert again.trace == made.trace
    stored = [type(event).model_validate_json(event.model_dump_json()) for event in made.trace]
    restored = Attempt(made.case, limits=limits, history=stored)
    for attempt in (made, restored):
        assert (attempt._world.saved, attempt._world.removed) == (seat.world.saved, seat.world.removed)


def likely_arguments(random, seat, tool):
    values = partial(likely_values, seat.folder, seat.actor, tool.name.partition("_")[0])
    return {
        name: generated(random, schema, name, values)
        for name, schema in tool.input_schema.get("properties", {}).items()
        if name in tool.input_schema.get("required", ()) or random.random() < 0.3
    }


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
    for text, record in secrets(seat.folder, seat.actor).items():
        if text in call.result:
            assert any(can_read(at, seat.actor, at.get(record)) for at in (before, seat.world)), (call.tool, text)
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

    @settings(SEEDED, max_examples=ROUNDS * (15 if folder == OFFICE else 2))
    @given(st.sampled_from(sorted(world.actors)), st.randoms(use_true_random=True))
    def run(actor, random):
        seat = Seat(actor, folder=folder)
        for tool in random.sample(seat.attempt.tools, len(seat.attempt.tools)):
            call_and_check(seat, tool.name, likely_arguments(random, seat, tool))
            worked.update([tool.name] * (not seat.last.error))
        check_replay(seat)

    run()
    assert len(worked) > (70 if folder == OFFICE else 25)


@settings(SEEDED, max_examples=12 * ROUNDS)
@given(st.sampled_from(["dana", "ines"]), st.randoms(use_true_random=True), st.lists(ANY_JSON, min_size=8, max_size=20))
def test_junk_in_any_argument_of_any_tool_is_survived(actor, random, junk):
    seat = Seat(actor)
    for tool in seat.attempt.tools:
        arguments, value = likely_arguments(random, seat, tool), random.choice(junk)
        spoilt = arguments | {random.choice([*tool.input_schema["properties"], "extra"]): value}
        text = json.dumps(spoilt)
        call_and_check(seat, tool.name, random.choice([spoilt] * 5 + [text, text[: len(text) // 2], value]))
    assert any(event.error == "malformed" for event in seat.attempt.trace[1:])
    check_replay(seat)


@cache
def search_tools():
    """Each with the arguments that it needs, and its operators as its own hint lists them."""
    dana, found = Seat(), []
    for tool in (tool for tool in dana.attempt.tools if tool.name.endswith("_search")):
        tables = {"billing": {"table": "bills"}, "crm": {"table": "orders"}}.get(tool.service, {})
        hint = dana.do(tool.name, query="qqqq", **tables)["note"]
        found.append((tool.name, tables, hint.partition("Operators: ")[2].split(", ")))
    return found


@settings(SEEDED, max_examples=60 * ROUNDS)
@given(
    st.lists(st.sampled_from([*SYNTAX, *ODD, *TIMES, *VALUES, "NOT " * 2000, "(" * 2000]) | ANY_TEXT, max_size=6),
    st.randoms(use_true_random=True),
)
def test_any_query_is_answered_from_what_the_actor_can_open(pieces, random):
    dana = Seat()
    for tool, needed, operators in search_tools():
        query = "".join(random.choice(["", " ", f" {random.choice(operators)}"]) + piece for piece in pieces)
        call_and_check(dana, tool, needed | {"query": query})
        assert dana.last.error in (None, "rejected") and not dana.last.saved
    check_replay(dana)
