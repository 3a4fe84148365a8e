"""The format of ledger.yaml."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, WithJsonSchema, model_validator

from barc.errors import suggestion
from barc.world.records import EVERYONE, Column, ColumnType, Link, Service
from barc.world.source.typed import Day, Names, Phrase, Several, Typed, TypedFile, When, Zone
from barc.world.view import DateOrder

PLAIN_COLUMNS = ("text", "number", "money", "date", "person")
Filled = Annotated[str, StringConstraints(min_length=1)]
ToolWord = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]


def _domain(given: str) -> str:
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", given):
        raise ValueError(f"'{given}' is not a domain such as fernway.example")
    return given


Domain = Annotated[str, AfterValidator(_domain)]


class OrganisationEntry(Typed):
    name: Filled
    about: str = ""
    domain: Domain
    country: str = ""
    time_zone: Zone
    currency: str = "USD"
    language: str = "en"
    date_order: DateOrder = DateOrder.MDY
    calendar_viewers: Names = (EVERYONE,)


class PersonEntry(Typed):
    name: Filled
    role: str = ""
    team: str = ""
    manager: str = ""
    joined: Day | None = None
    left: Day | None = None
    aliases: Names = ()
    email: str = ""
    phone: str = ""
    location: str = ""
    language: str = ""
    time_zone: Zone | None = None
    profile: str = ""
    voice: str = ""
    forwards_to: Names = ()
    forwards_since: Day | None = None
    calendar_viewers: Names | None = None
    calendar_editors: Names = ()


class GroupEntry(Typed):
    name: str = ""
    about: str = ""
    email: str = ""
    members: Names = ()


class OutsideEntry(Typed):
    name: Filled
    domain: Domain
    about: str = ""
    people: dict[str, PersonEntry] = Field(default_factory=dict)


class ChannelEntry(Typed):
    topic: str = ""
    members: Names
    private: bool = False
    archived: bool = False


class SharedEntry(Typed):
    about: str = ""
    viewers: Names = ()
    editors: Names = ()


class NamedEntry(SharedEntry):
    name: Filled


class FolderEntry(SharedEntry):
    owner: str = ""
    link: Link = Link.OFF


class LocalFolderEntry(Typed):
    owner: str
    path: str
    synced_to: Names


class ProjectEntry(NamedEntry):
    statuses: Names = Field(default=("open", "in progress", "done"), min_length=1)


class NoticeEntry(Typed):
    to: Names
    text: str


class ActionEntry(Typed):
    about: str
    from_statuses: Names = Field(default=(), alias="from")
    to: str = ""
    allowed: Names = ()
    commits: str = ""
    notify: tuple[NoticeEntry, ...] = ()


def _unpadded(given: Any) -> Any:
    if isinstance(given, str) and len(given) > 1 and given.startswith("0"):
        raise ValueError(f"'{given}' would lose its leading zero; put the zero in the `id`, before {{n}}")
    return given


class SeriesEntry(Typed):
    id: str
    first: Annotated[int, BeforeValidator(_unpadded)] = 1
    start: Day
    repeats: str
    values: dict[str, str]


def _column(given: Any) -> Column:
    if isinstance(given, list) and given and all(isinstance(choice, str) for choice in given):
        return Column(type=ColumnType.CHOICE, choices=tuple(given))
    if isinstance(given, dict) and list(given) == ["table"]:
        return Column(type=ColumnType.ROW, table=given["table"])
    if given in PLAIN_COLUMNS:
        return Column(type=ColumnType(given))
    expected = f"{', '.join(PLAIN_COLUMNS)}, a list of choices, or {{table: NAME}}"
    raise ValueError(f"'{given}' is not {expected}.{suggestion(str(given), PLAIN_COLUMNS)}")


ColumnEntry = Annotated[
    Column,
    BeforeValidator(_column),
    WithJsonSchema({"anyOf": [{"enum": list(PLAIN_COLUMNS)}, {"type": "array"}, {"required": ["table"]}]}),
]


class TableEntry(SharedEntry):
    singular: str
    fields: dict[str, ColumnEntry]
    shown_to: Names = ()
    actions: dict[str, ActionEntry] = Field(default_factory=dict)
    series: tuple[SeriesEntry, ...] = ()


class SystemEntry(Typed):
    about: str = ""
    tables: dict[str, TableEntry]


class StorylineEntry(Typed):
    summary: str
    timeline: dict[Day, str] = Field(default_factory=dict)


class TellEntry(Typed):
    subject: Phrase | None = None
    detail: Phrase | None = None
    unless: Phrase | None = None
    record: str = ""
    part: str = ""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        wording = self.subject and self.detail and not (self.record or self.part)
        if not wording and not (self.record and not (self.subject or self.detail)):
            raise ValueError("a tell is a subject and a detail together, or a record")
        return self


class FactEntry(Typed):
    about: str
    circle: Names
    public_from: When | None = None
    tells: tuple[TellEntry, ...] = Field(min_length=1)


class Ledger(TypedFile):
    organisation: OrganisationEntry
    now: When
    services: Several[Service] = Field(min_length=1)
    people: dict[str, PersonEntry]
    groups: dict[str, GroupEntry] = Field(default_factory=dict)
    outside: dict[str, OutsideEntry] = Field(default_factory=dict)
    actors: dict[str, str] = Field(min_length=1)
    channels: dict[str, ChannelEntry] = Field(default_factory=dict)
    calendars: dict[str, NamedEntry] = Field(default_factory=dict)
    folders: dict[str, FolderEntry] = Field(default_factory=dict)
    local_folders: tuple[LocalFolderEntry, ...] = ()
    spaces: dict[str, NamedEntry] = Field(default_factory=dict)
    projects: dict[str, ProjectEntry] = Field(default_factory=dict)
    systems: dict[ToolWord, SystemEntry] = Field(default_factory=dict)
    policies: dict[str, str] = Field(default_factory=dict)
    storylines: dict[str, StorylineEntry] = Field(default_factory=dict)
    facts: dict[str, FactEntry] = Field(default_factory=dict)
