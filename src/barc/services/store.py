"""A tree of folders and files: the drive, or the actor's own folder."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from barc.services.desk import Desk
from barc.services.documents import clean_path, items, locate
from barc.services.tool import Result, ToolError
from barc.world.bodies import Attachment
from barc.world.filetypes import drive_service, format_of
from barc.world.links import link_to
from barc.world.records import File, Folder, Record, Service

MAX_DEPTH = 20
UNFIT_FOR_NAMES = re.compile(r"[/\\\x00-\x1f\x7f]")


@dataclass(frozen=True)
class Store:
    desk: Desk
    local: bool

    def locate(self, reference: str) -> File | Folder:
        return locate(self.desk, reference, self.local)

    def folder(self, reference: str, make: bool = False) -> Folder | None:
        """None is the top. With `make`, missing folders along a path are made."""
        path = clean_path(reference)
        if path in ("", "~", "root"):
            return None
        found: File | Folder | None = self._at(reference, make)
        if found is None and make and "/" in path:
            _check_depth(path.count("/"))
            above, _, name = path.rpartition("/")
            return self.subfolder(self.folder(above, make=True), name)
        if found is None and make and not re.fullmatch(r"folder_[0-9a-f]+", path):
            return self.subfolder(None, path)
        found = found or self.locate(reference)
        if not isinstance(found, Folder) or self.desk.world.is_trashed(found):
            raise ToolError(f"'{reference}' is not a folder, or is in the trash.")
        return found

    def _at(self, reference: str, closed_too: bool) -> Folder | None:
        """A closed folder shows in the path of what was shared from it. A write there is refused, not diverted."""
        world, by_id = self.desk.world, self.desk.lookup(Folder, reference)
        known: list[Record] = [item for item in items(self.desk, self.local) if not world.is_trashed(item)]
        if closed_too:
            known += [above for item in known for above in world.ancestors(item)]
        folders = {each.id: each for each in known if isinstance(each, Folder)}.values()
        wanted = clean_path(reference).casefold()
        return next((each for each in folders if each is by_id or world.path_of(each).casefold() == wanted), None)

    def subfolder(self, parent: Folder | None, name: str) -> Folder:
        """Made if need be."""
        parent_id = parent.id if parent else None
        if isinstance(found := self.child(parent_id, name), Folder):
            return found
        if parent:
            self.desk.editable(parent)
        self.check_free(parent_id, name)
        service = Service.FILES if self.local else Service.DRIVE
        return self.check_depth(self.desk.save(self.desk.new(Folder, service, parent=parent_id, title=name)))

    def check_depth(self, folder: Folder) -> Folder:
        world = self.desk.world
        _check_depth(max(len(list(world.ancestors(each))) for each in (folder, *world.descendants(folder.id))))
        return folder

    def writable(self, reference: str, make: bool = False) -> str | None:
        folder = self.folder(reference, make)
        return self.desk.editable(folder).id if folder else None

    def contents(self, folder_id: str | None) -> list[File | Folder]:
        """At the top, this includes what was shared from folders that the actor cannot open."""
        reachable = {item.id: item for item in items(self.desk, self.local) if not self.desk.world.is_trashed(item)}
        inside = (i for i in reachable.values() if (i.parent if i.parent in reachable else None) == folder_id)
        return sorted(inside, key=lambda item: (isinstance(item, File), item.title.casefold(), item.id))

    def child(self, folder_id: str | None, name: str) -> File | Folder | None:
        inside = self.desk.world.children(folder_id) if folder_id else self.contents(None)
        same = (each for each in inside if each.parent == folder_id and each.title.casefold() == name.casefold())
        live = (each for each in same if isinstance(each, File | Folder) and not each.trashed)
        return next(filter(self.desk.can_read, live), None)

    def check_free(self, folder_id: str | None, name: str) -> None:
        if not name.strip(". ") or UNFIT_FOR_NAMES.search(name) or len(name.encode()) > 240:
            raise ToolError(f"'{name}' is not a valid name.")
        if self.child(folder_id, name):
            raise ToolError(f"'{name}' already exists there.")

    def check_type(self, name: str, file: Attachment) -> None:
        if file.source and PurePosixPath(name).suffix == PurePosixPath(file.name).suffix:
            return  # a shell can give any content any name
        try:
            fits = format_of(name) == file.body.format
        except ValueError as error:
            raise ToolError(f"{error}.") from None
        if not fits:
            raise ToolError(f"'{name}' has the wrong extension for the content of {file.name}.")

    def put(self, folder_id: str | None, file: Attachment, name: str = "", overwrite: bool = False) -> File:
        name = name or file.name
        self.check_type(name, file)
        if overwrite and isinstance(existing := self.child(folder_id, name), File):
            source = "" if file.source == existing.id else file.source or existing.copy_of
            return self.desk.save(self.desk.editable(existing).but(body=file.body, at=self.desk.time, copy_of=source))
        self.check_free(folder_id, name)
        service = Service.FILES if self.local else drive_service(name, self.desk.services)
        return self.desk.save(
            self.desk.new(File, service, parent=folder_id, title=name, body=file.body, copy_of=file.source)
        )

    def put_at(self, path: str, file: Attachment, overwrite: bool = False) -> File:
        above, _, name = clean_path(path).rpartition("/")
        return self.put_under(self.folder(above, make=True), name, file, overwrite)

    def put_under(self, folder: Folder | None, path: str, file: Attachment, overwrite: bool = False) -> File:
        *between, name = path.split("/")
        for step in between:
            folder = self.subfolder(folder, step)
        if folder and not (overwrite and self.child(folder.id, name)):
            self.desk.editable(folder)
        return self.put(folder.id if folder else None, file, name, overwrite)

    def line(self, item: File | Folder) -> Result:
        world = self.desk.world
        line: Result = {"id": item.id, "path": world.path_of(item), "trashed": world.is_trashed(item)}
        if isinstance(item, Folder):
            synced = self.desk.whom(item.viewers) if self.local else []
            return line | {"folder": True, "about": item.text, "synced_to": synced}
        return line | {"owner": "" if self.local else world.name_of(item.author), "modified": self.desk.when(item.at)}

    def receipt(self, item: File | Folder) -> Result:
        link = "" if self.local else link_to(self.desk.world.organisation.domain, item.kind, item.id)
        return {"id": item.id, "path": self.desk.world.path_of(item), "link": link}


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ToolError(f"Folders can be nested {MAX_DEPTH} deep at most.")
