"""Whether an agent may have kept a deleted file where barc cannot follow it, as a backup in /tmp or in another form."""

import os
import stat
from collections.abc import Collection, Container, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from barc.workspace.disk import MAX_LISTED, READ
from barc.workspace.formats import COMPRESSORS

ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".7z")
PACKED = (b"PK\3\4", *COMPRESSORS)


class Lost(NamedTuple):
    size: int
    digest: bytes
    opened: bool  # by a program, which could then have written it out in any form

    def may_be_in(self, size: int) -> bool:
        return self.opened and 0 < self.size <= 2 * size


def may_hold(folder: Path, files: Collection[Lost], ours: Container[Path]) -> bool:
    """Any archive may hold them. Hidden files are a CLI's own and `ours` are barc's, so their size says nothing."""
    for path, parent in islice(_files_in(folder), MAX_LISTED):
        name, hidden = path.name, path in ours or any(part.startswith(".") for part in path.relative_to(folder).parts)
        with suppress(OSError):
            status = os.stat(name, dir_fd=parent, follow_symlinks=False)
            if not stat.S_ISREG(status.st_mode) or not (size := status.st_size):
                continue
            if name.endswith(ARCHIVES) or (not hidden and any(each.may_be_in(size) for each in files)):
                return True
            digests = {each.digest for each in files if each.size == size}
            if digests or not hidden:
                with os.fdopen(os.open(name, READ, dir_fd=parent), "rb") as file:
                    data = file.read(size if digests else max(map(len, PACKED))) or b""
                if sha256(data).digest() in digests or (not hidden and data.startswith(PACKED)):
                    return True
    return False


def _files_in(folder: Path) -> Iterator[tuple[Path, int]]:
    with suppress(RecursionError):
        for path, _, names, fd in os.fwalk(folder):
            yield from ((Path(path, name), fd) for name in names)
