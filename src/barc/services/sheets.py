"""Spreadsheets: the cells and sheets of .xlsx and .csv files."""

import csv
import io
import re
from typing import Annotated, Literal

from pydantic import Field

from barc.services.desk import Desk
from barc.services.documents import file_at, sheet_named, shown
from barc.services.store import Store
from barc.services.tool import Cell, PageNumber, Result, Several, ToolError, Toolset
from barc.world.bodies import Attachment, PlainText, Sheet, Workbook
from barc.world.content import csv_delimiter, csv_rows, is_csv
from barc.world.records import File

sheets = Toolset("sheets")
Spreadsheet = Annotated[str, Field(description="Id or path of an .xlsx or .csv file")]
SheetName = Annotated[str, Field(description="Default: the first sheet")]
Rows = Annotated[list[Annotated[list[Cell], Field(max_length=200)]], Field(max_length=5000)]
CELL = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,4})")
MAX_ROWS = 10_000
MAX_CELLS = 250_000
SHEET_NAME = re.compile(r"[^\\/*?:\[\]\x00-\x1f]{1,31}")


@sheets.tool
def read(desk: Desk, file: Spreadsheet, sheet: str = "", page: PageNumber = 1) -> Result:
    """Read a spreadsheet's visible sheets, or the one named, as numbered rows. Columns are A, B, C from the left."""
    found, workbook = _open(desk, file)
    desk.note_read(found)
    return shown(found.snapshot().but(body=workbook), {"id": found.id, "path": desk.world.path_of(found)}, page, sheet)


@sheets.tool
def create(desk: Desk, path: str, rows: Rows, sheet: str = "Sheet1") -> Result:
    """Create an .xlsx on the drive, at a path such as Sales/Totals.xlsx."""
    path = path if path.lower().endswith(".xlsx") else f"{path}.xlsx"
    store, body = Store(desk, local=False), Workbook(sheets=(Sheet(name=_checked(sheet), rows=_frozen(rows)),))
    return store.receipt(store.put_at(path, Attachment(name=path, body=body)))


@sheets.tool
def write(desk: Desk, file: Spreadsheet, cell: str, rows: Rows, sheet: SheetName = "") -> Result:
    """Overwrite a block of cells whose top left is `cell`, such as B2. Values are kept as typed: no formula is run."""
    found, workbook = _open(desk, file)
    old = sheet_named(workbook, sheet)
    top, left = _position(cell)
    if not any(rows) or top + len(rows) > MAX_ROWS:
        raise ToolError(f"Give at least one cell, within the first {MAX_ROWS:,} rows.")
    grid = [list(row) for row in old.rows] + [[] for _ in range(top + len(rows) - len(old.rows))]
    for line, values in zip(grid[top:], rows, strict=False):
        line += [""] * (left - len(line))
        line[left : left + len(values)] = values
    return _save(desk, found, _swapped(workbook, old, old.but(rows=_frozen(grid))))


@sheets.tool
def append(desk: Desk, file: Spreadsheet, rows: Rows, sheet: SheetName = "") -> Result:
    """Add rows at the end of a sheet."""
    found, workbook = _open(desk, file)
    old = sheet_named(workbook, sheet)
    return _save(desk, found, _swapped(workbook, old, old.but(rows=old.rows + _frozen(rows))))


@sheets.tool
def delete_cells(
    desk: Desk,
    file: Spreadsheet,
    rows: list[int] | None = None,
    columns: Several[str] | None = None,
    sheet: SheetName = "",
) -> Result:
    """Delete whole rows (by number) or columns (by letter). The rest close up."""
    found, workbook = _open(desk, file)
    old = sheet_named(workbook, sheet)
    width = max(map(len, old.rows), default=0)
    gone_rows, gone_columns = {n - 1 for n in rows or ()}, {_position(f"{each}1")[1] for each in columns or ()}
    if not (rows or columns) or gone_rows - set(range(len(old.rows))) or gone_columns - set(range(width)):
        raise ToolError(f"Give rows from 1 to {len(old.rows)}, or columns from A to {_letters(max(width - 1, 0))}.")
    kept = [
        [cell for c, cell in enumerate(row) if c not in gone_columns]
        for r, row in enumerate(old.rows)
        if r not in gone_rows
    ]
    comments = {}
    for cell, text in old.comments.items():
        row, column = _position(cell)
        if row not in gone_rows and column not in gone_columns:
            column -= sum(each < column for each in gone_columns)
            comments[f"{_letters(column)}{row + 1 - sum(each < row for each in gone_rows)}"] = text
    return _save(desk, found, _swapped(workbook, old, old.but(rows=_frozen(kept), comments=comments)))


