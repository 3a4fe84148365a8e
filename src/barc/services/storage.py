"""The tools that the drive and the actor's own folder have in common."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from barc.services.desk import Desk
from barc.services.documents import Encoding, attach, attached, body_from, clean_path, file_at, locate, reach, shown
from barc.services.paging import paged
from barc.services.searching import by_choice, by_people, by_text, searched
from barc.services.store import Store
from barc.services.tool import Files, Ids, PageNumber, Result, ToolError, Toolset
from barc.world.bodies import MAX_MEMBERS, MAX_NESTING, Archive, Attachment, PlainText, WordDocument
from barc.world.query import Operator
from barc.world.records import File, Folder
from barc.world.zipping import free_name

Item = Annotated[str, Field(description="Id or path")]
NewPath = Annotated[str, Field(description="Folder path and file name")]
MAX_BYTES = 2_000_000
PAGE_LENGTH = 60


def add_reading_tools(tools: Toolset, local: bool) -> None:
    @tools.tool
    def search(desk: Desk, query: str, page: PageNumber = 1) -> Result:
        """Search names and contents. Operators: title: in:FOLDER owner: type:xlsx|docx|csv|folder is:trashed
        after:2026-05-01 before: "a phrase" OR -word."""
        world = desk.world
        operators: dict[str, Operator[File | Folder]] = {
            "in": by_text(lambda item: [world.path_of(item).rpartition("/")[0]]),
            "name": by_text(lambda item: [item.title]),
            "owner": by_people(desk, lambda item: [item.author]),
            "type": by_text(lambda item: [item.title.rpartition(".")[2] if isinstance(item, File) else "folder"]),
            "is": by_choice("is", {"trashed": world.is_trashed}),
        }
        found: dict[str, File | Folder] = {**desk.visible_by_id(Folder), **desk.visible_by_id(File)}
        within_reach, with_trash = reach(desk, local), "is:trashed" in query.lower()

        def keep(item: File | Folder) -> bool:
            return within_reach(item) and (with_trash or not world.is_trashed(item))

        return searched(desk, found, query, page, Store(desk, local).line, operators, keep=keep)

    @tools.tool
    def list_(desk: Desk, folder: Item = "", page: PageNumber = 1) -> Result:
        """List a folder, or the top level."""
        store = Store(desk, local)
        opened = store.folder(folder)
        if opened:
            desk.note_read(opened)
        inside = store.contents(opened.id if opened else None)
        head = store.line(opened) if opened else {}
        return paged(
            inside, store.line, page, head=head, most=PAGE_LENGTH, seen=lambda item: desk.note_read(item, full=False)
        )

    @tools.tool
    def read(desk: Desk, file: Item, sheet: str = "", encoding: Encoding = "text", page: PageNumber = 1) -> Result:
        """Read a file: text, CSV, docx, xlsx or zip. `sheet` picks one sheet of a workbook. base64 gives its bytes."""
        store, found = Store(desk, local), file_at(desk, file, local)
        desk.note_read(found)
        return shown(found.snapshot(), store.line(found) | store.receipt(found), page, sheet, encoding)


def add_writing_tools(tools: Toolset, local: bool) -> None:
    @tools.tool
    def write(desk: Desk, path: NewPath, content: str, encoding: Encoding = "text", overwrite: bool = False) -> Result:
        """Create a file, and any missing folders. Give text or Markdown, also for a .docx; CSV for an .xlsx."""
        store = Store(desk, local)
        if desk.lookup(File, path):
            existing = file_at(desk, path, local)
            if desk.world.is_trashed(existing) or not overwrite:
                raise ToolError(f"{existing.title} already exists, or is in the trash.")
            body = body_from(existing.title, content, encoding)
            return store.receipt(desk.save(desk.editable(existing).but(body=body, at=desk.time)))
        file = Attachment(name=path, body=body_from(clean_path(path), content, encoding))
        return store.receipt(store.put_at(path, file, overwrite))

    @tools.tool
    def edit(desk: Desk, file: Item, old_text: Annotated[str, Field(min_length=1)], new_text: str) -> Result:
        """Replace every occurrence of some text in a text file, CSV or docx."""
        found = desk.editable(file_at(desk, file, local))
        if not isinstance(found.body, PlainText | WordDocument):
            raise ToolError(f"{found.title} is not a text file or a document.")
        if not (count := found.body.text.count(old_text)):
            raise ToolError(f"{found.title} does not hold that text, letter for letter.")
        if len(found.body.text) + count * (len(new_text) - len(old_text)) > MAX_BYTES:
            raise ToolError("The file would be too large.")
        desk.save(found.but(body=_rewritten(found.body, found.body.text.replace(old_text, new_text)), at=desk.time))
        return {"id": found.id, "replaced": count}

    @tools.tool
    def review(
        desk: Desk, file: Item, changes: Literal["accept", "reject", "keep"] = "keep", delete_comments: bool = False
    ) -> Result:
        """Accept or reject all tracked changes in a docx, or delete its comments."""
        found = desk.editable(file_at(desk, file, local))
        if not isinstance(document := found.body, WordDocument):
            raise ToolError(f"{found.title} is not a docx.")
        text = {"accept": document.accepted, "reject": document.rejected, "keep": document.text}[changes]
        kept = document.but(comments=()) if delete_comments else document
        desk.save(found.but(body=_rewritten(kept, text), at=desk.time))
        return {"id": found.id, "status": "saved"}

    @tools.tool
    def create_folder(desk: Desk, path: str) -> Result:
        """Create a folder, and any missing folders above it."""
        store = Store(desk, local)
        if not (folder := store.folder(path, make=True)):
            raise ToolError("Give the new folder's path.")
        return store.receipt(folder)

    @tools.tool
    def copy(desk: Desk, sources: Files, folder: Item = "", name: str = "", overwrite: bool = False) -> Result:
        """Copy files, folders or attachments, from anywhere, into a folder here. `name` renames a single copy."""
        store = Store(desk, local)
        if not sources or (name and len(sources) > 1):
            raise ToolError("Give one or more sources, and `name` only with one.")
        parent, made = store.writable(folder), list[File | Folder]()
        for source in dict.fromkeys(sources):
            found = None if attached(desk, source) else locate(desk, source)
            if isinstance(found, Folder):
                members = list(_members(desk, found, ""))
                if len(members) + len(desk.world.changes) > MAX_MEMBERS:
                    raise ToolError(f"At most {MAX_MEMBERS} files can be copied at once.")
                store.check_free(parent, name or found.title)
                made.append(top := store.subfolder(desk.world.find(Folder, parent), name or found.title))
                for member in members:
                    store.put_under(top, member.name, member)
            else:
                made.append(store.put(parent, attach(desk, [source])[0], name, overwrite))
        return {"copies": [store.receipt(item) for item in made]}

    @tools.tool
    def move(desk: Desk, items: Ids, folder: Item | None = None, name: str = "") -> Result:
        """Move files or folders (ids or paths) into a folder, or rename one."""
        store = Store(desk, local)
        if (name and len(items) > 1) or (folder is None and not name):
            raise ToolError("Give `folder`, or `name` with a single item.")
        moved = []
        chosen = {item.id: desk.editable(item) for item in map(store.locate, items)}
        destination = None if folder is None else store.writable(folder)
        for item in chosen.values():
            parent = item.parent if folder is None else destination
            if parent in (item.id, *(each.id for each in desk.world.descendants(item.id))):
                raise ToolError("A folder cannot be moved into itself.")
            if store.child(parent, name or item.title) is not item:
                store.check_free(parent, name or item.title)
            if isinstance(item, File):
                store.check_type(name or item.title, item.snapshot())
            moved.append(store.receipt(desk.save(item.but(parent=parent, title=name or item.title))))
            if isinstance(item, Folder):
                store.check_depth(item.but(parent=parent))
        return {"moved": moved}

    @tools.tool
    def zip_(desk: Desk, sources: Files, path: NewPath) -> Result:
        """Put files, folders or attachments into a new .zip."""
        members: list[Attachment] = []
        for source in dict.fromkeys(sources):
            found = None if attached(desk, source) else locate(desk, source)
            members += _members(desk, found, f"{found.title}/") if isinstance(found, Folder) else attach(desk, [source])
        taken: set[str] = set()
        archive = Archive(members=tuple(member.but(name=free_name(member.name, taken)) for member in members))
        if not members or archive.is_too_large or len(archive.model_dump_json()) > MAX_BYTES:
            raise ToolError(f"An archive holds 1 to {MAX_MEMBERS} files and 2 MB, at most {MAX_NESTING} archives deep.")
        store = Store(desk, local)
        made = store.put_at(path, Attachment(name="an archive", body=archive))
        return store.receipt(made) | {"members": [member.name for member in archive.members]}

    @tools.tool
    def unzip(desk: Desk, archive: Item, folder: str) -> Result:
        """Extract a .zip file or attachment into a folder, which is created if need be."""
        (file,), store = attach(desk, [archive]), Store(desk, local)
        if not isinstance(file.body, Archive):
            raise ToolError(f"{file.name} is not a zip.")
        if file.body.is_too_large:
            raise ToolError(f"At most {MAX_MEMBERS} files can be extracted.")
        into = store.folder(folder, make=True)
        made = (store.put_under(into, m.name, m.but(source=m.source or file.source)) for m in file.body.members)
        return {"files": [store.receipt(each) for each in made]}


def add_deleting_tools(tools: Toolset, local: bool) -> None:
    def chosen(desk: Desk, references: list[str], trashed: bool = False) -> list[File | Folder]:
        found = (locate(desk, reference, local, trashed) for reference in references)
        return list({item.id: desk.editable(item) for item in found}.values())

    @tools.tool
    def trash(desk: Desk, items: Ids) -> Result:
        """Move files or folders (ids or paths) to the trash."""
        return {"trashed": [desk.save(item.but(trashed=True)).title for item in chosen(desk, items)]}

    @tools.tool
    def restore(desk: Desk, items: Ids) -> Result:
        """Take files or folders (ids or paths) out of the trash."""
        restored = []
        for item in chosen(desk, items, trashed=True):
            if item.trashed:
                Store(desk, local).check_free(item.parent, item.title)
            restored.append(desk.save(item.but(trashed=False)))
        if held := [item.title for item in restored if desk.world.is_trashed(item)]:
            raise ToolError(f"The folder that holds {held[0]} is in the trash. Restore that folder.")
        return {"restored": [item.title for item in restored]}

    @tools.tool
    def purge(desk: Desk, items: Ids) -> Result:
        """Delete files or folders (ids or paths) for ever, whether or not they are in the trash."""
        purged = chosen(desk, items)
        for item in purged:
            desk.remove(item)
        return {"deleted": [item.title for item in purged]}


def _rewritten(body: PlainText | WordDocument, text: str) -> PlainText | WordDocument:
    """A comment keeps no copy of the words that it was on, once they are gone."""
    if isinstance(body, PlainText):
        return PlainText(text=text)
    new = WordDocument(text=text)
    left = (text, new.accepted, new.rejected)
    return new.but(comments=tuple(c if any(c.on in each for each in left) else c.but(on="") for c in body.comments))


def _members(desk: Desk, folder: Folder, prefix: str) -> Iterator[Attachment]:
    for child in sorted(desk.world.children(folder.id), key=lambda child: child.title):
        if isinstance(child, File) and not child.trashed:
            yield child.snapshot().but(name=prefix + child.title)
        elif isinstance(child, Folder) and not child.trashed:
            yield from _members(desk, child, f"{prefix}{child.title}/")
