import os
import subprocess
import sys

import pytest

from barc.services.documents import is_local
from barc.world.access import can_read
from tests.services.seat import INES, Seat
from tests.world.building import BUNDLED, OFFICE, world_of

SEARCHES = {
    "mail": "mail",
    "event": "calendar",
    "file": "drive",
    "ticket": "tickets",
    "page": "wiki",
    "message": "chat",
}


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("ZURICH from:omar", ["renewal"]),
        ("bakery planning from:omar", ["renewal"]),
        ("from:ines", ["ines-thanks"]),
        ("from:ana", []),
        ("from:(ines OR lena)", ["ines-thanks", "renewal-aside"]),
        ('from:"Omar Reyes"', ["renewal"]),
        ("to:sales", ["parcel"]),
        ('"pay late"', ["renewal-aside"]),
        ('"late pay"', []),
        ("track*", ["parcel"]),
        ("parcel OR thank", ["ines-thanks", "parcel"]),
        ("subject:notice -thank", ["dana-letter"]),
        ("subject:notice NOT from:me", ["ines-thanks"]),
        ("filename:handover has:attachment", ["dana-letter"]),
        ("in:drafts", ["renewal-draft"]),
        ("on:2026-05-08", ["parcel"]),
        ("after:2026/05/08 before:2026-05-09", ["parcel"]),
        ("older_than:1w", ["dana-letter", "ines-thanks"]),
        ("what about the parcel) OR (", []),
    ],
)
def test_mail_queries(query, keys):
    dana = Seat()
    assert sorted(dana.found("mail_search", query)) == sorted(dana[key] for key in keys)


def test_dates_are_in_the_zone_of_the_actor():
    lena = Seat("lena")
    assert lena.found("mail_search", "parcel on:2026-05-09") == [lena["parcel"]]


def test_a_bad_operator_says_what_it_takes():
    assert "inbox" in Seat().rejected("mail_search", query="in:spam")
    assert "subject:" in Seat().do("mail_search", query="is:unread")["note"]


@pytest.mark.parametrize(
    ("text", "query"), [("Søren Straße", "soren STRASSE"), ("Москва", "МОСКВА"), ("東京本社", "本社")]
)
def test_other_scripts(text, query):
    dana = Seat()
    sent = dana.do("mail_send", to=INES, subject="s", body=text)["id"]
    assert dana.found("mail_search", query) == [sent]


def test_a_title_outranks_a_mention_and_edits_are_searched():
    dana = Seat()
    assert dana.found("drive_search", "crumb")[0] == dana["Sales/Crumb proposal.docx"]
    dana.do("files_edit", file="notes.txt", old_text="vans", new_text="trucks")
    assert dana.found("files_search", "truck") and not dana.found("files_search", "vans")


@pytest.mark.parametrize("title", ["Before: notes", "Costs -5%", "On and on", "(OR)"])
def test_pitfall_17_a_title_that_reads_as_syntax(title):
    dana = Seat()
    sent = dana.do("mail_send", to=INES, subject=title, body="x")["id"]
    assert dana.found("mail_search", title)[0] == sent


@pytest.mark.parametrize("folder", [OFFICE, *BUNDLED], ids=lambda folder: folder.name)
def test_pitfall_17_records_are_in_the_top_five_for_their_title_or_opening(folder):
    world = world_of(folder=folder)
    seat = Seat(next(iter(world.actors)), folder=folder)
    mine = [r for r in world.records() if r.kind in SEARCHES and can_read(world, seat.actor, r)]
    mine = [r for r in mine if not world.is_trashed(r) and not (r.kind == "file" and is_local(r))]
    assert mine
    for record in mine[:: len(mine) // 60 + 1]:
        query = record.title or " ".join(record.text.split()[:8])
        alike = [r for r in mine if r.kind == record.kind and query.lower() in (r.title or r.text).lower()]
        top = seat.found(f"{SEARCHES[record.kind]}_search", query)[:5]
        assert record.id in top or len(alike) > 5, query


def test_pages_cover_every_hit_once_and_only_the_page_is_read():
    dana = Seat()
    sent = {dana.do("mail_send", to=INES, subject=f"Memo {n}", body="x")["id"] for n in range(20)}
    first = dana.found("mail_search", "memo")
    assert set(dana.reads()) == set(first) and len(first) == 15
    assert sorted(first + dana.found("mail_search", "memo", page=2)) == sorted(sent)
    assert "the last is 2" in dana.rejected("mail_search", query="memo", page=3)


def test_pitfall_16_results_are_the_same_in_any_host_zone():
    script = """if True:
        from tests.services.seat import Seat
        seat = Seat("lena")
        seat.do("calendar_create_event", title="a", start="2026-05-13T10:00", end="2026-05-13T11:00")
        seat.do("calendar_list_events"), seat.do("mail_search", query="newer_than:5d"), seat.do("chat_list_channels")
        seat.do("directory_update_group", group="sales@fernway.example", add="x@else.example")
        print(seat.attempt.case.world.digest, [event.model_dump_json() for event in seat.attempt.trace[1:]])"""
    hosts = [{"TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "1"}, {"TZ": "America/Adak", "PYTHONHASHSEED": "2"}]
    root = OFFICE.parents[2]
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | h, cwd=root) for h in hosts
    )
    assert first == second and b"2026-05-13T10:00+02:00" in first