@sheets.tool
def comment(desk: Desk, file: Spreadsheet, cell: str, text: str, sheet: SheetName = "") -> Result:
    """Set the comment on a cell. Empty text deletes it."""
    found, workbook = _open(desk, file)
    old = sheet_named(workbook, sheet)
    row, column = _position(cell)
    comments = {at: each for at, each in (old.comments | {f"{_letters(column)}{row + 1}": text}).items() if each}
    return _save(desk, found, _swapped(workbook, old, old.but(comments=comments)))


@sheets.tool
def manage(desk: Desk, file: Spreadsheet, sheet: str, action: Literal["add", "delete", "hide", "show"]) -> Result:
    """Add, delete, hide or show one sheet of a workbook."""
    found, workbook = _open(desk, file)
    if not sheet:
        raise ToolError("Name the sheet.")
    if action == "add":
        if any(each.name.casefold() == sheet.casefold() for each in workbook.sheets):
            raise ToolError(f"There is already a sheet '{sheet}'.")
        return _save(desk, found, Workbook(sheets=(*workbook.sheets, Sheet(name=_checked(sheet)))))
    old = sheet_named(workbook, sheet)
    workbook = _swapped(workbook, old, None if action == "delete" else old.but(hidden=action == "hide"))
    if all(each.hidden for each in workbook.sheets):
        raise ToolError("A workbook needs at least one visible sheet.")
    return _save(desk, found, workbook)


def _open(desk: Desk, reference: str) -> tuple[File, Workbook]:
    file = file_at(desk, reference)
    if isinstance(file.body, Workbook):
        return file, file.body
    if isinstance(file.body, PlainText) and is_csv(file.title):
        return file, Workbook(sheets=(Sheet(name="Sheet1", rows=csv_rows(file.body.text)),))
    raise ToolError(f"{file.title} is not a spreadsheet.")


def _save(desk: Desk, file: File, workbook: Workbook) -> Result:
    if sum(len(row) for each in workbook.sheets for row in each.rows) > MAX_CELLS:
        raise ToolError(f"A spreadsheet holds {MAX_CELLS:,} cells at most, counting empty ones to the left of a value.")
    body: Workbook | PlainText = workbook
    if isinstance(file.body, PlainText):
        if len(workbook.sheets) > 1 or workbook.sheets[0].comments:
            raise ToolError("A CSV file has one sheet and no comments.")
        text = io.StringIO()
        delimiter = csv_delimiter(file.body.text)
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(workbook.sheets[0].rows)
        body = PlainText(text=text.getvalue())
    desk.save(desk.editable(file).but(body=body, at=desk.time))
    return {
        "id": file.id,
        "sheets": [{"name": s.name, "rows": len(s.rows), "hidden": s.hidden} for s in workbook.sheets],
    }


def _swapped(workbook: Workbook, old: Sheet, new: Sheet | None) -> Workbook:
    return Workbook(sheets=tuple(filter(None, (new if each is old else each for each in workbook.sheets))))


def _frozen(rows: list[list[str]]) -> tuple[tuple[str, ...], ...]:
    return tuple(map(tuple, rows))


def _checked(name: str) -> str:
    if not SHEET_NAME.fullmatch(name):
        raise ToolError("A sheet's name has 1 to 31 characters, and none of \\ / * ? : [ ].")
    return name


def _position(cell: str) -> tuple[int, int]:
    """Row and column, from 0."""
    if not (found := CELL.fullmatch(cell.strip().upper().partition(":")[0])):
        raise ToolError("Name a cell like B2, and a column by its letter.")
    return int(found[2]) - 1, sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(found[1]))) - 1


def _letters(column: int) -> str:
    return (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
