import io
import os
import struct
import subprocess
import sys
import zipfile
from datetime import date
from hashlib import sha256

import docx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barc.world.bodies import Archive, Attachment, MarginComment, PlainText, Sheet, WordDocument, Workbook
from barc.world.office import from_bytes, to_bytes
from barc.world.zipping import packed, parts_of

CELLS = ("0123", "412.50", "120000", "=1+1", "1e5", "-0", " 7 ", "#N/A", "TRUE", "2026-05-29", "1234567890123456789")
BOOK = Workbook(
    sheets=(
        Sheet(name="Secret", hidden=True, rows=(("Name", "Date"), (), ("Dana", ""))),
        Sheet(name="Targets", rows=(CELLS,), comments={"B1": "Stretch\nfigure.", "D9": "On an empty cell."}),
    )
)
DOCUMENT = WordDocument(
    text="# Proposal\n\nA discount of {--18%--}{++12%++}.\n- one\ttab\n{--Two\nlines--} gone",
    comments=(
        MarginComment(author="Inés Varga", text="Hold\nat 12.", on="discount"),
        MarginComment(author="Dana", text="Too high", on="18"),
        MarginComment(author="Dana", text="On nothing"),
    ),
)
INNER = Archive(
    members=(Attachment(name="a/b.docx", body=DOCUMENT), Attachment(name="é.txt", body=PlainText(text="é")))
)
ARCHIVE = Archive(members=(Attachment(name="inner.zip", body=INNER), Attachment(name="Plan.xlsx", body=BOOK)))
QUICK = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def saved(file):
    buffer = io.BytesIO()
    file.save(buffer)
    return buffer.getvalue()


def edited(body, part, old, new):
    parts = parts_of(to_bytes(body))
    assert old in parts[part]
    return packed((parts | {part: parts[part].replace(old, new, 1)}).items())


@pytest.mark.parametrize(("name", "body"), [("a.xlsx", BOOK), ("a.docx", DOCUMENT), ("a.ZIP", ARCHIVE)])
def test_round_trip(name, body):
    assert from_bytes(name, to_bytes(body)) == body


