"""Workbooks as .xlsx files."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime, time
from typing import Any

import openpyxl
from openpyxl.comments import Comment
from openpyxl.writer.excel import ExcelWriter

from barc.world.bodies import Sheet, Workbook
from barc.world.zipping import MAX_NODES, free_name, packed, parts_of

MADE = datetime(2020, 1, 1)
# Only what a number can give back letter for letter. 0123, 1e5 and a long account number stay text.
NUMBER = re.compile(r"(?!-0\.?0*$)-?(?:0|[1-9][0-9]{0,10})(?:\.([0-9]{1,4}))?")
FIXED_POINT = re.compile(r"0\.(0+)")
# The format writes what XML cannot hold as _x001B_, and so must escape text that looks like that.
TO_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
ESCAPED = re.compile("_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")
UNFIT_FOR_TITLES = re.compile("[\\\\/*?:\\[\\]\x00-\x1f\ud800-\udfff\ufffe\uffff]|^'|'$")


def write_workbook(workbook: Workbook) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator, book.properties.created, book.properties.modified = None, MADE, MADE
    sheets = workbook.sheets
    if all(sheet.hidden for sheet in sheets):  # the format needs a visible one
        sheets = (*sheets, Sheet(name="Sheet"))
    taken: set[str] = set()
    for sheet in sheets:
        page = book.create_sheet(free_name(UNFIT_FOR_TITLES.sub("_", sheet.name[:31]) or "Sheet", taken))
        page.sheet_state = "hidden" if sheet.hidden else "visible"
        for row, texts in enumerate(sheet.rows, start=1):
            for column, text in enumerate(texts, start=1):
                _fill(page.cell(row, column), text)
        for cell, text in sheet.comments.items():
            page[cell].comment = Comment(_escaped(text), "")
    book.active = next(number for number, sheet in enumerate(sheets) if not sheet.hidden)
    buffer = io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(buffer, "w")).save()  # `book.save` would stamp the real time
    return packed(parts_of(buffer.getvalue()).items())


def read_workbook(data: bytes) -> Workbook:
    """A formula gives its last result, or its own text if it was never calculated."""
    book = _loaded(data, results=False)
    calculates = any(cell.data_type == "f" for page in book.worksheets for cell in page._cells.values())
    results = _loaded(data, results=True) if calculates else book
    if not book.worksheets:
        raise ValueError("it has no sheet")
    room, sheets = MAX_NODES, []
    for page, calculated in zip(book.worksheets, results.worksheets, strict=True):
        rows: dict[int, dict[int, str]] = {}
        comments = {}
        # The public iterators would make every cell up to the furthest one.
        for (row, column), cell in sorted(page._cells.items()):
            result = calculated.cell(row, column)
            if (text := _text(cell if result.value is None else result)) or cell.data_type in ("s", "inlineStr"):
                rows.setdefault(row, {})[column] = text
            if cell.comment:
                comments[cell.coordinate] = _unescaped(cell.comment.text)
        room -= max(rows, default=0) + sum(map(max, rows.values()))
        if room < 0:
            raise ValueError(f"its sheets span more than {MAX_NODES} cells")
        lines = (rows.get(row, {}) for row in range(1, max(rows, default=0) + 1))
        grid = tuple(tuple(line.get(n, "") for n in range(1, max(line, default=0) + 1)) for line in lines)
        sheets.append(Sheet(name=page.title, rows=grid, hidden=page.sheet_state != "visible", comments=comments))
    return Workbook(sheets=tuple(sheets))


def _loaded(data: bytes, results: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        return openpyxl.load_workbook(io.BytesIO(data), data_only=results, keep_links=False)


def _fill(cell: Any, text: str) -> None:
    if not (number := NUMBER.fullmatch(text)):
        cell.value = _escaped(text)
        cell.data_type = "s"  # never a formula
    elif number[1]:
        cell.value, cell.number_format = float(text), f"0.{'0' * len(number[1])}"
    else:
        cell.value = int(text)


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            fixed = FIXED_POINT.fullmatch(cell.number_format)
            shown = f"{value:.{len(fixed[1])}f}" if fixed else ""
            return shown if shown and float(shown) == value else f"{value:.15g}"
        case datetime():
            return str(value.date() if value.time() == time() else value)
        case date() | time():
            return value.isoformat()
    text = _unescaped(str(getattr(value, "text", value)))  # an array formula has a `text`
    link = cell.hyperlink.target if cell.hyperlink else None
    return f"{text} ({link})" if link and link != text else text


def _escaped(text: str) -> str:
    return TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _unescaped(text: str) -> str:
    return ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
