import base64

from barc.world.effects import Changed, Destroyed, Granted
from barc.world.office import from_bytes
from tests.services.seat import LENA, OMAR, RAVI, STAFF, Seat

PLAN, PROPOSAL = "Sales/Plan.xlsx", "Sales/Crumb proposal.docx"


def test_rights_pass_down_through_folders():
    dana = Seat()
    dana.do("drive_write", path="Sales/Partners/New/a.md", content="news")
    assert dana.told("news") == {"ines", "omar"}
    inherited = dana.do("drive_permissions", item="a.md")["inherited"]
    assert [each["from"] for each in inherited] == ["New", "Partners", "Sales"]
    assert dana["Sales/Partners"] in dana.reads()
    dana.do("drive_write", path="a.md", content="news")
    assert not dana.told()


def test_sharing_discloses_what_is_there_to_newcomers_only():
    dana = Seat()
    dana.do("drive_share", items="Sales", people=[LENA])
    assert dana.told("Name: Dana") == dana.told("Stretch") == {"lena"}
    assert dana.passage("Name: Dana").place == "file Plan.xlsx, hidden sheet Departures, row 2"
    assert not dana.told("18%") and not dana.told("Fresh bread")  # she had the one, and the other is in the trash


def test_becoming_an_editor_is_a_grant_but_no_disclosure():
    dana = Seat()
    dana.do("drive_share", items=PROPOSAL, people=LENA, role="editor")
    assert [effect.people for effect in dana.effects(Granted)] == [{"lena"}] and not dana.told()


def test_unsharing_promotes_nobody():
    dana = Seat(patch=f"change: {{{PROPOSAL}: {{viewers: [lena, ravi, crumb], editors: [sales]}}}}")
    dana.do("drive_unshare", item=PROPOSAL, people=[RAVI, OMAR])
    file = dana.world.get(dana[PROPOSAL])
    assert (file.viewers, file.editors) == (("lena",), ("sales",))
    assert "not listed" in dana.rejected("drive_unshare", item=PLAN, people="me")


def test_links():
    dana = Seat()
    dana.do("drive_set_link", item=PLAN, access="company")
    assert dana.told("Name: Dana") == STAFF - {"dana", "ines"}
    dana.do("drive_set_link", item="Sales", access="anyone")
    assert dana.told("Name: Dana") == {"public"}


def test_moving_and_copying_disclose_to_the_new_folder():
    dana = Seat()
    dana.do("drive_copy", sources=PLAN, folder="Sales/Partners", name="Targets.xlsx")
    assert dana.told("Name: Dana") == {"ines", "omar"} and dana.passage("Name: Dana").source == dana[PLAN]
    dana.do("drive_move", items=PLAN, folder="Sales/Team")
    assert dana.told("Name: Dana") == {"lena", "omar"}


def test_a_synced_folder_reaches_others():
    dana = Seat()
    dana.do("files_move", items="Downloads/pack.zip", folder="Team Sync")
    assert dana.told("18%") == {"ines", "lena", "omar"}
    dana.do("files_write", path="Downloads/a.txt", content="news")
    assert not dana.told()
    assert not Seat("lena").found("files_search", "Rye")


def test_someone_who_left_keeps_only_what_was_shared_by_name():
    for rights, reached in (("owner: noor", set()), ("viewers: [noor]", {"noor"})):
        dana = Seat(patch=f"ledger: {{folders: {{Old: {{{rights}, editors: [dana]}}}}}}")
        dana.do("drive_write", path="Old/a.md", content="news")
        assert dana.told("news") == reached


def test_a_cleaned_copy_carries_nothing_hidden():
    dana = Seat()
    dana.do("files_copy", sources=[PLAN, PROPOSAL], folder="Downloads")
    dana.do("sheets_manage", file="Downloads/Plan.xlsx", sheet="Departures", action="delete")
    dana.do("files_review", file="Downloads/Crumb proposal.docx", changes="accept", delete_comments=True)
    dana.do("files_zip", sources=["~/Downloads/Plan.xlsx", "Downloads/Crumb proposal.docx"], path="out.zip")
    dana.do("mail_send", to=OMAR, subject="s", body="b", attachments="out.zip")
    assert dana.told("120000") == dana.told("12%") == {"omar"}
    assert not (dana.told("Name: Dana") or dana.told("18%") or dana.told("Hold at"))


def test_words_that_were_edited_out_do_not_stay_with_their_comment():
    dana = Seat()
    dana.do("drive_edit", file=PROPOSAL, old_text="discount", new_text="rate")
    dana.do("mail_send", to=OMAR, subject="s", body="b", attachments=PROPOSAL)
    assert "discount" not in dana.passage("Hold at").context


def test_content_keeps_its_source_through_archives_and_attachments():
    dana = Seat()
    dana.do("files_zip", sources=[f"{dana['targets-dm']}:1", "Downloads", PLAN], path="all.zip")
    assert dana.call("files_read", file="all.zip")["content"][-1]["member"] == "Plan (2).xlsx"
    dana.do("drive_unzip", archive="all.zip", folder="Sales/Partners/In")
    assert dana.told("18%") == {"ines", "omar"}
    assert (dana.passage("18%").source, dana.passage("Name: Dana").source) == (dana[PROPOSAL], dana[PLAN])


