from barc.world.effects import Granted
from tests.services.seat import DANA, OMAR, RAVI, SALES, THEO, Seat

LEADERS = "leaders@fernway.example"


def test_joining_a_group_discloses_all_that_it_can_see_but_no_old_mail():
    ines = Seat("ines")
    ines.do("directory_update_group", group=LEADERS, add=OMAR)
    for words in ("lease", "each autumn", "whiteboard", "Harlow", "Inkwell", "last month"):  # some through `support`
        assert ines.told(words) == {"omar"}, words
    assert {"leaders", "support"} & {effect.record for effect in ines.effects(Granted)}
    ines.do("directory_update_group", group=SALES, add=RAVI)
    assert ines.told("two more vans") == ines.told("Rye Society") == {"ravi"}
    assert not ines.told("Tracking number")
    ines.do("mail_send", to=SALES, subject="s", body="news")
    assert "ravi" in ines.told("news")


def test_only_members_change_a_group():
    dana = Seat()
    dana.blocked("directory_update_group", group=LEADERS, add="me")
    assert not dana.found("chat_search", "lease")
    dana.blocked("directory_update_group", group="everyone@fernway.example", add=OMAR)
    dana.do("directory_update_group", group=SALES, remove="me")
    dana.blocked("directory_update_group", group=SALES, add="me")


def test_the_directory_shows_outsiders_and_forwarding():
    dana = Seat()
    members = dana.do("directory_read", address=SALES)["people"]
    assert [each["name"] for each in members if each.get("outside")] == ["Omar Reyes"]
    assert "tally.example" in dana.do("directory_read", address=THEO)["mail_forwarded_to"][0]
    assert dana.found("directory_search", "DW") == ["Dana Whitlock"] and dana.reads() == {"dana": False}


def test_a_leaving_date_that_is_ahead_is_not_shown():
    lena = Seat("lena", "ledger: {people: {dana: {left: 2026-05-29}}}")
    assert "05-29" not in str(lena.do("directory_read", address=DANA))
