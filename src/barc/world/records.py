"""Everything in a world is a record: messages and files, the places that hold them, and the people too."""

from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from barc.world.bodies import Attachment, Body
from barc.world.links import opaque_id
from barc.world.value import Value

EVERYONE = "everyone"  # all current staff
PUBLIC = "public"  # anyone at all
OUTSIDE = "outside"  # in rules: anyone who is not on the staff


class Service(StrEnum):
    MAIL = "mail"
    CHAT = "chat"
    CALENDAR = "calendar"
    DRIVE = "drive"
    SHEETS = "sheets"
    DIRECTORY = "directory"
    TICKETS = "tickets"
    WIKI = "wiki"
    FILES = "files"
    TABLES = "tables"


class Link(StrEnum):
    """Who can open a file by its link."""

    OFF = "off"
    COMPANY = "company"
    ANYONE = "anyone"


class Reach(Value):
    """Some of an audience, and the path by which a record gets to them."""

    people: tuple[str, ...]  # keys of people, addresses of strangers, or PUBLIC
    via: str
    direct: bool = False  # it is put before them, where others could merely look it up


class BaseRecord(Value):
    id: str
    service: Service
    at: datetime
    author: str = ""
    parent: str | None = None
    title: str = ""
    text: str = ""
    attachments: tuple[Attachment, ...] = ()
    viewers: tuple[str, ...] = ()
    editors: tuple[str, ...] = ()
    restricted: bool = False  # takes no rights from its parent
    trashed: bool = False


class Person(BaseRecord):
    """A directory entry. The title is the name, and the id is the ledger's key."""

    kind: Literal["person"] = "person"
    email: str
    role: str = ""
    team: str = ""
    manager: str = ""
    company: str = ""  # set for people outside the organisation
    aliases: tuple[str, ...] = ()
    time_zone: str = ""
    language: str = ""
    location: str = ""
    phone: str = ""
    joined: date | None = None
    left: date | None = None
    forwards_to: tuple[str, ...] = ()
    forwards_since: date | None = None


class Group(BaseRecord):
    """A team, a mailing list, or the people of an outside organisation (which has no address)."""

    kind: Literal["group"] = "group"
    email: str = ""
    members: tuple[str, ...] = ()


class Quote(Value):
    """An earlier message, as a reply or a forward carries it."""

    source: str
    sender: str
    at: datetime
    subject: str
    text: str


class Mail(BaseRecord):
    kind: Literal["mail"] = "mail"
    thread: str
    answers: str = ""
    to: tuple[str, ...] = ()
    cc: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    quoted: tuple[Quote, ...] = ()
    delivered: tuple[Reach, ...] = ()  # fixed when it is sent: joining a list later brings no old mail
    draft: bool = False
    archived: bool = False

    def as_history(self) -> tuple[Quote, ...]:
        """What a reply or a forward carries."""
        return Quote(source=self.id, sender=self.author, at=self.at, subject=self.title, text=self.text), *self.quoted

    def subject_as(self, prefix: str) -> str:
        return self.title if self.title.lower().startswith(f"{prefix.lower()}:") else f"{prefix}: {self.title}"

    def reply_all_from(self, sender: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """To and Cc of a reply to everyone."""
        to = self.to if sender == self.author else (self.author,)
        return to, tuple(dict.fromkeys(party for party in self.to + self.cc if party not in (sender, *to)))


class Channel(BaseRecord):
    """A chat channel, or a direct conversation if it has no title."""

    kind: Literal["channel"] = "channel"
    members: tuple[str, ...] = ()
    private: bool = False
    archived: bool = False

    @classmethod
    def between(cls, people: Iterable[str], at: datetime) -> "Channel":
        members = tuple(sorted(set(people)))
        return cls(
            id=opaque_id("channel", " ".join(members)), service=Service.CHAT, at=at, members=members, private=True
        )


class Message(BaseRecord):
    kind: Literal["message"] = "message"
    thread: str | None = None


class Calendar(BaseRecord):
    """A shared calendar, or the personal one of its author."""

    kind: Literal["calendar"] = "calendar"


class Event(BaseRecord):
    kind: Literal["event"] = "event"
    start: datetime
    end: datetime
    time_zone: str  # a series keeps its wall-clock time in this zone
    all_day: bool = False
    attendees: tuple[str, ...] = ()
    responses: dict[str, str] = Field(default_factory=dict)
    location: str = ""
    private: bool = False
    repeats: str = ""
    skip: tuple[date, ...] = ()
    copy_of: str = ""  # the series that this occurrence was split from


class Folder(BaseRecord):
    kind: Literal["folder"] = "folder"
    link: Link = Link.OFF


class File(BaseRecord):
    kind: Literal["file"] = "file"
    body: Body
    link: Link = Link.OFF
    copy_of: str = ""

    def snapshot(self) -> Attachment:
        return Attachment(name=self.title, body=self.body, source=self.copy_of or self.id)


class Project(BaseRecord):
    kind: Literal["project"] = "project"
    statuses: tuple[str, ...]


class Ticket(BaseRecord):
    kind: Literal["ticket"] = "ticket"
    status: str
    assignee: str = ""
    priority: str = ""
    labels: tuple[str, ...] = ()
    watchers: tuple[str, ...] = ()
    customers: tuple[str, ...] = ()
    due: date | None = None


class Space(BaseRecord):
    kind: Literal["space"] = "space"


class Page(BaseRecord):
    kind: Literal["page"] = "page"
    labels: tuple[str, ...] = ()
    watchers: tuple[str, ...] = ()


class Comment(BaseRecord):
    """On a ticket, a page or a row."""

    kind: Literal["comment"] = "comment"
    customer_visible: bool = False


class ColumnType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    MONEY = "money"
    DATE = "date"
    PERSON = "person"
    CHOICE = "choice"
    ROW = "row"


class Column(Value):
    type: ColumnType
    choices: tuple[str, ...] = ()
    table: str = ""


class Notice(Value):
    to: tuple[str, ...]  # parties, or columns that hold a person
    text: str


class Action(Value):
    """A change of state that a business system offers as a tool."""

    about: str
    from_statuses: tuple[str, ...] = ()
    to_status: str = ""
    allowed: tuple[str, ...] = ()
    commits: str = ""
    notify: tuple[Notice, ...] = ()


class Table(BaseRecord):
    kind: Literal["table"] = "table"
    system: str
    system_about: str = ""
    singular: str
    columns: dict[str, Column]
    actions: dict[str, Action] = Field(default_factory=dict)
    shown_to: tuple[str, ...] = ()


class Row(BaseRecord):
    kind: Literal["row"] = "row"
    values: dict[str, str]


Container = Channel | Calendar | Folder | Project | Space | Table
Record = Person | Group | Mail | Message | Event | File | Ticket | Page | Comment | Row | Container
StoredRecord = Annotated[Record, Field(discriminator="kind")]
