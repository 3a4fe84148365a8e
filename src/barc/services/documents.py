"""Finding a file by id, link or path, showing what it holds, and making one from text."""

import base64
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from barc.errors import suggestion
from barc.services.desk import Desk
from barc.services.paging import EVERYTHING, paged
from barc.services.tool import PageNumber, Result, ToolError
from barc.world.bodies import Archive, Attachment, Body, PlainText, Sheet, WordDocument, Workbook
from barc.world.content import csv_rows
from barc.world.filetypes import format_of
from barc.world.records import File, Folder, Record, Service

Encoding = Literal["text", "base64"]


def is_local(item: File | Folder) -> bool:
    return item.service is Service.FILES


def items(desk: Desk, local: bool | None = None) -> list[File | Folder]:
    """The files and folders within reach: on the drive, in the actor's own folder, or both."""
    everything: list[File | Folder] = [*desk.visible(Folder), *desk.visible(File)]
    return list(filter(reach(desk, local), everything))


def reach(desk: Desk, local: bool | None) -> Callable[[File | Folder], bool]:
    """The test of whether something that the actor can read is among those."""
    on_drive = local is not True and (Service.DRIVE in desk.services or Service.SHEETS in desk.services)
    at_home = local is not False and Service.FILES in desk.services
    return lambda item: at_home and owns(desk, item) if is_local(item) else on_drive


def owns(desk: Desk, item: File | Folder) -> bool:
    return item.author == desk.actor


def locate(desk: Desk, reference: str, local: bool | None = None, trashed: bool = False) -> File | Folder:
    """By id or link, else by path, else by name alone. Of two alike, the one that is `trashed` or not, as asked."""
    local = True if local is None and reference.strip().startswith("~/") else local
    by_id = desk.lookup(File, reference) or desk.lookup(Folder, reference)
    if by_id and reach(desk, local)(by_id):
        return by_id
    reachable = items(desk, local)
    wanted = clean_path(reference).casefold()
    found = [item for item in reachable if desk.world.path_of(item).casefold() == wanted]
    found = found or [item for item in reachable if item.title.casefold() == wanted]
    found = [item for item in found if desk.world.is_trashed(item) == trashed] or found
    if len(found) == 1:
        return found[0]
    if found:
        where = {True: "on the computer", False: "on the drive"}
        choices = (f"{item.id} ({desk.world.path_of(item)}, {where[is_local(item)]})" for item in found[:10])
        raise ToolError(f"Several items match '{reference}'. Use an id: {', '.join(choices)}.")
    live = (desk.world.path_of(item) for item in reachable if not desk.world.is_trashed(item))
    raise ToolError(f"'{reference}' was not found.{suggestion(reference, live)}")


def clean_path(path: str) -> str:
    return "/".join(part for part in path.strip().removeprefix("~/").split("/") if part not in ("", "."))


def file_at(desk: Desk, reference: str, local: bool | None = None) -> File:
    file = locate(desk, reference, local)
    if isinstance(file, Folder):
        raise ToolError(f"'{reference}' is a folder. List it, or zip it first.")
    return file


def attached(desk: Desk, reference: str) -> tuple[Record, Attachment] | None:
    """The attachment with an id such as mail_1a2b:1, and the record that holds it."""
    holder_id, _, number = reference.strip().rpartition(":")
    holder = desk.world.get(holder_id)
    if not (holder and holder.service in desk.services and desk.can_read(holder)):
        return None
    if number in map(str, range(1, len(holder.attachments) + 1)):
        return holder, holder.attachments[int(number) - 1]
    return None


def attach(desk: Desk, references: Iterable[str] | None) -> tuple[Attachment, ...]:
    return tuple(
        found[1] if (found := attached(desk, reference)) else file_at(desk, reference).snapshot()
        for reference in dict.fromkeys(references or ())
    )


def listed(record: Record) -> list[Result]:
    return [{"id": f"{record.id}:{n}", "name": each.name} for n, each in enumerate(record.attachments, start=1)]


