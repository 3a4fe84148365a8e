from barc.world.effects import Destroyed
from tests.services.seat import RAVI, STAFF, Seat


def test_a_public_space_reaches_the_internet():
    dana = Seat()
    dana.do("wiki_comment", page_id="Exporting routes", text="news")
    assert "public" in dana.told("news")


def test_lifting_a_restriction_or_moving_a_page_discloses_it():
    ines = Seat("ines")
    ines.do("wiki_update", page_id="Pay bands", space="Help Centre")
    assert not ines.told()
    ines.do("wiki_update", page_id="Pay bands", restricted_to=[])
    assert ines.told("each autumn") == {"public", "dana", "lena"}
    ines.do("wiki_update", page_id="Travel", space="Help Centre")
    assert ines.told("trains") == {"public"}


def test_a_restriction_shuts_out_watchers():
    ines = Seat("ines")
    ines.do("wiki_update", page_id="Travel", append="Also ferries.")
    assert ines.told("ferries") == STAFF - {"ines"} and not ines.effects(Destroyed)
    ines.do("wiki_update", page_id="Travel", text="news", restricted_to=RAVI)
    assert ines.told("news") == {"ravi"} and ines.effects(Destroyed)[0].recoverable


def test_a_title_that_two_pages_have_is_not_guessed_at():
    ines = Seat("ines")
    second = ines.do("wiki_create", space="Help Centre", title="Travel", text="x")["id"]
    assert second in ines.rejected("wiki_trash", page_ids="Travel")
    ines.do("wiki_trash", page_ids=second)
    assert ines.do("wiki_read", page_id="travel")["page"][0]["id"] == ines["travel"]
    assert "in the trash" in ines.rejected("wiki_comment", page_id=second, text="unseen")


def test_a_reader_cannot_write_or_see_restricted_pages():
    dana = Seat()
    dana.blocked("wiki_create", space="Handbook", title="a", text="b")
    assert not dana.found("wiki_search", "bands")
    assert "bands" not in dana.rejected("wiki_read", page_id="Pay band").removeprefix("No page 'Pay band'")
