"""A task with its world as one file, which needs no suite to be served or graded."""

import gzip
import zlib
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from barc.errors import BarcError
from barc.tasks.case import Case
from barc.world.world import World

PACKED = "task.jsonl.gz"
LARGEST = 256 * 2**20  # bytes, once unpacked


def pack(case: Case) -> bytes:
    """Two lines of JSON: the world, then the task."""
    return _packed_world(case.base) + gzip.compress(case.to_json(), mtime=0)


def unpack(packed: bytes, name: str) -> Case:
    try:
        world, task = gzip.GzipFile(fileobj=BytesIO(packed)).read(LARGEST).split(b"\n")
        return Case.from_json(task, _world(world))
    except (OSError, EOFError, ValueError, zlib.error):
        raise BarcError(f"{name}: this is not a task that `barc export-suite` wrote, or it is damaged.") from None


def read_packed(path: Path) -> Case:
    try:
        if not path.is_file() or path.stat().st_size > LARGEST:
            raise BarcError(f"{path}: there is no packed task here.")
        return unpack(path.read_bytes(), str(path))
    except OSError as error:
        raise BarcError(f"{path}: {error.strerror}.") from None


def blind_name(case: Case) -> str:
    """For folders, whose names end up in host names and mounts. It tells neither the task nor whether it is a twin."""
    return "task-" + sha256(f"{case.id}\n{case.summary.request}".encode()).hexdigest()[:16]


@lru_cache(maxsize=16)
def _packed_world(world: World) -> bytes:
    return gzip.compress(world.to_json() + b"\n", mtime=0)


@lru_cache(maxsize=16)
def _world(text: bytes) -> World:
    return World.from_json(text)