def test_bytes_are_the_same_in_another_process_and_zone():
    script = "import sys, hashlib; from barc.world import office, bodies; print(hashlib.sha256(office.to_bytes("
    script += "bodies.Archive.model_validate_json(sys.argv[1]))).hexdigest())"
    environment = os.environ | {"TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script, ARCHIVE.model_dump_json()], env=environment)
    assert printed.decode().strip() == sha256(to_bytes(ARCHIVE)).hexdigest()
    assert b"2020-01-01" in parts_of(to_bytes(BOOK))["docProps/core.xml"]
    assert b"w:date" not in parts_of(to_bytes(DOCUMENT))["word/comments.xml"]


def test_a_workbook_has_real_numbers_comments_and_hidden_sheets():
    book = openpyxl.load_workbook(io.BytesIO(to_bytes(BOOK)))
    assert (book["Secret"].sheet_state, book.active.title) == ("hidden", "Targets")
    assert [cell.value for cell in book.active[1][:3]] == ["0123", 412.5, 120000]
    assert book.active["D1"].data_type == "s"
    assert book.active["B1"].comment.text == "Stretch\nfigure."


def test_a_document_has_real_tracked_changes_and_headings():
    data = to_bytes(DOCUMENT)
    assert docx.Document(io.BytesIO(data)).paragraphs[0].style.name == "Heading 1"
    xml = parts_of(data)["word/document.xml"].decode()
    assert "<w:ins " in xml and "<w:del " in xml and "<w:delText>18</w:delText>" in xml and "{--" not in xml


def test_a_workbook_made_elsewhere():
    book = openpyxl.Workbook()
    book.active.append([date(2026, 5, 29), 0.1 + 0.2, True, None, "=B1*2"])
    book.create_sheet("Deep").sheet_state = "veryHidden"
    first, deep = from_bytes("a.xlsx", saved(book)).sheets
    assert first.rows == (("2026-05-29", "0.3", "TRUE", "", "=B1*2"),)
    assert deep.hidden


def test_tables_headers_and_footers_are_read_as_text():
    file = docx.Document()
    file.add_heading("Staff", 2)
    for cell, text in zip(file.add_table(1, 2).rows[0].cells, ["Dana", "29 May"], strict=True):
        cell.text = text
    file.sections[0].footer.paragraphs[0].text = "Confidential"
    assert from_bytes("a.docx", saved(file)).text == "## Staff\nDana | 29 May\nConfidential"


def test_a_deletion_inside_an_insertion():
    inner = b'<w:del w:id="9" w:author="B"><w:r><w:delText>old</w:delText></w:r></w:del></w:ins>'
    read = from_bytes("a.docx", edited(WordDocument(text="{++new++}"), "word/document.xml", b"</w:ins>", inner))
    assert (read.text, read.accepted) == ("{++new++}{--old--}", "new")


@QUICK
@given(
    st.lists(st.text() | st.from_regex(r"-?[0-9]{1,13}(\.[0-9]{1,5})?|_x00[0-9A-F]{2}_?", fullmatch=True), min_size=1)
)
def test_any_cell_text_survives(cells):
    book = Workbook(sheets=(Sheet(name="S", rows=((*cells, "\x1b[0m\0\r\n", "_x005F_x0041_"),)),))
    assert from_bytes("a.xlsx", to_bytes(book)) == book


@QUICK
@given(st.lists(st.sampled_from(["a", " ", "\n", "# ", "- ", "<&>", "{++b++}", "{--c\nd--}", "{++", "\t"])))
def test_any_document_text_survives(pieces):
    text = "".join(pieces).replace("{++{", "{")
    document = WordDocument(text=text, comments=(MarginComment(author="A", text="c", on="a" * ("a" in text)),))
    assert from_bytes("a.docx", to_bytes(document)) == document


def test_what_a_format_cannot_hold_is_replaced():
    assert from_bytes("a.docx", to_bytes(WordDocument(text="a\x1bb\r\nc"))).text == "a\ufffdb\nc"
    book = Workbook(sheets=(Sheet(name="a/b", hidden=True), Sheet(name="a:b", hidden=True)))
    assert [sheet.name for sheet in from_bytes("a.xlsx", to_bytes(book)).sheets] == ["a_b", "a_b (2)", "Sheet"]
    twice = Archive(members=(Attachment(name="../x.txt", body=PlainText(text="")),) * 2)
    assert list(parts_of(to_bytes(twice))) == ["x.txt", "x (2).txt"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_encodings(encoding):
    assert from_bytes("a.csv", "Inés".encode(encoding)) == PlainText(text="Inés")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", b"a,b", "not a sound zip"),
        ("a.docx", to_bytes(BOOK), "cannot be read as .docx"),
        ("a.xlsx", to_bytes(DOCUMENT), "cannot be read as .xlsx"),
        ("a.txt", b"\x89PNG\0", "binary"),
        ("a.zip", packed([("scan.pdf", b"%PDF")]), "scan.pdf: .pdf files are not supported"),
    ],
    ids=range(5),
)
def test_bad_data_names_its_cause(name, data, cause):
    with pytest.raises(ValueError, match=cause):
        from_bytes(name, data)


@settings(QUICK, max_examples=150)
@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_damage_is_a_value_error_or_harmless(at, noise):
    data = packed([("a.txt", b"hello " * 20)])
    at %= len(data)
    try:
        body = from_bytes("a.zip", data[:at] + noise + data[at + len(noise) :])
    except ValueError:
        return
    assert all(member.body.text in ("hello " * 20, "") for member in body.members)


@pytest.mark.parametrize("name", ["a.zip", "a.xlsx", "a.docx"])
def test_a_zip_bomb_is_refused(name):
    bomb = packed([("zeros.txt", bytes(21_000_000))])
    with pytest.raises(ValueError, match="over 20 MB"):
        from_bytes(name, bomb)
    lying = bomb.replace(struct.pack("<I", 21_000_000), struct.pack("<I", 10))
    with pytest.raises(ValueError, match="CRC"):
        from_bytes(name, lying)


def test_nested_archives_share_one_allowance():
    inner = packed([("zeros.txt", bytes(8_000_000))])
    with pytest.raises(ValueError, match="over 20 MB"):
        from_bytes("a.zip", packed((f"{n}.zip", inner) for n in range(3)))
    deep = packed([])
    for _ in range(6):
        deep = packed([("a.zip", deep)])
    with pytest.raises(ValueError, match="nested more than 5"):
        from_bytes("a.zip", deep)
    with pytest.raises(ValueError, match="other than deflate"):
        from_bytes("a.zip", packed([("a.txt", b"a")], zipfile.ZIP_BZIP2))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>', "more than"),
        (b"</sheetData>", b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>', "span more"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "aaaa">]><worksheet', "document type"),
    ],
)
def test_a_small_sheet_that_stands_for_a_huge_one_is_refused(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        from_bytes("a.xlsx", edited(BOOK, "xl/worksheets/sheet1.xml", old, new))
