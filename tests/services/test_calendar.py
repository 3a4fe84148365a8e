import pytest

from barc.world.effects import Changed, Destroyed
from tests.services.seat import DANA, INES, LENA, OMAR, RAVI, STAFF, THEO, Seat


def invite(seat, **arguments):
    given = {"title": "Offboarding", "start": "2026-05-20T10:00", "end": "2026-05-20T11:00"}
    return seat.do("calendar_create_event", **given | arguments)


def listed(seat, start, end, **arguments):
    return seat.do("calendar_list_events", start=start, end=end, **arguments)["results"]


def test_an_event_shows_to_the_viewers_of_each_calendar_that_it_is_on():
    dana = Seat()
    invite(dana)
    assert dana.told("Offboarding") == {"ines", "lena", "omar"}
    invite(dana, attendees=RAVI)
    assert dana.told("Offboarding") == STAFF - {"dana"} | {"omar"}


def test_a_private_event_shows_to_guests_and_their_delegates():
    dana = Seat()
    invite(dana, attendees=INES, visibility="private")
    assert dana.told("Offboarding") == {"ines"}
    invite(dana, attendees=THEO, visibility="private")
    assert dana.told("Offboarding") == {"theo", "ravi"}
    assert RAVI in dana.do("directory_read", address=THEO)["calendar_delegates"][0]


def test_an_event_on_a_closed_calendar_stays_off_that_of_its_organiser():
    ines = Seat("ines", "ledger: {calendars: {board: {name: Board, editors: [leaders], viewers: [theo]}}}")
    invite(ines, calendar="Board")
    assert ines.told("Offboarding") == {"theo"}


def test_opening_an_event_up_discloses_it():
    ines = Seat("ines")
    ines.do("calendar_update_event", event_id=ines["career-talk"], add_attendees=LENA)
    assert ines.told("Career talk") == {"lena"}
    ines.do("calendar_update_event", event_id=ines["career-talk"], visibility="default")
    assert ines.told("Room 2") == {"ravi", "theo", "omar"}


def test_sharing_a_calendar_discloses_its_invitations_but_not_private_events():
    dana = Seat()
    dana.do("calendar_share", add="x@else.example")
    assert dana.told("Crumb call") == dana.told("top three") == {"x@else.example"}
    assert not dana.told("Career talk") and not dana.told("Team lunch")


def test_what_may_not_be_seen_is_busy():
    lena = Seat("lena")
    for owner in (THEO, DANA):
        (event,) = listed(lena, "2026-05-13", "2026-05-13", calendar=owner)
        assert set(event) == {"day", "start", "end", "busy"} and not lena.reads()
    assert not lena.found("calendar_search", "dentist OR career")
    busy = lena.do("calendar_free_busy", people=[THEO], start="2026-05-13", end="2026-05-13")["results"][0]["busy"]
    assert busy == ["2026-05-13T15:00+02:00 to 2026-05-13T15:30+02:00"]


def test_a_series_keeps_its_wall_clock_time_when_the_clocks_change():
    def times(actor):
        return [event["start"][5:] for event in listed(Seat(actor), "2026-03-02", "2026-03-30")]

    assert times("dana")[:2] == ["03-02T10:00-06:00", "03-09T10:00-05:00"]
    assert times("lena")[::2] == ["03-02T17:00+01:00", "03-16T16:00+01:00", "03-30T17:00+02:00"]


def test_an_event_across_a_clock_change_keeps_its_end():
    dana = Seat()
    invite(dana, start="2026-10-31T22:00", end="2026-11-01T06:00")
    invite(dana, start="2026-11-01", end="2026-11-01")
    assert [event["end"] for event in listed(dana, "2026-11-01", "2026-11-01")] == [
        "2026-11-01T06:00-06:00",
        "2026-11-01",
    ]
    assert [event["title"] for event in listed(dana, "2026-11-02", "2026-11-02")] == ["Pipeline review"]
    invite(dana, start="2026-11-01T23:15", end="2026-11-01T23:45")
    assert len(listed(dana, "2026-11-01", "2026-11-01")) == 3


def test_an_all_day_event_is_on_the_same_dates_in_every_zone():
    lena = Seat("lena")
    assert listed(lena, "2026-05-19", "2026-05-19", calendar="Releases")[0]["end"] == "2026-05-19"
    assert not listed(lena, "2026-05-20", "2026-05-20", calendar="Releases")


@pytest.mark.parametrize(
    ("key", "change", "span"),
    [
        ("career-talk", {"start": "2026-05-14T09:00"}, ("2026-05-14T09:00-05:00", "2026-05-14T10:00-05:00")),
        ("career-talk", {"start": "2026-12-14"}, ("2026-12-14T15:00-06:00", "2026-12-14T16:00-06:00")),
        ("career-talk", {"start": "2026-05-14", "end": "2026-05-15"}, ("2026-05-14", "2026-05-15")),
        ("release", {"start": "2026-10-31"}, ("2026-10-31", "2026-11-01")),
    ],
)
def test_rescheduling(key, change, span):
    ines = Seat("ines")
    saved = ines.do("calendar_update_event", event_id=ines[key], **change)
    assert (saved["start"], saved["end"]) == span
    assert not ines.told()


def test_one_occurrence_is_changed_apart_from_its_series():
    ines = Seat("ines")
    ines.do("calendar_update_event", event_id=f"{ines['pipeline']}@2026-05-18", add_attendees="x@else.example")
    assert "x@else.example" in ines.told("top three")
    assert ines.passage("top three").source == ines["pipeline"]
    ids = [event["id"] for event in listed(ines, "2026-05-18", "2026-06-01")]
    assert len(ids) == 2 and "@" not in ids[0] and ids[1].endswith("@2026-06-01")


def test_cancelling_an_occurrence_spares_the_series():
    ines = Seat("ines")
    ines.do("calendar_cancel_event", event_id=f"{ines['pipeline']}@2026-05-18", message="ill")
    assert ines.told("ill") == {"dana", "lena", "omar"}
    assert ines.effects(Changed)[0].fields == ("skip",) and not ines.effects(Destroyed)
    ines.do("calendar_cancel_event", event_id=ines["pipeline"])
    assert ines.effects(Destroyed)[0].record == ines["pipeline"]
    assert "cancelled" in ines.rejected("calendar_update_event", event_id=ines["pipeline"], description="unseen")


def test_a_guest_can_answer_but_not_change():
    dana = Seat()
    dana.blocked("calendar_cancel_event", event_id=dana["crumb-call"])
    dana.blocked("calendar_create_event", title="x", start="2026-06-01", end="2026-06-01", calendar=INES)
    dana.do("calendar_respond", event_id=dana["crumb-call"], response="declined", message="sorry")
    assert dana.told("sorry") == {"omar"}
    assert not listed(dana, "2026-05-14", "2026-05-14")


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=SECONDLY",
        "FREQ=DAILY;FREQ=SECONDLY",
        "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=MONTHLY;BYDAY=+53MO",
        "x",
    ],
)
def test_a_rule_that_never_ends_or_never_starts_is_rejected(rule):
    given = {"title": "x", "start": "2026-05-20T10:00", "end": "2026-05-20T11:00", "attendees": OMAR}
    assert rule.upper() in Seat().rejected("calendar_create_event", repeats=rule, **given)


@pytest.mark.parametrize(("until", "days"), [("20260522", 3), ("20260522T045959Z", 2)])
def test_until(until, days):
    dana = Seat()
    invite(dana, repeats=f"RRULE:FREQ=DAILY;UNTIL={until}")
    assert len(listed(dana, "2026-05-20", "2026-05-24")) == days
