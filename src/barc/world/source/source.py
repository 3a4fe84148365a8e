"""A world's files, read and validated."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from barc.world.source.entries import Entry, RecordsFile
from barc.world.source.ledger import Ledger
from barc.world.source.located import Located
from barc.world.source.problems import Place, Problem, Problems
from barc.world.source.yaml_text import read_yaml

A = TypeVar("A")
B = TypeVar("B")
LEDGER = "ledger.yaml"


@dataclass(frozen=True)
class Source:
    name: str
    folders: tuple[Path, ...]
    ledger: Ledger
    entries: tuple[Entry, ...]
    row_changes: Mapping[str, Mapping[str, str | None] | None] = field(default_factory=dict)
    row_places: Mapping[str, Place] = field(default_factory=dict)


def yaml_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in found if not path.name.startswith("."))


def read_source(folder: Path, name: str) -> Source:
    ledger, entries = read_files(folder, Ledger.read)
    return Source(name, (folder,), ledger, entries)


def read_files(folder: Path, read_ledger: Callable[[Located], Ledger]) -> tuple[Ledger, tuple[Entry, ...]]:
    def read(path: Path) -> Any:
        return (read_ledger if path == folder / LEDGER else RecordsFile.read)(read_yaml(path, folder))

    ledger, *files = each_or_problems(read, [folder / LEDGER, *yaml_files(folder / "records")])
    return ledger, tuple(entry for file in files for entry in file.records)


def each_or_problems(work: Callable[[A], B], items: Iterable[A]) -> list[B]:
    """Does every item, so that one run shows the mistakes in all of them."""
    results: list[B] = []
    problems: list[Problem] = []
    for item in items:
        try:
            results.append(work(item))
        except Problems as error:
            problems += error.problems
    if problems:
        raise Problems(problems)
    return results
