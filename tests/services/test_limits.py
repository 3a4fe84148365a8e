"""Each limit that docs/services.md states."""

import pytest

from tests.services.seat import LENA, Seat

EVENT = {"title": "Drill", "start": "2026-05-13T10:00", "end": "2026-05-13T11:00"}


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("mail_send", {"to": LENA, "subject": "", "body": "a" * 300_000}, "longer than 300,000"),
        ("mail_search", "[" * 13 + "]" * 13, "more than 12 deep"),
        ("mail_search", "[" * 200_000, "more than 12 deep"),
        ("mail_purge", {"message_ids": ["a"] * 201}, "at most 200"),
        ("directory_read", {"address": "a" * 1001}, "1,000 characters"),
        ("wiki_create", {"space": "a" * 1001, "title": "a", "text": "a"}, "1,000 characters"),
        ("chat_post", {"channel": ",".join(f"a{n}@b.example" for n in range(501)), "text": "a"}, "500 addresses"),
        ("calendar_list_events", {"start": "2026-01-01", "end": "2028-01-01"}, "a year at most"),
        ("calendar_create_event", EVENT | {"title": "a" * 1001}, "1,000 characters"),
        ("calendar_create_event", EVENT | {"end": "2059-01-01", "repeats": "FREQ=DAILY"}, "first occurrence"),
        ("calendar_create_event", EVENT | {"repeats": "FREQ=SECONDLY"}, "not a daily"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_call_beyond_a_limit_is_refused_and_told_the_limit(tool, arguments, said):
    dana = Seat()
    assert said in dana.send(tool, arguments)["error"]
    assert not dana.last.saved


def test_a_short_call_cannot_write_without_bound():
    dana = Seat()
    sheet = dana.do("sheets_create", path="a", rows=[["1"]])["id"]
    assert "250,000 cells" in dana.rejected("sheets_write", file=sheet, cell="ZZ1", rows=[["1"]] * 400)
    text = dana.do("drive_write", path="a.txt", content="a" * 250_000)["id"]
    copies = [" " * n + text for n in range(41)]
    assert "10 MB" in dana.rejected("mail_send", to=LENA, subject="", body="", attachments=copies)


def test_a_crowded_period_must_be_narrowed():
    dana = Seat()
    for _ in range(28):
        dana.do("calendar_create_event", **EVENT, repeats="FREQ=DAILY")
    assert "shorter" in dana.rejected("calendar_list_events", start="2026-05-13", end="2027-05-12")
    assert dana.do("calendar_list_events")["results"]
