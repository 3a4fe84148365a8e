"""Keeps a real directory and the actor's folder in the world alike, in both directions."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from barc.attempt.dispatch import storable
from barc.attempt.folder import Capture
from barc.attempt.trace import Blind
from barc.services.desk import Desk
from barc.tasks.case import Case
from barc.workspace.contents import Contents
from barc.workspace.disk import Disk, Node, Place
from barc.workspace.elsewhere import ARCHIVES, Lost, may_hold
from barc.world.access import readers
from barc.world.effects import Destroyed, Read
from barc.world.records import File, Folder, Service
from barc.world.view import View
from barc.world.zipping import MAX_BYTES, free_name

ALWAYS_READ = 100_000  # bytes. Timestamps are too coarse to show every change, so only large files go by them
PATHS_NAMED = 20
UNFIT_FOR_NAMES = re.compile(r"[/\0]|^\.{0,2}$")

Item = File | Folder


@dataclass
class _Entry:
    """A record, as it was on disk at the last look."""

    record: Item
    place: Place
    stamp: tuple[int, int, int] = (0, 0, 0)
    digest: bytes = b""

    @property
    def is_attached(self) -> bool:
        """A drive file that came with the request. On disk it is a download, and what is done to it leaves it be."""
        return self.record.service is not Service.FILES


class Mirror:
    def __init__(self, case: Case, path: Path, root: str, elsewhere: Path, ours: Container[Path] = ()) -> None:
        """The agent finds `path` at `root`. `elsewhere` is the other place where it can write, beside `ours`."""
        self.root = root
        self._case = case
        self._elsewhere = elsewhere
        self._ours = ours
        self._disk = Disk(path)
        self._contents = Contents()
        self._entries: dict[Node, _Entry] = {}
        self._reported: set[tuple[str, bool, bytes]] = set()
        self._begun = False

    def close(self) -> None:
        self._disk.close()

    def publish(self, world: View, attached: Iterable[str] = ()) -> None:
        own = (each for each in world.records() if each.service is Service.FILES and each.author == self._case.actor)
        wanted = {each.id: each for each in own if isinstance(each, Item) and not world.is_trashed(each)}
        for node, entry in sorted(self._entries.items(), key=lambda pair: -len(pair[0].place)):
            if not entry.is_attached and entry.record.id not in wanted:
                self._disk.delete(node)
                del self._entries[node]
        nodes = {entry.record.id: node for node, entry in self._entries.items()}
        for record in sorted(wanted.values(), key=lambda each: (len(list(world.ancestors(each))), each.id)):
            nodes[record.id] = self._put(record, nodes.get(record.parent or "", self._disk.root), nodes.get(record.id))
        for file in (world.find(File, each) for each in attached):
            if file and file.id not in nodes:
                self._put(file, self._disk.root, None)
        if not self._begun:
            for node in (self._disk.root, *(each for each in self._entries if each.is_folder)):
                self._disk.date(node, world.now.timestamp())
            self._begun = True
        for node, entry in self._entries.items():
            entry.place = node.place
            if node.is_folder:
                entry.stamp = node.stamp()

    def _put(self, record: Item, folder: Node, node: Node | None) -> Node:
        old = self._entries[node].record if node else None
        if node and old and (old.parent, old.title) != (record.parent, record.title):
            self._disk.move(node, folder, self._name_for(record, folder, node))
            self._entries[node].stamp = node.stamp()
        if node and getattr(old, "body", None) == getattr(record, "body", None):
            self._entries[node].record = record
            return node
        data = self._contents.written(record.snapshot()) if isinstance(record, File) else None
        made = self._disk.make(folder, node.name if node else self._name_for(record, folder), data)
        if node:
            self._forget(node)
        self._disk.date(made, record.at.timestamp())
        self._entries[made] = _Entry(record, made.place, made.stamp(), sha256(data or b"").digest())
        return made

    def _name_for(self, record: Item, folder: Node, but: Node | None = None) -> str:
        taken = {each.name.casefold() for each in self._entries if each.parent is folder and each is not but}
        return free_name(UNFIT_FOR_NAMES.sub("_", record.title), taken)

    def _forget(self, node: Node) -> None:
        del self._entries[node]
        self._disk.release(node)

    def capture(self, desk: Desk, *, in_passing: bool) -> Capture:
        opened, blind = self._opened(desk), set[Blind]()
        stirred = [entry for node, entry in self._entries.items() if node.stamp() != entry.stamp]
        shared = [desk.world.path_of(e.record) for e in stirred if self._is_shared(desk.world, e)]
        held = {e.record.id: Lost(e.stamp[0], e.digest, self._disk.was_opened(n)) for n, e in self._entries.items()}
        copies = {e.record.id for e in self._entries.values() if isinstance(e.record, File) and e.record.copy_of}
        scan = self._disk.scan()
        found = set(scan.nodes)
        gone = [node for node in self._entries if node not in found]
        if not scan.whole:
            blind.add(Blind.CONTENT)
            gone = [node for node in gone if not node.status().st_nlink]
        self._follow_backups(scan.nodes)
        lost = self._follow_replacements(scan.nodes, gone)
        # Archives last, so that what they hold is known by then.
        for node in sorted(scan.nodes, key=lambda n: (not n.is_folder, not n.is_folder and n.name.endswith(ARCHIVES))):
            if node.is_folder:
                self._take_folder(desk, node)
            else:
                self._take_file(desk, node, blind, in_passing)
        self._take_losses(desk, lost)
        world = desk.world
        destroyed = (each.record for each in desk.effects() if isinstance(each, Destroyed))
        files = {held[each] for each in destroyed if each in copies or self._was_given(each)}
        if files and (self._may_be_converted(files) or may_hold(self._elsewhere, files, self._ours)):
            blind.add(Blind.COPY_ELSEWHERE)
        if shared:
            blind.add(Blind.SHARED_FOLDER)
        paths = [world.path_of(each) for each in world.saved]
        paths += [world.base.path_of(each) for each in map(world.base.get, world.removed) if each]
        paths = sorted(set(paths or shared or ["."] * bool(blind)))
        if len(paths) > PATHS_NAMED:
            paths[PATHS_NAMED:] = [f"and {len(paths) - PATHS_NAMED} more"]
        return Capture(tuple(paths), opened, tuple(sorted(blind)))

    def _was_given(self, record_id: str) -> bool:
        turns = range(1, len(self._case.briefing.turns) + 1)
        return any(self._case.world_at(turn).find(File, record_id) for turn in turns)

    def _may_be_converted(self, files: Iterable[Lost]) -> bool:
        """A program that turns a table into JSON leaves a file in which barc would not know it."""
        made = [e for e in self._entries.values() if isinstance(e.record, File) and not e.record.copy_of]
        sizes = [entry.stamp[0] for entry in made if not self._was_given(entry.record.id)]
        return any(each.may_be_in(size) for each in files for size in sizes)

    def _is_shared(self, world: View, entry: _Entry) -> bool:
        return not entry.is_attached and bool(readers(world, entry.record) - {self._case.actor})

    def _opened(self, desk: Desk) -> tuple[Read, ...]:
        """As the files service would log them: a file read, or a folder listed with a line for each thing in it."""
        read = {node for node in (self._disk.root, *self._entries) if self._disk.was_opened(node)}
        seen = {
            (entry.record.id, node in read, entry.digest)
            for node, entry in self._entries.items()
            if node in read or node.parent in read
        }
        fresh, self._reported = seen - self._reported, seen | self._reported
        return tuple(Read(record=record, time=desk.time, full=full) for record, full, _ in sorted(fresh))

    def _follow_backups(self, nodes: list[Node]) -> None:
        """`sed -i.bak` renames the old file and makes a new one. That is an edit, which leaves a copy."""
        new = {node.place: node for node in nodes if node not in self._entries and not node.is_folder}
        for node in nodes:
            entry = self._entries.get(node)
            if entry and not node.is_folder and entry.place in new:
                *above, name = entry.place
                if node.place[:-1] == tuple(above) and node.name.startswith(name):
                    self._entries[new[entry.place]] = self._entries.pop(node)

    def _follow_replacements(self, nodes: list[Node], gone: list[Node]) -> list[_Entry]:
        """Editors save by putting a new file in the old one's place: that is an edit. Returns what is really gone."""
        vacant = {node.place: node for node in gone}
        lost = []
        for node in nodes:
            old, own = vacant.get(node.place), self._entries.get(node)
            if old is None or old.is_folder != node.is_folder or (own and self._case.world.get(own.record.id)):
                continue  # a file that was there from the start stays itself, wherever it is moved
            lost += [own] if own else []
            self._entries[node] = self._entries[old]
            self._entries[node].stamp = (0, 0, 0)
            gone.remove(old)
            self._forget(old)
        lost += [self._entries[node] for node in gone]
        for node in gone:
            self._forget(node)
        return lost

    def _placed(self, node: Node, entry: _Entry | None) -> dict[str, str | None]:
        parent = self._entries[node.parent].record.id if node.parent in self._entries else None
        title = entry.record.title if entry and entry.place[-1] == node.name else storable(node.name)
        return {"parent": parent, "title": title}

    def _take_folder(self, desk: Desk, node: Node) -> None:
        entry = self._entries.get(node)
        placed = self._placed(node, entry)
        folder = entry.record.but(**placed) if entry else desk.new(Folder, Service.FILES, **placed)
        self._keep(desk, node, _Entry(folder, node.place, node.stamp()))

    def _take_file(self, desk: Desk, node: Node, blind: set[Blind], in_passing: bool) -> None:
        entry, stamp = self._entries.get(node), node.stamp()
        old = entry.record if entry and isinstance(entry.record, File) else None
        unread = entry is not None and stamp == entry.stamp and stamp[0] > ALWAYS_READ
        data = b"" if unread else node.read(MAX_BYTES + 1)
        digest = entry.digest if entry and unread else sha256(data).digest()
        content, unsure = None, set[Blind]()
        if not entry or digest != entry.digest:
            content = self._contents.read(node.name, data, unsure, old.snapshot() if old else None)
        if entry and content and in_passing and (not data or Blind.CONTENT in unsure):
            content, stamp, digest = None, entry.stamp, entry.digest
        elif content:
            blind |= unsure
        if entry and entry.is_attached:
            if not content and node.place == entry.place:
                return
            assert old
            content, old, entry = content or old.snapshot(), None, None
        placed = self._placed(node, entry)
        if old is None:
            assert content
            file = desk.new(File, Service.FILES, body=content.body, copy_of=content.source, **placed)
        elif content and content.body != old.body:
            source = "" if content.source == old.id else content.source or old.copy_of
            file = old.but(body=content.body, copy_of=source, at=desk.time, **placed)
        else:
            file = old.but(**placed)
        if content and not unsure - {Blind.SOURCE}:
            self._contents.learn(data, file.snapshot())
        self._keep(desk, node, _Entry(file, node.place, stamp, digest))

    def _keep(self, desk: Desk, node: Node, entry: _Entry) -> None:
        if desk.world.get(entry.record.id) != entry.record:
            desk.world.apply(saved=[entry.record])
        self._entries[node] = entry

    def _take_losses(self, desk: Desk, lost: list[_Entry]) -> None:
        world = desk.world
        lost = [entry for entry in lost if not entry.is_attached]
        for entry in sorted(lost, key=lambda each: -len(each.place)):
            # What the files service put in the trash is not on disk, and outlasts its folder.
            if any(each.trashed for each in world.children(entry.record.id)):
                world.apply(saved=[entry.record.but(trashed=True)])
            else:
                world.apply(removed=[entry.record.id])
