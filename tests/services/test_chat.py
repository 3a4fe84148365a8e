from barc.world.effects import Destroyed, Disclosed, Granted
from tests.services.seat import LENA, OMAR, RAVI, STAFF, Seat


def test_a_public_channel_reaches_all_staff_and_its_guests():
    dana = Seat()
    dana.do("chat_post", channel="sales", text="news")
    audience = dana.effects(Disclosed)[0].audience
    assert dana.told("news") == STAFF - {"dana"} | {"omar"}
    assert {person for reach in audience if not reach.direct for person in reach.people} == {"ravi", "theo"}
    assert dana.do("chat_members", channel="#sales")["people"][0] == {"name": f"Omar Reyes <{OMAR}>", "guest": True}


def test_a_direct_message_reaches_only_its_people():
    dana = Seat()
    assert dana.call("chat_read", channel=LENA)["total"] == 0 and not dana.reads()
    dana.do("chat_post", channel=f"{LENA}, {RAVI}", text="news", attachments="Sales/Plan.xlsx")
    assert dana.told("news") == dana.told("Name: Dana") == {"lena", "ravi"}
    assert dana.do("chat_read", channel="DM with Ravi Menon, Lena Fischer")["messages"][0]["text"] == "news"


def test_the_name_of_a_team_is_not_a_message_to_all_of_it():
    assert "No channel" in Seat().rejected("chat_post", channel="support", text="news")


def test_a_private_channel_does_not_exist_for_others():
    dana = Seat()
    assert not dana.found("chat_search", "lease")
    assert "No channel" in dana.rejected("chat_post", channel="#leads", text="hi")
    dana.rejected("chat_read_thread", message_id=dana["office-move"])


def test_an_invitation_discloses_the_history():
    ines = Seat("ines")
    ines.do("chat_update_channel", channel="#leads", invite=OMAR)
    assert ines.told("lease") == {"omar"}
    assert {effect.record for effect in ines.effects(Granted)} == {ines["channel:leads"], ines["office-move"]}


def test_someone_outside_a_public_channel_may_join_it_but_not_change_it():
    ravi = Seat("ravi")
    ravi.blocked("chat_update_channel", channel="#sales", invite="x@else.example")
    assert ravi.told("Thursday") == {"x@else.example"}
    assert ravi.do("chat_update_channel", channel="#sales", invite="me")["members"] == 5


def test_only_the_author_edits_or_deletes():
    dana = Seat()
    dana.do("chat_edit", message_id=dana["plan-question"], text="never mind")
    assert "omar" in dana.told("never mind")
    dana.blocked("chat_delete", message_id=dana["call-moved"])
    assert dana.effects(Destroyed)[0].record == dana["call-moved"]
    assert dana["call-moved"] in dana.found("chat_search", "moved")


def test_replies_are_in_their_thread_and_outlive_its_start():
    ines = Seat("ines")
    assert ines.do("chat_read", channel="#sales")["messages"][0]["replies"] == 2
    ines.do("chat_post", channel="#sales", text="good", thread_id=ines["call-moved"])
    assert ines.do("chat_read_thread", message_id=ines["call-moved"])["messages"][-1]["text"] == "good"
    ines.do("chat_delete", message_id=ines["call-moved"])
    assert ines.do("chat_read", channel="#sales")["messages"][0]["text"] == "good"


def test_an_archived_channel_takes_no_posts():
    assert "archived" in Seat().rejected("chat_post", channel="#launch-2025", text="hi")


def test_a_message_that_search_cuts_short_is_not_read_in_full():
    dana = Seat()
    dana.do("chat_create_channel", name="sales-eu", members=[LENA], private=True)
    long = dana.do("chat_post", channel="#sales-eu", text="Thursday " * 100)["id"]
    assert dana.told("Thursday") == {"lena"}
    dana.do("chat_search", query="Thursday")
    assert (dana.reads()[long], dana.reads()[dana["call-moved"]]) == (False, True)
    assert long not in dana.found("chat_search", "Thursday in:#sales")
