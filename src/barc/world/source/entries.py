"""The format of the files under records/."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag

from barc.world.records import Link
from barc.world.source.typed import Day, Names, Several, Typed, TypedFile, When


class Entry(Typed):
    key: str = ""
    holds: Names = ()
    storyline: str = ""
    derived: bool = False


class SheetEntry(Typed):
    name: str
    rows: str
    hidden: bool = False
    comments: dict[str, str] = Field(default_factory=dict)


class MarginEntry(Typed):
    by: str
    text: str
    on: str = ""


class Contents(Typed):
    text: str | None = None
    comments: tuple[MarginEntry, ...] = ()
    sheets: tuple[SheetEntry, ...] = ()
    zip: Names = ()
    from_file: str = ""


class InlineFile(Contents):
    name: str


Attached = Several[
    Annotated[
        Annotated[str, Tag("<key>")] | Annotated[InlineFile, Tag("<inline>")],
        Discriminator(lambda given: "<key>" if isinstance(given, str) else "<inline>"),
    ]
]


class Letter(Entry):
    sender: str = Field(alias="from")
    to: Names | None = None
    cc: Names | None = None
    bcc: Names = ()
    at: When
    body: str
    attachments: Attached = ()
    draft: bool = False
    forward: bool = False
    quote: bool = True


class MailEntry(Letter):
    mail: str
    reply_to: str = ""
    replies: tuple[Letter, ...] = ()


class Remark(Entry):
    at: When
    by: str
    text: str
    attachments: Attached = ()


class Post(Remark):
    thread: str = ""
    replies: tuple[Remark, ...] = ()


class ChatEntry(Entry):
    chat: Names = Field(min_length=1)
    messages: tuple[Post, ...]


class EventEntry(Entry):
    event: str
    by: str
    calendar: str = ""
    at: When | None = None
    start: When
    end: When | None = None
    minutes: int = Field(default=30, gt=0, le=1_000_000)
    attendees: Names = ()
    declined: Names = ()
    location: str = ""
    description: str = ""
    attachments: Attached = ()
    private: bool = False
    repeats: str = ""
    skip: Several[Day] = ()
    cancelled: bool = False


class StoredFile(Entry, Contents):
    by: str
    at: When
    trashed: bool = False


class FileEntry(StoredFile):
    file: str
    viewers: Names = ()
    editors: Names = ()
    link: Link = Link.OFF


class LocalFileEntry(StoredFile):
    local_file: str


class Note(Remark):
    customer_visible: bool = False


class CommentEntry(Note):
    comment_on: str


class Discussed(Entry):
    by: str
    at: When
    labels: Names = ()
    watchers: Names = ()
    restricted_to: Names = ()
    attachments: Attached = ()
    comments: tuple[Note, ...] = ()


class TicketEntry(Discussed):
    ticket: str
    title: str
    description: str = ""
    status: str = ""
    assignee: str = ""
    priority: str = ""
    customers: Names = ()
    due: Day | None = None


class PageEntry(Discussed):
    page: str
    space: str
    text: str


class RowsEntry(Entry):
    table: str
    rows: str
    restricted_to: Names = ()


KINDS = ("mail", "chat", "event", "file", "local_file", "ticket", "page", "table", "comment_on")


def _kind(given: Any) -> str | None:
    keys = given if isinstance(given, dict) else getattr(type(given), "model_fields", ())
    return next((f"<{key}>" for key in keys if key in KINDS), None)


RecordEntry = Annotated[
    Annotated[MailEntry, Tag("<mail>")]
    | Annotated[ChatEntry, Tag("<chat>")]
    | Annotated[EventEntry, Tag("<event>")]
    | Annotated[FileEntry, Tag("<file>")]
    | Annotated[LocalFileEntry, Tag("<local_file>")]
    | Annotated[TicketEntry, Tag("<ticket>")]
    | Annotated[PageEntry, Tag("<page>")]
    | Annotated[RowsEntry, Tag("<table>")]
    | Annotated[CommentEntry, Tag("<comment_on>")],
    Discriminator(
        _kind,
        custom_error_type="no_kind",
        custom_error_message=f"an entry must say what it is, with one of these keys: {', '.join(KINDS)}",
    ),
]


class RecordsFile(TypedFile):
    records: tuple[RecordEntry, ...]


def table_lines(rows: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each line that has any, with the line's number. `\\|` is a bar inside a cell."""
    for number, line in enumerate(rows.splitlines(), start=1):
        if line.strip():
            yield number, [cell.strip().replace("\0", "|") for cell in line.replace("\\|", "\0").split("|")]
