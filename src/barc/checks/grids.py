"""The tables in a record: its sheets, CSV files and Markdown tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from barc.world.bodies import Archive, Attachment, PlainText, WordDocument, Workbook
from barc.world.content import csv_rows, is_csv
from barc.world.records import File, Record

RULE = re.compile(r"[\s|:-]+")


class Grid(NamedTuple):
    name: str
    rows: Sequence[Sequence[str]]  # the first is the header


def grids(record: Record) -> Iterator[Grid]:
    """Without those that it carries from another record."""
    yield from _in_markdown(record.text, f"a table in this {record.kind}")
    for file in (record.snapshot(),) if isinstance(record, File) else record.attachments:
        yield from _in_file(file, record.id)


def _in_file(file: Attachment, holder: str) -> Iterator[Grid]:
    if file.source not in ("", holder):
        return
    match file.body:
        case PlainText(text=text) if is_csv(file.name):
            yield Grid(file.name, csv_rows(text))
        case PlainText(text=text) | WordDocument(accepted=text):
            yield from _in_markdown(text, f"a table in {file.name}")
        case Workbook(sheets=sheets):
            yield from (Grid(f"{file.name}, sheet {sheet.name}", sheet.rows) for sheet in sheets)
        case Archive(members=members):
            yield from (grid for member in members for grid in _in_file(member, holder))


def _in_markdown(text: str, name: str) -> Iterator[Grid]:
    for is_table, lines in groupby(text.splitlines(), key=lambda line: "|" in line):
        if is_table:
            rows = (line.strip().removeprefix("|").split("|") for line in lines if not RULE.fullmatch(line))
            yield Grid(name, [[cell.strip(" *_") for cell in row] for row in rows])
