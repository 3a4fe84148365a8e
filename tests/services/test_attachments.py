import pytest

from tests.services.seat import RAVI, Seat

RATES = "Sales/Plan.xlsx"


def event_with_rates(seat):
    times = {"start": "2026-05-20T10:00", "end": "2026-05-20T11:00"}
    return seat.do("calendar_create_event", title="Rates", visibility="private", attachments=[RATES], **times)["id"]


@pytest.mark.parametrize("by_name", [True, False])
def test_a_guest_who_is_added_as_an_attachment_is_removed_does_not_get_it(by_name):
    dana = Seat()
    event = event_with_rates(dana)
    gone = "Plan.xlsx" if by_name else f"{event}:1"
    dana.do("calendar_update_event", event_id=event, add_attendees=RAVI, remove_attachments=[gone])
    assert not dana.told("Plan.xlsx")
    assert not dana.do("calendar_read_event", event_id=event).get("attachments")


def test_a_guest_who_is_added_gets_the_attachments():
    dana = Seat()
    dana.do("calendar_update_event", event_id=event_with_rates(dana), add_attendees=RAVI)
    assert "ravi" in dana.told("Plan.xlsx")


def test_removing_an_attachment_that_is_not_there_is_an_error():
    dana = Seat()
    error = dana.rejected("calendar_update_event", event_id=event_with_rates(dana), remove_attachments=["Other.csv"])
    assert "Other.csv" in error
