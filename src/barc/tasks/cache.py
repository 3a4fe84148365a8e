"""Built worlds and cases, kept on disk under a hash of all that they were built from."""

import contextlib
import os
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")
PACKAGE = Path(__file__).parent.parent
KEPT = 2000


def cache_folder() -> Path:
    return Path(os.environ.get("BARC_CACHE") or user_cache_path("barc")) / "built"


def digest_of(parts: Iterable[bytes]) -> str:
    digest = sha256()
    for part in parts:
        digest.update(sha256(part).digest())
    return digest.hexdigest()


def cached(key: str, make: Callable[[], T], dump: Callable[[T], bytes], load: Callable[[bytes], T]) -> T:
    """A cache that is damaged or cannot be written only costs time."""
    path = cache_folder() / digest_of([key.encode(), _builder().encode()])
    with contextlib.suppress(OSError, ValueError):
        return load(path.read_bytes())
    made = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(dump(made))
        partial.replace(path)
        entries = list(path.parent.iterdir())
        if len(entries) > KEPT:
            for old in sorted(entries, key=lambda entry: entry.stat().st_mtime)[: KEPT // 2]:
                old.unlink()
    return made


@cache
def _builder() -> str:
    code = sorted(path for package in ("world", "tasks") for path in (PACKAGE / package).rglob("*.py"))
    return digest_of(path.read_bytes() for path in code)
