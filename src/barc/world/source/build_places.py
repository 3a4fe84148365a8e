"""Channels, calendars, folders, spaces and projects, derived from the ledger."""

from typing import Any

from barc.world.records import Calendar, Channel, Folder, Project, Service, Space
from barc.world.source.draft import Draft
from barc.world.source.ledger import SharedEntry
from barc.world.source.problems import Place


def build_places(draft: Draft) -> None:
    ledger = draft.ledger
    for name, entry in ledger.channels.items():
        channel = Channel(
            id=draft.declare(f"channel:{name}", "channel", entry.place()),
            service=Service.CHAT,
            at=draft.founded,
            title=name,
            text=entry.topic,
            members=draft.all_parties(entry.members, entry.place("members")),
            private=entry.private,
            archived=entry.archived,
        )
        draft.put(channel, entry.place())
    for key, named in ledger.calendars.items():
        calendar_id = draft.declare(f"calendar:{key}", "calendar", named.place())
        calendar = Calendar(id=calendar_id, service=Service.CALENDAR, title=named.name, **shared(draft, named))
        draft.put(calendar, named.place())
    for key, named in ledger.spaces.items():
        space_id = draft.declare(f"space:{key}", "space", named.place())
        draft.put(Space(id=space_id, service=Service.WIKI, title=named.name, **shared(draft, named)), named.place())
    for key, each in ledger.projects.items():
        project_id = draft.declare(f"project:{key}", "project", each.place(), key)
        fields: dict[str, Any] = shared(draft, each) | {"title": each.name, "statuses": each.statuses}
        draft.put(Project(id=project_id, service=Service.TICKETS, **fields), each.place())
    for path, folder in ledger.folders.items():
        owner = draft.party(folder.owner, folder.place("owner")) if folder.owner else ""
        made = folder_at(draft, path, folder.place())
        draft.put(made.but(author=owner, link=folder.link, **shared(draft, folder)), folder.place())
    for local in ledger.local_folders:
        made = folder_at(draft, local.path, local.place(), draft.party(local.owner, local.place("owner")))
        draft.put(made.but(viewers=draft.all_parties(local.synced_to, local.place("synced_to"))), local.place())


def shared(draft: Draft, entry: SharedEntry) -> dict[str, Any]:
    return {
        "at": draft.founded,
        "text": entry.about,
        "viewers": draft.all_parties(entry.viewers, entry.place("viewers")),
        "editors": draft.all_parties(entry.editors, entry.place("editors")),
    }


def folder_at(draft: Draft, path: str, place: Place, owner: str = "") -> Folder:
    """The folder at a path on the drive, or in its owner's own files, made if need be."""
    path = path.strip("/")
    key = f"{owner}:{path}" if owner else path
    if found := draft.find(Folder, draft.keys.get(key)):
        return found
    above, _, name = path.rpartition("/")
    folder = Folder(
        id=draft.declare(key, "folder", place),
        service=Service.FILES if owner else Service.DRIVE,
        at=draft.founded,
        author=owner,
        parent=folder_at(draft, above, place, owner).id if above else None,
        title=name,
    )
    draft.put(folder, place)
    return folder