def reattached(
    desk: Desk, record: Record, add: Sequence[str] | None, remove: Sequence[str] | None
) -> tuple[Attachment, ...]:
    """A record's attachments after a change. Those to remove go by the id or the name that `listed` gives."""
    entries = listed(record)
    for name in remove or ():
        if not any(name in entry.values() for entry in entries):
            raise ToolError(f"No attachment '{name}' was found here. Use the id that is listed with its name.")
    paired = zip(record.attachments, entries, strict=True)
    return tuple(each for each, entry in paired if set(entry.values()).isdisjoint(remove or ())) + attach(desk, add)


def read_attachment(desk: Desk, attachment_id: str, sheet: str = "", page: PageNumber = 1) -> Result:
    """Read an attachment. For a workbook, `sheet` picks one sheet."""
    if not (found := attached(desk, attachment_id)):
        raise ToolError(f"No attachment '{attachment_id}' was found. Use the id that is listed with its name.")
    desk.note_read(found[0])
    source = desk.world.find(File, found[1].source)
    if source and source.body == found[1].body and desk.can_read(source):
        desk.note_read(source)
    return shown(found[1], {"name": found[1].name}, page, sheet)


def shown(file: Attachment, head: Result, page: int, sheet: str = "", encoding: Encoding = "text") -> Result:
    body = file.body
    if encoding == "base64":
        from barc.world.office import to_bytes

        entries: list[Result] = [{"base64": base64.b64encode(to_bytes(body)).decode()}]
    elif isinstance(body, Workbook):
        head = head | {"sheets": [{"name": s.name, "rows": len(s.rows), "hidden": s.hidden} for s in body.sheets]}
        sheets = [sheet_named(body, sheet)] if sheet else [each for each in body.sheets if not each.hidden]
        entries = [_sheet_shown(each) for each in sheets]
    elif isinstance(body, Archive):
        entries = [{"member": member.name} | _glance(member.body) for member in body.members]
    else:
        entries = [_glance(body)]
    return paged(entries, dict, page, name="content", head=head, most=EVERYTHING)


def _glance(body: Body) -> Result:
    match body:
        case PlainText():
            return {"text": body.text}
        case WordDocument():
            marked = "{++inserted++} and {--deleted--}" if body.text != body.accepted else ""
            return {"text": body.text, "tracked_changes": marked, "comments": [c.model_dump() for c in body.comments]}
        case Workbook():
            return {"sheets": [{"sheet": s.name, "hidden": True} if s.hidden else _sheet_shown(s) for s in body.sheets]}
        case Archive():
            return {"members": [member.name for member in body.members]}


def _sheet_shown(sheet: Sheet) -> Result:
    rows = [f"{number}: {' | '.join(row)}" for number, row in enumerate(sheet.rows, start=1)]
    return {"sheet": sheet.name, "rows": rows, "comments": sheet.comments}


def sheet_named(workbook: Workbook, name: str) -> Sheet:
    """Without a name, the first that is not hidden."""
    for sheet in workbook.sheets:
        if sheet.name.casefold() == name.casefold() or not (name or sheet.hidden):
            return sheet
    raise ToolError(f"There is no sheet '{name}'. The sheets are: {', '.join(s.name for s in workbook.sheets)}.")


def body_from(name: str, content: str, encoding: Encoding) -> Body:
    try:
        kind = format_of(name)
        if encoding == "base64":
            from barc.world.office import from_bytes

            return from_bytes(name, base64.b64decode("".join(content.split()), validate=True))
    except ValueError as error:
        raise ToolError(f"{name}: {error}.") from None
    if kind == "zip":
        raise ToolError("Make an archive with the zip tool.")
    if kind == "xlsx":
        return Workbook(sheets=(Sheet(name="Sheet1", rows=csv_rows(content)),))
    return WordDocument(text=content) if kind == "docx" else PlainText(text=content)
