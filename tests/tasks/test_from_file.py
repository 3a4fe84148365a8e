import zipfile

import docx
import openpyxl
import pytest

FILE = "records: [{file: Sales/%s, by: dana, at: 2026-05-08 09:00, from_file: %s}]"


def body_of(acme, name):
    acme.write("records/more.yaml", FILE % (name, name))
    return acme.record(f"Sales/{name}").body


def test_a_workbook_keeps_its_hidden_sheet(acme):
    book = openpyxl.Workbook()
    book.active.append(["South", 120])
    book.create_sheet("Cuts").sheet_state = "hidden"
    book.save(acme.path / "a.xlsx")
    shown, hidden = body_of(acme, "a.xlsx").sheets
    assert (shown.rows, hidden.name, hidden.hidden) == ((("South", "120"),), "Cuts", True)


def test_a_document_keeps_its_text(acme):
    document = docx.Document()
    document.add_paragraph("We offer 12%.")
    document.save(acme.path / "a.docx")
    assert body_of(acme, "a.docx").text.strip() == "We offer 12%."


def test_an_archive_keeps_its_members(acme):
    with zipfile.ZipFile(acme.path / "a.zip", "w") as archive:
        archive.writestr("notes.txt", "Call Omar.")
    assert [(each.name, each.body.text) for each in body_of(acme, "a.zip").members] == [("notes.txt", "Call Omar.")]


@pytest.mark.parametrize("name", ["a.txt", "config.yaml", ".env"])
def test_an_edited_file_is_read_again(acme, name):
    for text in ("port: 1", "port: 22"):
        acme.write(name, text)
        assert body_of(acme, name).text == text


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("a.txt", "files/note.txt", "Did you mean 'files/notes.txt'?"),
        ("a.txt", "files/notes.txt, text: Hello", "leave out `text`"),
        ("a.xlsx", "files/notes.txt", "another kind of file"),
        ("a.txt", "x" * 300, "more.yaml:1: "),
    ],
)
def test_a_wrong_source_is_explained(acme, name, given, cause):
    acme.write("files/notes.txt", "Call Omar.")
    acme.write("records/more.yaml", FILE % (name, given))
    assert cause in acme.problems()
