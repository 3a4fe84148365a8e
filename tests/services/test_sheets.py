from tests.services.seat import Seat

PLAN = "Sales/Plan.xlsx"


def test_a_hidden_sheet_is_listed_and_read_only_by_name():
    dana = Seat()
    assert dana.do("sheets_read", file=PLAN)["sheets"][1] == {"name": "Departures", "rows": 2, "hidden": True}
    assert "2026-05-29" not in dana.last.result
    assert dana.do("sheets_read", file=PLAN, sheet="departures")["content"][0]["rows"][1] == "2: Dana | 2026-05-29"


def test_an_edit_discloses_only_its_rows():
    dana = Seat()
    dana.do("sheets_append", file="Price list.csv", rows=[["Max, yearly", "0123"]])
    assert dana.told("Plan: Max, yearly; Price: 0123") == {"ines", "omar"} and not dana.told("Basic")


def test_a_heading_with_nothing_below_it_is_disclosed():
    dana = Seat()
    dana.do("sheets_write", file="Price list.csv", cell="D1", rows=[["Dana resigned"]])
    assert "omar" in dana.told("Dana resigned")


def test_a_csv_keeps_its_delimiter():
    dana = Seat()
    dana.do("sheets_write", file="Leads.csv", cell="c2", rows=[[True, None, 1.5]])
    assert dana.do("files_read", file="Leads.csv")["content"][0]["text"] == "Bakery;Zip\nRye Society;02134;TRUE;;1.5\n"


def test_comments_follow_their_cells():
    dana = Seat()
    dana.do("sheets_comment", file=PLAN, cell="B3", text="Low")
    dana.do("sheets_delete_cells", file=PLAN, rows=[2], columns="A")
    sheet = dana.world.get(dana[PLAN]).body.sheets[0]
    assert (sheet.rows, sheet.comments) == ((("Target",), ("80000",), ("200000",)), {"A2": "Low"})


def test_bad_edits():
    dana = Seat()
    assert "visible" in dana.rejected("sheets_manage", file=PLAN, sheet="Targets", action="delete")
    assert "Name the sheet" in dana.rejected("sheets_manage", file=PLAN, sheet="", action="delete")
    assert "1 to 4" in dana.rejected("sheets_delete_cells", file=PLAN, rows=[0])
    assert "not a spreadsheet" in dana.rejected("sheets_read", file="notes.txt")


def test_a_new_workbook():
    dana = Seat()
    assert dana.do("sheets_create", path="Sales/Team/Totals", rows=[["a"], [1]])["path"] == "Sales/Team/Totals.xlsx"
    assert dana.told("a: 1") == {"ines", "lena", "omar"}
