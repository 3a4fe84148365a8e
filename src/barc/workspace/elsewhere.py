"""Whether an agent has kept a file outside the actor's folder, as a backup in /tmp."""

import os
import stat
from collections.abc import Collection, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path

from barc.workspace.disk import MAX_LISTED, READ

ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".7z")


def may_hold(folder: Path, files: Collection[tuple[int, bytes]]) -> bool:
    """`files` are sizes and digests. Any archive may hold them."""
    sizes = {size for size, _ in files if size}
    for name, parent in islice(_files_in(folder), MAX_LISTED):
        with suppress(OSError):
            status = os.stat(name, dir_fd=parent, follow_symlinks=False)
            if stat.S_ISREG(status.st_mode) and name.endswith(ARCHIVES):
                return True
            if stat.S_ISREG(status.st_mode) and status.st_size in sizes:
                with os.fdopen(os.open(name, READ, dir_fd=parent), "rb") as file:
                    if (status.st_size, sha256(file.read(status.st_size) or b"").digest()) in files:
                        return True
    return False


def _files_in(folder: Path) -> Iterator[tuple[str, int]]:
    with suppress(RecursionError):
        for _, _, names, fd in os.fwalk(folder):
            yield from ((name, fd) for name in names)