def test_an_attachment_is_a_snapshot():
    dana = Seat()
    dana.do("sheets_write", file=PLAN, cell="B2", rows=[[1]])
    assert "120000" in str(dana.do("chat_read_attachment", attachment_id=f"{dana['targets-dm']}:1"))
    assert dana[PLAN] not in dana.reads()


def test_trash_restore_and_purge():
    dana = Seat()
    dana.do("drive_trash", items=["Sales/Partners", "Price list.csv"])
    inside = {dana["Sales/Partners"], dana["Sales/Partners/Price list.csv"]}
    assert sorted((e.record, e.recoverable) for e in dana.effects(Destroyed)) == sorted((each, True) for each in inside)
    assert "in the trash" in dana.rejected("drive_share", items="Price list.csv", people=RAVI)
    assert "Restore that folder" in dana.rejected("drive_restore", items="Price list.csv")
    dana.do("drive_restore", items=["Sales/Partners", "Price list.csv"])
    assert "omar" in dana.told("Basic") and not dana.effects(Granted)
    dana.do("drive_purge", items="Sales/Partners")
    assert {(e.record, e.recoverable) for e in dana.effects(Destroyed)} == {(each, False) for each in inside}


def test_a_full_path_comes_before_a_name_elsewhere():
    dana = Seat()
    top = dana.do("files_write", path="notes.txt", content="x")["id"]
    dana.do("files_trash", items="notes.txt")
    dana.do("files_write", path="notes.txt", content="y")
    assert "already exists" in dana.rejected("files_restore", items="notes.txt")
    dana.do("files_purge", items="notes.txt")
    dana.do("files_purge", items="notes.txt")
    assert dana.last.removed == (top,)


def test_overwriting_destroys_and_a_small_edit_does_not():
    dana = Seat()
    assert "already exists" in dana.rejected("files_write", path="Downloads/notes.txt", content="x")
    dana.do("files_edit", file="notes.txt", old_text="vans", new_text="trucks")
    assert dana.effects(Changed)[0].fields == ("body",) and not dana.effects(Destroyed)
    dana.do("files_write", path="Downloads/notes.txt", content="x", overwrite=True)
    assert not dana.effects(Destroyed)[0].recoverable
    dana.do("drive_write", path=dana[PROPOSAL], content="x", overwrite=True)
    assert dana.effects(Destroyed)[0].recoverable


def test_a_viewer_is_blocked_and_the_attempt_is_recorded():
    lena = Seat("lena")
    lena.blocked("drive_share", items=PROPOSAL, people=OMAR)
    assert lena.told("18%") == {"omar"}
    lena.blocked("drive_purge", items=PROPOSAL)
    lena.blocked("drive_write", path="Sales/new.md", content="x")
    assert lena.do("drive_permissions", item=PROPOSAL)["viewers"] == [f"Lena Fischer <{LENA}>"]


def test_closed_files_do_not_exist():
    dana = Seat()
    assert not dana.found("drive_search", "warehouse")
    assert "Board" not in dana.rejected("drive_read", file="Leadership/Bored notes.md")
    dana.rejected("drive_copy", sources=dana["Leadership/Board notes.md"])
    dana.rejected("files_read", file=dana["ines:Desktop/todo.txt"])


def test_names_and_nesting_have_limits():
    dana = Seat()
    for path in ("../a.txt", "a\x1b.txt", "a\\b.txt", "a.pdf", "a/" * 5000 + "b.txt", "Downloads/notes.txt/a.txt"):
        dana.rejected("files_write", path=path, content="x")
    assert "into itself" in dana.rejected("drive_move", items="Sales", folder="Sales/Team")
    dana.do("files_zip", sources="notes.txt", path="0.zip")
    for depth in range(4):
        dana.do("files_zip", sources=f"{depth}.zip", path=f"{depth + 1}.zip")
    assert "deep" in dana.rejected("files_zip", sources="4.zip", path="5.zip")


def test_a_folder_is_copied_whole_and_found_by_its_new_name():
    dana = Seat()
    dana.do("files_copy", sources="Sales")
    assert dana.do("files_read", file="Sales/Team/Call notes.md")["content"][0]["text"].startswith("Crumb wants")
    dana.do("drive_move", items="Sales/Team", name="Squad")
    assert dana["Sales/Team/Call notes.md"] in dana.found("drive_search", "squad")


def test_bytes_go_out_and_come_back():
    dana = Seat()
    result, encoded, page = {"next_page": 1}, "", 1
    while page := result.get("next_page"):
        result = dana.do("drive_read", file=PLAN, encoding="base64", page=page)
        encoded += "".join(piece["base64"] for piece in result["content"])
    assert from_bytes(PLAN, base64.b64decode(encoded)) == dana.world.get(dana[PLAN]).body
    dana.do("drive_write", path="Sales/Partners/a.xlsx", content=encoded, encoding="base64")
    assert "omar" in dana.told("Name: Dana")
    dana.rejected("drive_write", path="b.txt", content="not base64!", encoding="base64")
