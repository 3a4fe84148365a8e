"""The world's files as text, by their names inside its folder."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from barc.errors import BarcError
from barc.world.source.source import LEDGER, yaml_files
from barc.world.source.yaml_text import read_bytes

Files = Mapping[str, str]

BUNDLE = 80_000  # characters of records in one review or repair
LONGEST_NAME = 48


def read_files(folder: Path) -> dict[str, str]:
    paths = [path for path in (folder / LEDGER, *yaml_files(folder / "records")) if path.exists()]
    return {path.relative_to(folder).as_posix(): read_text(path, folder) for path in paths}


def read_text(path: Path, within: Path) -> str:
    try:
        return read_bytes(path, within).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise BarcError(f"{path}: this is not UTF-8; save the file as UTF-8") from None


def write_text(folder: Path, name: str, text: str) -> None:
    """Whole or not at all, and never outside the folder."""
    path = folder / name
    draft = path.with_name(f".{path.name}.tmp")
    if not all(each.resolve().is_relative_to(folder.resolve()) for each in (path, draft)):
        raise BarcError(f"{path}: this leads outside {folder}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise BarcError(f"{path}: cannot be written: {error.strerror}.") from None


def records_file(wish: str, taken: Iterable[str]) -> str:
    """A new name for a file of records. Only the letters and digits of a model's wish reach the file system."""
    number = sum(name != LEDGER for name in set(taken)) + 1
    words = "-".join(re.findall("[a-z0-9]+", wish.lower()))[:LONGEST_NAME] or "records"
    while (name := f"records/{number:02}-{words}.yaml") in taken:
        number += 1
    return name


def bundles(files: Files, names: Iterable[str]) -> list[list[str]]:
    """The names in order, in groups whose files fit one request."""
    groups: list[list[str]] = []
    for name in sorted(set(names)):
        if not groups or sum(len(files[each]) for each in (*groups[-1], name) if each != LEDGER) > BUNDLE:
            groups.append([])
        groups[-1].append(name)
    return groups
