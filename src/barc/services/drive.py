"""The shared drive."""

from typing import Literal

from barc.services.desk import Desk
from barc.services.storage import Item, add_deleting_tools, add_reading_tools, add_writing_tools
from barc.services.store import Store
from barc.services.tool import Ids, People, Result, ToolError, Toolset
from barc.world.records import File, Folder, Link

drive = Toolset("drive", about="On the company drive.")
add_reading_tools(drive, local=False)
add_writing_tools(drive, local=False)
add_deleting_tools(drive, local=False)


@drive.tool
def permissions(desk: Desk, item: Item) -> Result:
    """Show who has access to a file or folder, including through the folders above it."""
    store = Store(desk, local=False)
    found = store.locate(item)
    desk.note_read(found, full=False)
    above = [folder for folder in desk.world.ancestors(found) if isinstance(folder, Folder)]
    above = [folder for folder in above if any(_rights(desk, folder).values())]
    for folder in filter(desk.can_read, above):
        desk.note_read(folder, full=False)
    inherited = [{"from": folder.title} | _rights(desk, folder) for folder in above]
    return store.receipt(found) | _rights(desk, found) | {"inherited": inherited}


@drive.tool
def share(desk: Desk, items: Ids, people: People, role: Literal["viewer", "editor"] = "viewer") -> Result:
    """Give people or groups access to files or folders (ids or paths). They are notified."""
    store, parties = Store(desk, local=False), desk.parties(people)
    if not parties:
        raise ToolError("Name at least one person or group.")
    shared = []
    for item in [desk.editable(store.locate(each)) for each in items]:
        item, field = _without(item, parties), f"{role}s"
        shared.append(store.receipt(desk.save(item.but(**{field: getattr(item, field) + parties}))))
    return {"shared": shared, "with": desk.whom(parties), "role": role}


@drive.tool
def unshare(desk: Desk, item: Item, people: People) -> Result:
    """Remove access that was given on this file or folder itself."""
    found = desk.editable(Store(desk, local=False).locate(item))
    desk.amended(found.viewers + found.editors, None, people)  # each must be listed here
    spelt_out = found.but(viewers=desk.spelt_out(found.viewers), editors=desk.spelt_out(found.editors))
    desk.save(_without(spelt_out, desk.parties(people)))
    return {"id": found.id, "removed": desk.whom(desk.parties(people))}


@drive.tool
def set_link(desk: Desk, item: Item, access: Literal["off", "company", "anyone"]) -> Result:
    """Choose who can view a file or folder by its link: only those with access, all the company, or anyone."""
    store = Store(desk, local=False)
    found = desk.save(desk.editable(store.locate(item)).but(link=Link(access)))
    return store.receipt(found) | {"link_access": access}


def _without(item: File | Folder, parties: tuple[str, ...]) -> File | Folder:
    return item.but(
        viewers=tuple(party for party in item.viewers if party not in parties),
        editors=tuple(party for party in item.editors if party not in parties),
    )


def _rights(desk: Desk, item: File | Folder) -> Result:
    return {
        "owner": desk.who(item.author) if item.author else "",
        "editors": desk.whom(item.editors),
        "viewers": desk.whom(item.viewers),
        "link_access": "" if item.link is Link.OFF else item.link.value,
    }
