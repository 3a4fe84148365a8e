"""Writing a folder of files, whole or not at all, and never over anything."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from barc.errors import BarcError

LINKED_FROM = 100_000  # bytes. Large files that are alike are stored once


def write_tree(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    whole = folder.resolve()
    partial = whole.with_name(f".{whole.name}.{os.getpid()}") if whole.name else whole
    try:
        if whole.exists() and (not whole.is_dir() or any(whole.iterdir())):
            raise BarcError(f"{folder} is in use. Name a new or empty folder.")
        partial.mkdir(parents=True)
        try:
            _fill(partial, files)
            whole.mkdir(exist_ok=True)
            for path in partial.iterdir():
                shutil.move(path, whole)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise BarcError(f"{folder}: cannot be written: {error.strerror}.") from error


def _fill(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    written: dict[int, Path] = {}
    for name, data in files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        first = written.setdefault(hash(data), path) if len(data) > LINKED_FROM else path
        if first == path or first.read_bytes() != data or not _link(first, path):
            path.write_bytes(data)
        if data.startswith(b"#!"):
            path.chmod(0o755)


def _link(first: Path, path: Path) -> bool:
    try:
        path.hardlink_to(first)
    except OSError:
        return False
    return True
