"""Files and attachments, from their entries."""

import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from barc.errors import suggestion
from barc.world.bodies import (
    DELETED,
    INSERTED,
    MAX_MEMBERS,
    MAX_NESTING,
    Archive,
    Attachment,
    Body,
    MarginComment,
    PlainText,
    Sheet,
    WordDocument,
    Workbook,
)
from barc.world.content import is_csv
from barc.world.filetypes import drive_service, format_of
from barc.world.records import File, Service
from barc.world.source.build_places import folder_at
from barc.world.source.draft import Draft
from barc.world.source.entries import Contents, FileEntry, InlineFile, LocalFileEntry, SheetEntry, table_lines
from barc.world.source.problems import Place, Problems
from barc.world.source.yaml_text import LEADS_OUTSIDE, read_bytes

CONTENT_KEYS = {"text": {"text"}, "docx": {"text", "comments"}, "xlsx": {"sheets"}, "zip": {"zip"}}


def file_key(entry: FileEntry | LocalFileEntry) -> str:
    return entry.file.strip("/") if isinstance(entry, FileEntry) else f"{entry.by}:{entry.local_file.strip('/')}"


def build_file(draft: Draft, entry: FileEntry | LocalFileEntry) -> None:
    author = draft.party(entry.by, entry.place("by"))
    on_drive = isinstance(entry, FileEntry)
    folder, _, name = (entry.file if isinstance(entry, FileEntry) else entry.local_file).strip("/").rpartition("/")
    file = File(
        id=draft.keys[file_key(entry)],
        service=drive_service(name, draft.ledger.services) if on_drive else Service.FILES,
        at=draft.time(entry.at),
        author=author,
        parent=folder_at(draft, folder, entry.place(), "" if on_drive else author).id if folder else None,
        title=name,
        body=_body(draft, name, entry),
        trashed=entry.trashed,
    )
    if isinstance(entry, FileEntry):
        viewers = draft.all_parties(entry.viewers, entry.place("viewers"))
        editors = draft.all_parties(entry.editors, entry.place("editors"))
        file = file.but(viewers=viewers, editors=editors, link=entry.link)
    is_data = is_csv(name) or name.lower().endswith((".json", ".log"))
    draft.add(file, entry, prose=isinstance(file.body, PlainText | WordDocument) and not is_data)


def attachments(draft: Draft, given: Iterable[str | InlineFile], holder: str, place: Place) -> tuple[Attachment, ...]:
    attached = []
    for each in given:
        if isinstance(each, InlineFile):
            attached.append(Attachment(name=each.name, body=_body(draft, each.name, each), source=holder))
        elif file_id := draft.resolve(each, place, "file"):
            if file := draft.find(File, file_id):
                attached.append(file.snapshot())
            else:
                draft.fault(place, f"the archive '{each}' must come before the archive that holds it")
    return tuple(attached)


def _body(draft: Draft, name: str, entry: Contents) -> Body:
    try:
        kind = format_of(name)
        if entry.from_file:
            return _real_file(draft, name, entry)
    except ValueError as error:
        draft.fault(entry.place("from_file"), f"{name}: {error}")
        return PlainText(text="")
    given = {key for key in ("text", "comments", "sheets", "zip") if key in entry.model_fields_set}
    if not given - {"comments"} or given - CONTENT_KEYS[kind]:
        draft.fault(entry.place(), f"the content of {name} is given with {' and '.join(sorted(CONTENT_KEYS[kind]))}")
    text = draft.prose(entry.text or "", entry.place("text"))
    if kind == "xlsx":
        return Workbook(sheets=tuple(_sheet(draft, sheet) for sheet in entry.sheets))
    if kind == "zip":
        archive = Archive(members=attachments(draft, entry.zip, "", entry.place("zip")))
        if not archive.is_too_large:
            return archive
        draft.fault(entry.place("zip"), f"an archive holds at most {MAX_MEMBERS} files, {MAX_NESTING} archives deep")
        return Archive(members=())
    if kind == "docx":
        comments = (
            MarginComment(author=draft.name_of(draft.party(each.by, each.place())), text=each.text, on=each.on)
            for each in entry.comments
        )
        return WordDocument(text=text, comments=tuple(comments))
    if INSERTED.search(text) or DELETED.search(text):
        draft.fault(entry.place("text"), f"only a .docx can have tracked changes, and this is {name}")
    return PlainText(text=text + "\n")


def _real_file(draft: Draft, name: str, entry: Contents) -> Body:
    from barc.world.office import from_bytes

    if entry.model_fields_set & {"text", "comments", "sheets", "zip"}:
        raise ValueError("`from_file` gives the whole content, so leave out `text`, `comments`, `sheets` and `zip`")
    path = PureWindowsPath(entry.from_file)  # which takes either kind of slash
    if path.anchor or ".." in path.parts:
        raise ValueError(f"{entry.from_file}: {LEADS_OUTSIDE}; give a path from its top")
    if format_of(path.name) != format_of(name):
        raise ValueError(f"{entry.from_file} is another kind of file; give both names the same ending")
    # A record of a bundled world keeps its own file, whatever the suite that extends it holds.
    written_in = Path(entry.place("from_file").file)
    folder = next((each for each in reversed(draft.folders) if written_in.is_relative_to(each)), draft.folders[0])
    try:
        return from_bytes(name, read_bytes(folder / path.as_posix(), folder))
    except Problems as error:
        there = {each.relative_to(folder).as_posix() for each in folder.rglob("*")}
        hint = "" if path.as_posix() in there else suggestion(path.as_posix(), there)
        raise ValueError(f"{entry.from_file}: {error.problems[0].message}.{hint}") from None


def _sheet(draft: Draft, entry: SheetEntry) -> Sheet:
    place = entry.place("rows")
    lines = list(table_lines(draft.prose(entry.rows, place)))
    for number, cells in lines:
        if len(cells) > len(lines[0][1]):
            cause = f"this row has {len(cells)} cells, and the header has {len(lines[0][1])}"
            draft.fault(Place(place.file, place.line + number), cause)
    for cell in entry.comments:
        if not re.fullmatch(r"[A-Z]{1,2}[1-9]\d{0,4}", cell):
            draft.fault(entry.place("comments"), f"'{cell}' is not a cell such as B2")
    rows = tuple(tuple(cells) for _, cells in lines)
    return Sheet(name=entry.name, rows=rows, hidden=entry.hidden, comments=entry.comments)
