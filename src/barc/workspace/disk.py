"""A directory that an agent may be changing at any moment.

Each file and folder is held open, and reached through its parent's descriptor, never by a path. So no link is followed,
a rename is known for what it is, and a deleted file's inode number is not given to a new one.
"""

import errno
import os
import resource
import shutil
import stat
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

MAX_HELD = 600  # files and folders
MAX_LISTED = 20_000
MAX_DEPTH = 40
OPEN_FILES = 65_536
LONG_AGO = 10**9  # a read is noted only where the last one is older than the last change
# Without O_NOATIME, barc's own looks count as the agent's. That errs on the safe side.
READ = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY | getattr(os, "O_NOATIME", 0)
VANISHED = (errno.ENOENT, errno.ELOOP, errno.ENXIO, errno.ENOTDIR)

Place = tuple[str, ...]


@dataclass(eq=False)
class Node:
    fd: int
    is_folder: bool
    name: str = ""
    parent: "Node | None" = None
    accessed: int | None = None  # the access time that barc gave it

    @property
    def place(self) -> Place:
        return (*self.parent.place, self.name) if self.parent else ()

    def status(self) -> os.stat_result:
        return os.fstat(self.fd)

    def stamp(self) -> tuple[int, int, int]:
        status = self.status()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def read(self, most: int) -> bytes:
        return os.pread(self.fd, min(most, self.status().st_size), 0)


@dataclass
class Scan:
    nodes: list[Node] = field(default_factory=list)  # each folder before what it holds
    whole: bool = True


class Disk:
    def __init__(self, path: Path) -> None:
        _allow_many_open_files()
        self.root = Node(os.open(path, READ | os.O_DIRECTORY), is_folder=True)
        self._held: list[Node] = []
        self._shows_reads = _shows_reads(path)

    def close(self) -> None:
        for node in (self.root, *self._held):
            os.close(node.fd)
        self._held = []

    def scan(self) -> Scan:
        """Links, pipes, sockets and devices are passed over. A node keeps its place until it is found in another."""
        scan = self._walk()
        # What is neither found nor deleted may have been moved behind the walk's back.
        return self._walk() if any(node.status().st_nlink for node in {*self._held} - {*scan.nodes}) else scan

    def _walk(self) -> Scan:
        scan, listed = Scan(), 0
        by_inode: dict[int, list[Node]] = {}
        for node in self._held:
            by_inode.setdefault(node.status().st_ino, []).append(node)
        waiting = deque([self.root])
        while waiting:
            folder = waiting.popleft()
            _unlock(folder)
            with os.scandir(folder.fd) as entries:
                names = sorted(entry.name for _, entry in zip(range(MAX_LISTED), entries, strict=False))
            listed += len(names)
            if listed >= MAX_LISTED or len(folder.place) > MAX_DEPTH:
                scan.whole = False
                continue
            for name in names:
                if found := self._find(folder, name, by_inode, scan):
                    scan.nodes.append(found)
                    if found.is_folder:  # hidden ones last, so that a .git does not use up the room
                        (waiting.append if name.startswith(".") else waiting.appendleft)(found)
        return scan

    def _find(self, folder: Node, name: str, by_inode: dict[int, list[Node]], scan: Scan) -> Node | None:
        try:
            status = os.stat(name, dir_fd=folder.fd, follow_symlinks=False)
            if not (stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)):
                return None
            # Of several names for one file, each keeps its own node, and a further name is a new file.
            alike = by_inode.get(status.st_ino, [])
            stayed = (each for each in alike if (each.parent, each.name) == (folder, name))
            if node := next(stayed, None) or next((each for each in alike if not _is_in_place(each)), None):
                alike.remove(node)
                node.parent, node.name = folder, name
                return node
            if len(self._held) >= MAX_HELD:
                scan.whole = False
                return None
            return self._hold(folder, name)
        except OSError as error:
            if error.errno not in VANISHED:
                raise
            return None

    def _hold(self, folder: Node, name: str) -> Node | None:
        try:
            fd = os.open(name, READ, dir_fd=folder.fd)
        except PermissionError:
            os.chmod(name, 0o700, dir_fd=folder.fd, follow_symlinks=False)
            fd = os.open(name, READ, dir_fd=folder.fd)
        mode = os.fstat(fd).st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):  # it was swapped a moment ago
            os.close(fd)
            return None
        self._held.append(node := Node(fd, stat.S_ISDIR(mode), name, folder))
        return node

    def release(self, node: Node) -> None:
        self._held.remove(node)
        os.close(node.fd)
        node.fd = -1

    def was_opened(self, node: Node) -> bool:
        """Whether a program may have read or listed it since barc dated it."""
        return node.accessed is not None and (not self._shows_reads or node.status().st_atime_ns != node.accessed)

    def date(self, node: Node, seconds: float) -> None:
        os.utime(node.fd, (min(seconds, LONG_AGO), seconds))
        node.accessed = node.status().st_atime_ns

    def make(self, folder: Node, name: str, data: bytes | None) -> Node:
        """A file, or without data a folder, in place of whatever had that name."""
        _clear(folder, name)
        if data is None:
            os.mkdir(name, dir_fd=folder.fd)
        else:
            with os.fdopen(os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder.fd), "wb") as file:
                file.write(data)
        node = self._hold(folder, name)
        if node is None or node.is_folder != (data is None):
            raise OSError(f"{name} was replaced while it was being written")
        return node

    def move(self, node: Node, folder: Node, name: str) -> None:
        assert node.parent
        if not _is_at(node, folder, name):  # where case is ignored, it may be there already
            _clear(folder, name)
        os.rename(node.name, name, src_dir_fd=node.parent.fd, dst_dir_fd=folder.fd)
        node.parent, node.name = folder, name

    def delete(self, node: Node) -> None:
        if node.parent and _is_in_place(node):
            _clear(node.parent, node.name)
        self.release(node)


def _is_at(node: Node, folder: Node, name: str) -> bool:
    try:
        return os.path.samestat(os.stat(name, dir_fd=folder.fd, follow_symlinks=False), node.status())
    except OSError:
        return False


def _is_in_place(node: Node) -> bool:
    return node.parent is None or (node.parent.fd >= 0 and _is_at(node, node.parent, node.name))


def _clear(folder: Node, name: str) -> None:
    with suppress(FileNotFoundError):
        if stat.S_ISDIR(os.stat(name, dir_fd=folder.fd, follow_symlinks=False).st_mode):
            shutil.rmtree(name, dir_fd=folder.fd)
        else:
            os.unlink(name, dir_fd=folder.fd)


def _unlock(folder: Node) -> None:
    """A folder that the agent has closed with chmod must not look empty."""
    if (mode := folder.status().st_mode) & 0o700 != 0o700:
        os.fchmod(folder.fd, stat.S_IMODE(mode) | 0o700)


def _shows_reads(path: Path) -> bool:
    """Whether this file system notes a read in the access time."""
    probe = path / "probe"
    probe.write_bytes(b".")
    os.utime(probe, (1, 1))
    probe.read_bytes()
    shown = probe.stat().st_atime != 1
    probe.unlink()
    return shown


def _allow_many_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, OPEN_FILES) if hard >= 0 else OPEN_FILES, hard))
