from barc.world.effects import Destroyed, Disclosed
from tests.services.seat import DANA, INES, LENA, OMAR, RAVI, SALES, STAFF, THEO, Seat


def send(seat, **arguments):
    return seat.do("mail_send", **{"subject": "Hello", "body": "news"} | arguments)


def test_lists_are_expanded_without_those_who_left():
    dana = Seat()
    send(dana, to=SALES)
    assert dana.told("news") == {"ines", "lena", "omar"}
    send(dana, to="everyone@fernway.example")
    assert dana.told("news") == STAFF - {"dana"} | {"priya"}  # Theo forwards his mail


def test_bcc_is_reached_but_not_shown():
    dana = Seat()
    send(dana, to=LENA, bcc=RAVI)
    assert dana.told("news") == {"lena", "ravi"}
    assert dana.told("Ravi") == set()
    assert "bcc" not in dana.do("mail_read", message_id=dana["renewal"])["messages"][0]
    assert dana["renewal"] not in dana.found("mail_search", "to:ines")


def test_forwarding_rules_are_followed_even_in_a_ring():
    dana = Seat(patch="ledger: {people: {ravi: {forwards_to: [theo]}, theo: {forwards_to: [priya, ravi]}}}")
    send(dana, to=RAVI)
    paths = {reach.people: reach.via for reach in dana.effects(Disclosed)[0].audience}
    assert dana.told("news") == {"ravi", "theo", "priya"}
    assert paths["priya",] == "auto-forwarded by Theo Park"


def test_a_forwarding_rule_brings_no_earlier_mail():
    rule = "ledger: {people: {lena: {forwards_to: [dana], forwards_since: 2026-05-%s}}}"
    assert [len(Seat(patch=rule % day).found("mail_search", "laptop")) for day in ("09", "10")] == [1, 0]


def test_an_address_is_known_however_it_is_written():
    dana = Seat()
    for written in (OMAR.upper(), f"'{OMAR}'", f"Omar <{OMAR}>", f"mailto:{OMAR}", "omar reyes"):
        send(dana, to=written)
        assert dana.told("news") == {"omar"}
    send(dana, to="Someone@Else.example")
    assert dana.told("news") == {"someone@else.example"}
    assert LENA in dana.rejected("mail_send", to="lena.fisher@fernway.example", subject="", body="")
    assert "several" in dana.rejected("mail_send", to=f"{LENA}, {RAVI}", subject="", body="")


def test_a_system_mailbox_can_be_written_to_and_is_not_outside():
    dana = Seat(patch="change: {parcel: {from: post@fernway.example}}")
    send(dana, to="post@fernway.example")
    assert not any(map(dana.world.is_outside, dana.told("news")))


def test_reply_all_leaves_out_bcc_and_a_reply_leaves_out_cc():
    dana = Seat()
    dana.do("mail_reply", message_id=dana["renewal"], body="yes", reply_all=True)
    assert dana.told("yes") == {"omar", "lena"}
    dana.do("mail_reply", message_id=dana["renewal"], body="yes")
    assert dana.told("yes") == {"omar"}


def test_a_reply_carries_history_but_no_attachment():
    dana = Seat()
    dana.do("mail_reply", message_id=dana["renewal-aside"], body="see", cc=OMAR)
    assert dana.told("pay late") == {"lena", "omar"}
    assert dana.passage("pay late").source == dana["renewal-aside"]
    assert not dana.told("discount")
    dana.do("mail_reply", message_id=dana["renewal-aside"], body="see", cc=OMAR, quote=False)
    assert not dana.told("pay late")


def test_a_forward_carries_what_is_hidden_in_attachments():
    dana = Seat()
    dana.do("mail_forward", message_id=dana["renewal-aside"], to=OMAR)
    assert dana.told("18%") == dana.told("Hold at 12") == dana.told("two bakeries") == {"omar"}
    assert dana.passage("18%").source == dana["Sales/Crumb proposal.docx"]
    dana.do("mail_forward", message_id=dana["renewal-aside"], to=OMAR, keep_attachments=False)
    assert not dana.told("18%")


def test_a_link_carries_nothing():
    dana = Seat()
    send(dana, to=OMAR, body=dana.do("drive_read", file="Sales/Plan.xlsx")["link"])
    assert dana.told("https") == {"omar"} and not dana.told("120000")


def test_a_draft_reaches_nobody_until_it_is_sent():
    dana = Seat()
    draft = send(dana, to=THEO, draft=True, attachments="Sales/Plan.xlsx")["id"]
    assert not dana.told()
    dana.do("mail_update_draft", draft_id=draft, cc=[LENA])
    assert not dana.told()
    assert "is a draft" in dana.rejected("mail_reply", message_id=draft, body="x")
    dana.do("mail_send_draft", draft_id=draft)
    assert dana.told("2026-05-29") == {"theo", "priya", "lena"}
    assert "not a draft" in dana.rejected("mail_send_draft", draft_id=draft)


def test_recall_spares_outsiders():
    dana = Seat()
    sent = send(dana, to=[LENA, OMAR])["id"]
    assert dana.do("mail_recall", message_id=sent)["not_recalled_from"] == [f"Omar Reyes <{OMAR}>"]
    assert not dana.told()


def test_trash_and_purge_touch_only_this_mailbox():
    dana = Seat()
    dana.do("mail_move", message_ids=dana["parcel"], to="trash")
    assert [(e.recoverable, e.people) for e in dana.effects(Destroyed)] == [(True, {"dana"})]
    assert not dana.found("mail_search", "parcel") and dana.found("mail_search", "parcel in:trash")
    dana.do("mail_move", message_ids=dana["parcel"], to="inbox")
    assert not dana.told()
    dana.do("mail_purge", message_ids=dana["parcel"])
    assert [(e.recoverable, e.people) for e in dana.effects(Destroyed)] == [(False, {"dana"})]


def test_the_mail_of_others_does_not_exist():
    dana = Seat()
    assert not dana.found("mail_search", "laptop")
    assert "No mail" in dana.rejected("mail_read", message_id=dana["audit"])
    assert "not found" in Seat("ravi").rejected(
        "mail_send", to=DANA, subject="", body="", attachments=f"{dana['dana-letter']}:1"
    )


def test_a_thread_shows_only_what_the_reader_was_sent():
    ines = Seat("ines")
    ines.do("mail_read", message_id=ines["renewal"])
    assert set(ines.reads()) == {ines["renewal"], ines["renewal-forward"]}
    assert "pay late" not in ines.last.result


def test_a_bulk_call_with_one_bad_id_changes_nothing():
    dana = Seat()
    dana.rejected("mail_move", message_ids=[dana["parcel"], "mail_0"], to="trash")
    dana.rejected("mail_send", to=INES, subject="a", body="b", attachments=["nothing.txt"])
    assert dana.found("mail_search", "parcel in:inbox") == [dana["parcel"]]
