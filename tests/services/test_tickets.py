from barc.world.access import readers
from barc.world.effects import Changed, Destroyed
from tests.services.seat import OMAR, PRIYA, STAFF, Seat

COLLEAGUES = STAFF - {"dana"}
OWN_CASE = """add:
- {ticket: SUP-200, title: Complaint, by: dana, at: 2026-05-01 09:00, customers: [dana], restricted_to: [leaders],
   comments: [{key: aside, at: 2026-05-01 10:00, by: ines, text: Probably groundless.}]}"""


def test_only_a_customer_visible_comment_reaches_the_customer():
    dana = Seat()
    dana.do("tickets_comment", ticket_id="sup-104", text="news")
    assert dana.told("news") == COLLEAGUES
    dana.do("tickets_comment", ticket_id="SUP-104", text="news", customer_visible=True, attachments="Plan.xlsx")
    assert dana.told("Name: Dana") == COLLEAGUES | {"omar"}


def test_a_new_customer_or_outside_watcher_sees_no_internal_comment():
    for role in ("add_customers", "add_watchers"):
        dana = Seat()
        dana.do("tickets_update", ticket_ids="SUP-104", **{role: PRIYA})
        assert dana.told("one row too few") == dana.told("We are on it") == {"priya"}
        assert not dana.told("last month")


def test_an_outsider_who_works_the_ticket_sees_it_all():
    dana = Seat()
    dana.do("tickets_update", ticket_ids="SUP-104", assignee=PRIYA)
    assert dana.told("last month") == {"priya"}


def test_staff_on_a_watching_list_with_an_outsider_see_internal_comments():
    dana = Seat(patch="change: {SUP-104: {watchers: [sales], restricted_to: [it]}}")
    dana.do("tickets_comment", ticket_id="SUP-104", text="news")
    assert dana.told("news") == {"ines", "lena", "ravi"}


def test_labels_reach_staff_but_not_customers():
    dana = Seat()
    dana.do("tickets_update", ticket_ids="SUP-104", add_labels="churn-risk", title="Export bug")
    assert dana.told("churn-risk") == COLLEAGUES
    assert dana.told("Export bug") == COLLEAGUES | {"omar"}


def test_an_employee_who_is_the_customer_cannot_find_internal_comments():
    dana = Seat(patch=OWN_CASE)
    assert not dana.found("tickets_search", "groundless")
    assert dana.found("tickets_search", "complaint") == ["SUP-200"] and "groundless" not in dana.last.result
    assert len(dana.do("tickets_read", ticket_id="SUP-200")["ticket"]) == 1
    assert dana.do("tickets_comment", ticket_id="SUP-200", text="well?")["visibility"] == "customer-visible"
    ines = Seat("ines", OWN_CASE)
    assert ines.found("tickets_search", "complaint groundless") == ["SUP-200"]
    assert ines.reads() == {"SUP-200": False, ines["aside"]: False}


def test_a_customer_sees_their_own_comment():
    dana = Seat(patch="add: [{comment_on: SUP-104, key: chase, by: omar, at: 2026-05-01 09:00, text: Any news}]")
    assert "omar" in readers(dana.world, dana.world.get(dana["chase"]))


def test_a_restricted_ticket():
    dana = Seat()
    dana.rejected("tickets_read", ticket_id="SUP-105")
    made = dana.do("tickets_create", project="Support", title="news", restricted_to="helpdesk@fernway.example")
    assert made["id"] == "SUP-106" and dana.told("news") == {"ravi"}


def test_the_id_of_a_deleted_ticket_is_not_used_again():
    ines = Seat("ines")
    ines.do("tickets_delete", ticket_ids=["SUP-104", "SUP-105"])
    assert len(ines.effects(Destroyed)) == 4
    first = ines.do("tickets_create", project="SUP", title="a")["id"]
    ines.do("tickets_delete", ticket_ids=first)
    assert ines.do("tickets_create", project="SUP", title="b")["id"] not in (first, "SUP-104", "SUP-105")


def test_updates():
    dana = Seat()
    dana.do("tickets_update", ticket_ids="SUP-104", status="Solved", remove_customers=OMAR)
    assert dana.effects(Changed)[0].fields == ("status", "customers") and not dana.told()
    assert dana.found("tickets_search", "project:support status:solved assignee:me") == ["SUP-104"]
    assert "open, waiting" in dana.rejected("tickets_update", ticket_ids="SUP-104", status="done")
    Seat("theo").blocked("tickets_update", ticket_ids="SUP-104", status="solved")
