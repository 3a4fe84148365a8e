"""A tree of folders and files: the drive, or the actor's own folder."""

from dataclasses import dataclass

from barc.services.desk import Desk
from barc.services.documents import clean_path, items, locate
from barc.services.tool import Result, ToolError
from barc.world.bodies import Attachment
from barc.world.filetypes import drive_service, format_of
from barc.world.links import link_to
from barc.world.records import File, Folder, Service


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
        by_id = self.desk.lookup(Folder, reference)
        folders = [item for item in items(self.desk, self.local) if not self.desk.world.is_trashed(item)]
        by_path = (each for each in folders if each is by_id or self.desk.world.path_of(each).lower() == path.lower())
        found = next(by_path, None)
        if found is None and make and not path.startswith("folder_"):
            above, _, name = path.rpartition("/")
            parent = self.writable(above, make=True)
            self.check_free(parent, name)
            service = Service.FILES if self.local else Service.DRIVE
            return self.desk.save(self.desk.new(Folder, service, parent=parent, title=name))
        found = found or self.locate(reference)
        if not isinstance(found, Folder) or self.desk.world.is_trashed(found):
            raise ToolError(f"'{reference}' is not a folder, or is in the trash.")
        return found

    def writable(self, reference: str, make: bool = False) -> str | None:
        folder = self.folder(reference, make)
        return self.desk.editable(folder).id if folder else None

    def contents(self, folder_id: str | None) -> list[File | Folder]:
        """At the top, this includes what was shared from folders that the actor cannot open."""
        reachable = {item.id: item for item in items(self.desk, self.local) if not self.desk.world.is_trashed(item)}
        inside = (i for i in reachable.values() if (i.parent if i.parent in reachable else None) == folder_id)
        return sorted(inside, key=lambda item: (isinstance(item, File), item.title.casefold(), item.id))

    def child(self, folder_id: str | None, name: str) -> File | Folder | None:
        same = (item for item in self.contents(folder_id) if item.title.casefold() == name.casefold())
        return next((item for item in same if item.parent == folder_id), None)

    def check_free(self, folder_id: str | None, name: str) -> None:
        if not name.strip(". ") or "/" in name or len(name) > 200:
            raise ToolError(f"'{name}' is not a valid name.")
        if self.child(folder_id, name):
            raise ToolError(f"'{name}' already exists there. Choose another name.")

    def check_type(self, name: str, file: Attachment) -> None:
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
            replaced = self.desk.editable(existing).but(body=file.body, at=self.desk.time)
            return self.desk.save(replaced.but(copy_of=file.source or existing.copy_of))
        self.check_free(folder_id, name)
        service = Service.FILES if self.local else drive_service(name, self.desk.services)
        return self.desk.save(
            self.desk.new(File, service, parent=folder_id, title=name, body=file.body, copy_of=file.source)
        )

    def put_at(self, path: str, file: Attachment, overwrite: bool = False) -> File:
        above, _, name = clean_path(path).rpartition("/")
        folder = self.folder(above, make=True)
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
