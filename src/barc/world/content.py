"""What a reader of a record gets, including all that travels along with it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from barc.world.bodies import DELETED, Archive, Attachment, PlainText, Sheet, WordDocument, Workbook
from barc.world.effects import Passage
from barc.world.records import ColumnType, Comment, Event, File, Group, Mail, Page, Person, Record, Row, Table, Ticket
from barc.world.view import View

TITLE = "title"
PEOPLE = "people"
COMMENTS = "comments"
TRACKED_CHANGES = "tracked changes"
TAGS = "labels"  # a place
PARAGRAPH = re.compile(rf"(?:{DELETED.pattern}|[^\n])+", re.DOTALL)  # a deletion can span lines
LABEL_PARTS = (TITLE, PEOPLE)  # these say what a record is called and who is on it, not what it holds


def passages(view: View, record: Record) -> list[Passage]:
    return list(each_passage(view, record))


def each_passage(view: View, record: Record) -> Iterator[Passage]:
    """For a reader that may stop early."""
    return (passage for passage in _passages(view, record) if passage.text.strip())


def searchable_text(view: View, record: Record) -> str:
    """All that a search looks through, besides the title."""
    texts = [passage.text for passage in _passages(view, record) if passage.text != record.title]
    texts.append(view.name_of(record.author))
    if isinstance(record, Mail):
        texts += map(view.address_of, (record.author, *record.to, *record.cc))
    elif isinstance(record, Person):
        texts += [record.email, record.role, view.name_of(record.team), record.company, record.location]
        texts += record.aliases
    elif isinstance(record, Group):
        texts.append(record.email)
    elif isinstance(record, Ticket):
        texts += [record.id, *map(view.name_of, (record.assignee, *record.customers))]
    elif isinstance(record, File):
        texts.append(view.path_of(record))
    return "\n".join(texts)


def row_values(view: View, row: Row) -> dict[str, str]:
    """A row as its system shows it, with people by name."""
    table = view.find(Table, row.parent)
    people = {name for name, column in table.columns.items() if column.type is ColumnType.PERSON} if table else set()
    return {name: view.name_of(value) if name in people else value for name, value in row.values.items() if value}


def csv_delimiter(text: str) -> str:
    return max(",;\t", key=text.partition("\n")[0].count)


def csv_rows(text: str) -> tuple[tuple[str, ...], ...]:
    delimiter = csv_delimiter(text)
    try:
        return tuple(map(tuple, csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)))
    except csv.Error:
        return tuple(tuple(line.split(delimiter)) for line in text.splitlines())


def is_csv(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv"))


def content_texts(view: View, record: Record) -> list[str]:
    """The text of each passage, without those that only label the record."""
    return [passage.text for passage in passages(view, record) if passage.part not in LABEL_PARTS]


def _passages(view: View, record: Record) -> Iterator[Passage]:
    if isinstance(record, File):
        yield from _of_file(record.snapshot(), f"file {record.title}", record.id)
        return
    heading = record.title
    source = record.copy_of if isinstance(record, Event) and record.copy_of else record.id
    if isinstance(record, Comment) and record.parent and (parent := view.get(record.parent)):
        heading = parent.title

    def passage(text: str, place: str, context: str, part: str = "") -> Passage:
        return Passage(text=text, place=place, source=source, context=context, part=part)

    yield passage(record.title, "title", "", TITLE)
    yield passage(record.text, "text", heading)
    if isinstance(record, Mail):
        yield passage(_names(view, record.to + record.cc), "recipients", heading, PEOPLE)
        for quote in record.quoted:
            yield Passage(text=quote.subject, place="quoted subject", source=quote.source, part=TITLE)
            yield Passage(text=quote.text, place="quoted history", source=quote.source, context=quote.subject)
    elif isinstance(record, Event):
        yield passage(record.location, "location", heading, TITLE)
        yield passage(_names(view, record.attendees), "guest list", f"{heading}\n{record.text}", PEOPLE)
    elif isinstance(record, Ticket):
        yield passage(", ".join(filter(None, (*record.labels, record.priority))), TAGS, heading, TITLE)
    elif isinstance(record, Page):
        yield passage(", ".join(record.labels), TAGS, heading, TITLE)
    elif isinstance(record, Row):
        values = row_values(view, record)
        yield passage(_labelled(list(values), list(values.values())), "row", "").but(is_row=True)
    for attachment in record.attachments:
        yield from _of_file(attachment, f"attachment {attachment.name}", record.id)


def _names(view: View, parties: Iterable[str]) -> str:
    return ", ".join(sorted(map(view.name_of, parties)))


def _of_file(file: Attachment, place: str, holder: str) -> Iterator[Passage]:
    base = Passage(text="", place=place, source=file.source or holder, context=file.name)
    yield base.but(text=file.name, place=f"name of {place}", context="", part=TITLE)
    match file.body:
        case PlainText(text=text) if is_csv(file.name):
            yield from _of_rows(csv_rows(text), base)
        case PlainText(text=text):
            yield base.but(text=text)
        case WordDocument() as document:
            yield base.but(text=document.accepted)
            # Struck words are read in their paragraph, as it stood before the change.
            for paragraph in filter(DELETED.search, (each[0] for each in PARAGRAPH.finditer(document.text))):
                earlier = WordDocument(text=paragraph).rejected
                yield base.but(text=earlier, place=f"{place}, tracked change", part=TRACKED_CHANGES)
            for comment in document.comments:
                context = f"{file.name}\n{comment.on}"
                yield base.but(text=comment.text, place=f"{place}, comment", part=COMMENTS, context=context)
        case Workbook(sheets=sheets):
            for sheet in sheets:
                yield from _of_sheet(sheet, base)
        case Archive(members=members):
            for member in members:
                yield from _of_file(member, f"{place}, member {member.name}", base.source)


def _of_sheet(sheet: Sheet, file: Passage) -> Iterator[Passage]:
    place = f"{file.place}, {'hidden ' if sheet.hidden else ''}sheet {sheet.name}"
    yield file.but(text=sheet.name, place=f"name of {place}", part=TITLE)
    yield from _of_rows(sheet.rows, file.but(place=place, part=sheet.name, context=f"{file.context}\n{sheet.name}"))
    for cell, text in sheet.comments.items():
        number = int("".join(filter(str.isdigit, cell)) or 0)
        row = " ".join(sheet.rows[number - 1]) if 0 < number <= len(sheet.rows) else ""
        yield file.but(text=text, place=f"{place}, comment on {cell}", part=COMMENTS, context=row)


def _of_rows(rows: Sequence[Sequence[str]], table: Passage) -> Iterator[Passage]:
    # A heading is read with each cell below it. One that has none would be lost.
    filled = {column for row in rows[1:] for column, cell in enumerate(row) if cell.strip()}
    if rows and any(name.strip() and column not in filled for column, name in enumerate(rows[0])):
        yield table.but(text="; ".join(filter(str.strip, rows[0])), place=f"{table.place}, row 1", is_row=True)
    for number, row in enumerate(rows[1:], start=2):
        text, place = _labelled(rows[0], row), f"{table.place}, row {number}"
        yield Passage(text=text, place=place, source=table.source, context=table.context, part=table.part, is_row=True)


def _labelled(header: Sequence[str], cells: Sequence[str]) -> str:
    pairs = zip_longest(header, cells, fillvalue="")
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell.strip())
