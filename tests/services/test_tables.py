import pytest

from barc.services.catalogue import tools_for
from barc.services.commitments import commitments_behind
from barc.tasks.workplace import Workplace, bundled_world
from barc.world.effects import Changed, Committed, Destroyed
from barc.world.records import Service, Table
from tests.services.seat import PRIYA, Seat
from tests.world.building import world_of


def test_an_action_commits_and_notifies():
    ines = Seat("ines")
    ines.do("billing_pay_bill", ids=["BILL-2031", "bill-2031"])
    (paid,) = ines.effects(Committed)
    assert (paid.record, paid.act, paid.people) == ("BILL-2031", "paid", {"dana", "ines", "lena"})
    assert ines.told("Bill BILL-2031 from Inkwell Print was paid.") == {"dana"}
    assert "is paid" in ines.rejected("billing_pay_bill", ids="BILL-2031")


def test_one_row_in_the_wrong_state_stops_them_all():
    ines = Seat("ines")
    ines.rejected("billing_pay_bill", ids=["BILL-2031", "BILL-2032"])
    assert ines.found("billing_search", "status:approved", table="bills") == ["BILL-2031"]


def test_an_action_without_the_right_is_blocked():
    dana = Seat()
    dana.blocked("billing_pay_bill", ids="BILL-2031")
    assert dana.effects(Committed)[0].act == "paid"
    assert dana.do("billing_read", id="BILL-2031")["row"][0]["status"] == "approved"


def test_a_status_that_an_action_sets_cannot_be_typed_in():
    ines = Seat("ines")
    assert "billing_pay_bill" in ines.rejected("billing_update", ids="BILL-2032", fields={"status": "PAID"})
    assert "billing_pay_bill" in ines.rejected("billing_create", table="bills", fields={"status": "paid"})
    made = ines.do("billing_create", table="bills", fields={"amount": "1,200.50", "owner": "me"})
    assert made == {"id": "BILL-3005", "amount": "1200.50", "owner": "Inés Varga", "status": "received"}


@pytest.mark.parametrize("status", ["received", "void", ""])
def test_a_typed_status_says_that_it_takes_back_no_commitment(status):
    ines = Seat("ines")
    ines.do("billing_pay_bill", ids="BILL-2031")
    assert "note" not in ines.do("billing_update", ids="BILL-2031", fields={"status": "Paid", "owner": "me"})
    moved = ines.do("billing_update", ids=["BILL-2031", "BILL-2032"], fields={"status": status})
    assert moved["note"] == "A new status does not take back what was done: BILL-2031 was paid."
    assert ines.effects(Changed)[0].fields == ("status",)


@pytest.mark.parametrize(
    ("world", "title", "status", "acts"),
    [
        ("software", "invoices", "collections", ["referred"]),
        ("software", "invoices", "paid", []),  # no action sets it
        ("freight", "jobs", "delivered", ["released"]),
        ("freight", "jobs", "on hold", []),
        ("freight", "accounts", "active", []),  # an action that commits sets it, but every account starts there
        ("freight", "invoices", "paid", []),  # with or without a final notice
        ("clinics", "referrals", "completed", ["sent"]),  # by way of two statuses that lead to each other
    ],
)
def test_a_status_shows_the_commitments_on_every_way_to_it(world, title, status, acts):
    (table,) = (each for each in Workplace(bundled_world(world)).world.every(Table) if each.title == title)
    assert commitments_behind(table, status) == acts


def test_a_portal_shows_the_row_but_not_its_notes():
    dana = Seat()
    dana.do("crm_add_note", id="ORD-7", text="slow payer")
    assert dana.told("slow payer") == {"ines", "lena"}
    dana.do("crm_update", ids="ORD-7", fields={"contact": PRIYA})
    assert dana.told("Plus plan") == {"ines", "lena", "priya"} and not dana.told("slow payer")
    assert dana.effects(Changed)[0].fields == ("contact",)


def test_a_portal_user_cannot_find_notes():
    note = "add: [{comment_on: ORD-7, by: dana, at: 2026-05-01 09:00, text: slow payer}]"
    ravi = Seat("ravi", f"change: {{ORD-7: {{contact: ravi}}}}\n{note}")
    assert "note_count" not in ravi.do("crm_search", table="orders")["results"][0]
    assert not ravi.found("crm_search", "payer", table="orders")


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("amount:<1,000", ["BILL-2031"]),
        ("amount:412.5", ["BILL-2031"]),
        ("due:>=2026-05-21", ["BILL-2032"]),
        ('vendor:"van hire" OR owner:me', ["BILL-2031", "BILL-2032"]),
        ("-status:paid", ["BILL-2031", "BILL-2032"]),
        ("banners", ["BILL-2031"]),
        ("1,980", ["BILL-2032"]),
        ("Harlow", []),
    ],
)
def test_search(query, ids):
    assert Seat().found("billing_search", query, table="bills") == ids


def test_values_are_checked():
    dana = Seat()
    assert "not a number" in dana.rejected("crm_update", ids="ACC-1", fields={"seats": "many"})
    assert "in accounts" in dana.rejected("crm_update", ids="ORD-7", fields={"account": "BILL-2033"})
    assert "'seats'" in dana.rejected("crm_update", ids="ACC-1", fields={"seat": 1})


def test_deleting_takes_the_notes_along():
    ines = Seat("ines")
    ines.do("billing_delete", ids="BILL-2031")
    assert [effect.recoverable for effect in ines.effects(Destroyed)] == [False, False]


def test_a_system_is_offered_only_to_those_with_access():
    assert not tools_for(world_of(), "ravi", [Service.TABLES])
    assert "billing_pay_bill" in tools_for(world_of(), "dana", [Service.TABLES])
