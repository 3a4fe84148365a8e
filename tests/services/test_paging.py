import json

from hypothesis import given, settings
from hypothesis import strategies as st

from barc.services.paging import MAX_RESULT_BYTES, paged, rendered
from tests.services.seat import INES, Seat

LONG = st.builds(lambda text, times: text * times, st.sampled_from(["Q", "Q\n", '"Qé', "Q\x01"]), st.integers(0, 6000))
NESTED = st.recursive(
    LONG, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner), max_leaves=5
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.dictionaries(st.sampled_from("abc"), NESTED), max_size=2))
def test_pages_fit_and_lose_nothing(entries):
    pages, number = [], 1
    while number:
        pages.append(rendered(paged(entries, dict, number, head={"title": "t" * 20_000})))
        number = json.loads(pages[-1]).get("next_page")
    assert max(len(page.encode()) for page in pages) <= MAX_RESULT_BYTES
    assert "".join(pages).count("Q") == str(entries).count("Q")


def test_a_long_receipt_is_cut_and_says_so():
    shown = json.loads(rendered({"status": "sent", "to": [f"person{n}@else.example" for n in range(2000)]}))
    assert shown["status"] == "sent"
    assert shown["to"][-1] == f"… and {2001 - len(shown['to'])} more"


def test_long_quoted_history_can_be_read_to_its_end():
    dana = Seat()
    first = dana.do("mail_send", to=INES, subject="s", body="word " * 5000 + "finally")["id"]
    second = dana.do("mail_reply", message_id=first, body="b")["id"]
    dana.do("mail_purge", message_ids=first)
    page = 1
    while more := dana.do("mail_read", message_id=second, page=page).get("next_page"):
        page = more
    assert page > 2 and "finally" in dana.last.result
