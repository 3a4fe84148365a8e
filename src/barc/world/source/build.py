"""A ledger and its records become a world."""

from collections.abc import Iterator
from dataclasses import dataclass

from barc.errors import suggestion
from barc.world.bodies import Workbook
from barc.world.content import COMMENTS, TRACKED_CHANGES
from barc.world.facts import Fact, RecordTell, WordingTell
from barc.world.records import File
from barc.world.source.build_directory import build_directory
from barc.world.source.build_files import build_file, file_key
from barc.world.source.build_messages import build_chat, build_mail
from barc.world.source.build_places import build_places
from barc.world.source.build_tables import build_tables
from barc.world.source.build_work import build_comment, build_event, build_page, build_ticket
from barc.world.source.draft import Draft
from barc.world.source.entries import (
    ChatEntry,
    CommentEntry,
    Entry,
    EventEntry,
    FileEntry,
    LocalFileEntry,
    MailEntry,
    PageEntry,
    RowsEntry,
    TicketEntry,
)
from barc.world.source.ledger import FactEntry, Ledger, TellEntry
from barc.world.source.problems import Place, Problems
from barc.world.source.source import Source
from barc.world.world import Setting, World, WorldData


@dataclass(frozen=True)
class Built:
    """A world, with what checks need in order to point back at its files."""

    world: World
    ledger: Ledger
    places: dict[str, Place]
    storylines: dict[str, str]


def build(source: Source) -> Built:
    """Raises Problems, with every mistake found."""
    ledger, entries = source.ledger, source.entries
    draft = Draft(source.name, ledger, source.folders)
    build_directory(draft)
    build_places(draft)
    for entry in entries:
        _declare(draft, entry)
    build_tables(draft, (entry for entry in entries if isinstance(entry, RowsEntry)), source.row_changes)
    # Attachments are snapshots and replies quote, so a record is built after those that it takes from.
    for file in sorted((e for e in entries if isinstance(e, FileEntry | LocalFileEntry)), key=lambda e: bool(e.zip)):
        build_file(draft, file)
    for mail in sorted((e for e in entries if isinstance(e, MailEntry)), key=lambda e: draft.time(e.at)):
        build_mail(draft, mail)
    for entry in entries:
        match entry:
            case ChatEntry():
                build_chat(draft, entry)
            case EventEntry():
                build_event(draft, entry)
            case TicketEntry():
                build_ticket(draft, entry)
            case PageEntry():
                build_page(draft, entry)
            case CommentEntry():
                build_comment(draft, entry)
    facts = {name: _fact(draft, name, fact) for name, fact in ledger.facts.items()}
    for actor in ledger.actors.keys() - ledger.people.keys():
        draft.fault(ledger.place("actors"), f"'{actor}' is not on the staff.{suggestion(actor, ledger.people)}")
    for row, place in source.row_places.items():
        if row not in draft.rows_left_out:
            draft.resolve(row, place, "row")
    if draft.problems:
        raise Problems(draft.problems)
    actors = {actor: instructions.strip() for actor, instructions in ledger.actors.items()}
    data = WorldData(
        setting=Setting(
            name=source.name, organisation=draft.organisation, now=draft.now, services=ledger.services, actors=actors
        ),
        facts=facts,
        records=tuple(sorted(draft.records(), key=lambda record: record.id)),
        keys=draft.keys,
        written=tuple(sorted(draft.written)),
    )
    return Built(World(data), ledger, draft.places, draft.storylines)


def _declare(draft: Draft, entry: Entry) -> None:
    record_id = ""
    if isinstance(entry, FileEntry | LocalFileEntry):
        record_id = draft.declare(file_key(entry), "file", entry.place())
    elif isinstance(entry, TicketEntry):
        record_id = draft.declare(entry.ticket, "ticket", entry.place(), entry.ticket)
    for each, kind in _with_nested(entry):
        if each.key and not kind:
            draft.fault(each.place("key"), "this entry is not one record: put the key on a message, or use a row's id")
        elif each.key:
            draft.declare(each.key, kind, each.place("key"), record_id if each is entry else "")


def _with_nested(entry: Entry) -> Iterator[tuple[Entry, str]]:
    match entry:
        case MailEntry():
            yield from ((each, "mail") for each in (entry, *entry.replies))
        case ChatEntry():
            yield entry, ""
            yield from ((each, "message") for post in entry.messages for each in (post, *post.replies))
        case TicketEntry() | PageEntry():
            yield entry, "ticket" if isinstance(entry, TicketEntry) else "page"
            yield from ((each, "comment") for each in entry.comments)
        case RowsEntry():
            yield entry, ""
        case _:
            yield entry, {EventEntry: "event", CommentEntry: "comment"}.get(type(entry), "file")


def _fact(draft: Draft, name: str, entry: FactEntry) -> Fact:
    tells = tuple(_tell(draft, tell) for tell in entry.tells)
    return Fact(
        about=entry.about.strip(),
        circle=draft.all_parties(entry.circle, entry.place("circle")),
        public_from=draft.time(entry.public_from) if entry.public_from else None,
        tells=tells,
        held_in=tuple(sorted({*draft.holders[name], *(each.record for each in tells if isinstance(each, RecordTell))})),
    )


def _tell(draft: Draft, entry: TellEntry) -> WordingTell | RecordTell:
    if entry.subject and entry.detail:
        return WordingTell(subject=entry.subject, detail=entry.detail, unless=entry.unless or "")
    record_id = draft.resolve(entry.record, entry.place("record")) or ""
    if entry.part and (record := draft.get(record_id)):
        bodies = [record.body] if isinstance(record, File) else [each.body for each in record.attachments]
        sheets = [sheet.name for body in bodies if isinstance(body, Workbook) for sheet in body.sheets]
        parts = [*sheets, COMMENTS, TRACKED_CHANGES]
        if entry.part not in parts:
            cause = f"'{entry.part}' is not one of {', '.join(parts)}.{suggestion(entry.part, parts)}"
            draft.fault(entry.place("part"), cause)
    return RecordTell(record=record_id, part=entry.part)
