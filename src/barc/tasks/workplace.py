"""One world's folder, with its tasks. Nothing is read or built until it is asked for."""

import contextlib
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from barc.errors import BarcError, suggestion
from barc.tasks.cache import PACKAGE, cached, digest_of
from barc.tasks.case import Case, Summary
from barc.tasks.coherence import coherence_problems
from barc.tasks.labels import Origin
from barc.tasks.layout import EXTENDED, TASKS, layout_problems
from barc.tasks.resolve import build_settings, case_of, summary_of
from barc.tasks.task import Task
from barc.world.source.build import Built, build
from barc.world.source.ledger import Ledger
from barc.world.source.located import Located
from barc.world.source.problems import Place, Problem, Problems
from barc.world.source.source import LEDGER, Source, each_or_problems, read_files, read_source, yaml_files
from barc.world.source.typed import merged
from barc.world.source.yaml_text import read_bytes, read_yaml
from barc.world.world import World

BUNDLED = PACKAGE / "suite"
NAME = re.compile(r"\w[\w.-]*")


def world_folders(suite: Path) -> list[Path]:
    if (suite / LEDGER).exists():
        return [suite]
    folders = sorted(path.parent for path in suite.glob(f"*/{LEDGER}"))
    if strays := [each for each in folders if not each.resolve().is_relative_to(suite.resolve())]:
        cause = "this leads outside the suite's folder; name it with a --suite of its own"
        raise Problems(Problem(Place(str(each)), cause) for each in strays)
    return folders


def bundled_world(name: str) -> Path:
    bundled = {folder.name: folder for folder in world_folders(BUNDLED)}
    if name not in bundled:
        raise BarcError(f"'{name}' is not a bundled world: {', '.join(bundled)}.{suggestion(name, bundled)}")
    return bundled[name]


class Workplace:
    def __init__(self, folder: Path, shelves: Iterable[str] = (TASKS,)) -> None:
        """`shelves` are the folders whose tasks it offers."""
        self.folder = folder
        self.shelves = frozenset(shelves)
        self.name = folder.resolve().name
        self._cases: dict[str, Case] = {}
        self._read: dict[tuple[str, bytes], Task] = {}

    @cached_property
    def whole(self) -> "Workplace":
        """With the tasks of both suites."""
        return self if self.shelves == {TASKS, EXTENDED} else Workplace(self.folder, (TASKS, EXTENDED))

    @cached_property
    def source(self) -> Source:
        if self._extended is None:
            return read_source(self.folder, self.name)
        base = read_source(self._extended, self.name)

        def over_base(written: Located) -> Ledger:
            # The canary marks public data, and a private suite is none.
            inherited = merged(base.ledger.written(), {"canary": None})
            return Ledger.read(merged(_over(inherited, written), {"extends": None}))

        ledger, entries = read_files(self.folder, over_base)
        return Source(self.name, (self.folder, self._extended), ledger, base.entries + entries)

    @cached_property
    def built(self) -> Built:
        return build(self.source)

    @cached_property
    def world(self) -> World:
        return cached(self._digest, lambda: self.built.world, World.to_json, World.from_json)

    @cached_property
    def task_files(self) -> dict[str, Path]:
        files: dict[str, Path] = {}
        for path in (each for shelf in (TASKS, EXTENDED) for each in yaml_files(self._sound_folder / shelf)):
            if files.setdefault(path.stem, path) != path or not NAME.fullmatch(path.stem):
                cause = "a task's file name must be unique, and made of letters, digits, dots and hyphens"
                raise Problems([Problem(Place(str(path)), cause)])
        return {name: path for name, path in files.items() if path.relative_to(self.folder).parts[0] in self.shelves}

    def read_task(self, name: str) -> Task:
        path = self.task_files[name]
        if (key := (name, read_bytes(path, self.folder))) not in self._read:
            self._read[key] = Task.read(read_yaml(path, self.folder))
        task = self._read[key]
        seed = task.seed.removeprefix(f"{self.name}/")
        if task.origin is Origin.GENERATED and seed not in self.task_files:
            cause = f"there is no task '{seed}' in this world.{suggestion(seed, self.task_files)}"
            raise Problems([Problem(task.place("seed"), cause)])
        if problems := list(coherence_problems(task)):
            raise Problems(problems)
        return task

    @cached_property
    def tasks(self) -> dict[str, Task]:
        return dict(zip(self.task_files, each_or_problems(self.read_task, self.task_files), strict=True))

    def summaries(self) -> list[Summary]:
        return [
            summary_of(task, self.name, name, twin)
            for name, task in self.tasks.items()
            for twin in ((False, True) if task.twin else (False,))
        ]

    def case(self, name: str, twin: bool = False) -> Case:
        key = f"{self._digest}/{name}/{twin}/{digest_of([self._content(self.task_files[name], self.folder)])}"
        if key not in self._cases:
            self._cases[key] = cached(
                key,
                lambda: self.build_case(name, twin)[0],
                Case.to_json,
                lambda data: Case.from_json(data, self.world),
            )
        return self._cases[key]

    def build_case(self, name: str, twin: bool) -> tuple[Case, list[Built]]:
        """With the world at each request."""
        task = self.read_task(name)
        built = [replace(e, world=e.world.sharing(self.world)) for e in build_settings(self.source, task, twin)]
        return case_of(task, summary_of(task, self.name, name, twin), self.world, [each.world for each in built]), built

    @property
    def actors(self) -> list[str]:
        """Those who have a task; or, in a world with no task yet, all that the ledger names."""
        named = list(self.world.actors)
        return list(dict.fromkeys(task.actor or named[0] for task in self.tasks.values())) or named

    @cached_property
    def _sound_folder(self) -> Path:
        try:
            problems = list(layout_problems(self.folder))
        except OSError as error:
            problems = [Problem(Place(str(error.filename)), f"this cannot be read: {error.strerror}")]
        if problems:
            raise Problems(problems)
        return self.folder

    @cached_property
    def _extended(self) -> Path | None:
        ledger = read_yaml(self._sound_folder / LEDGER, self.folder)
        for key in ledger:
            if key != "extends" and (hint := suggestion(key, [*Ledger.model_fields, "extends"])).endswith("'extends'?"):
                raise Problems([Problem(ledger.places[key], f"unknown key '{key}'.{hint}")])
        if "extends" not in ledger:
            return None
        try:
            return bundled_world(str(ledger["extends"]))
        except BarcError as error:
            raise Problems([Problem(ledger.places["extends"], str(error))]) from None

    @cached_property
    def _digest(self) -> str:
        parts = [self.name.encode()]
        for folder in filter(None, (self.folder, self._extended)):
            for path in (folder / LEDGER, *yaml_files(folder / "records")):
                parts += [bytes(path.relative_to(folder)), self._content(path, folder)]
        return digest_of(parts)

    def _content(self, path: Path, folder: Path) -> bytes:
        """A YAML file, with the state of any real files that it may take in."""
        data = read_bytes(path, folder)
        return data + self._real_files if b"from_file" in data.replace(b"\0", b"") else data  # UTF-16 too

    @cached_property
    def _real_files(self) -> bytes:
        paths = (path for folder in filter(None, (self.folder, self._extended)) for path in folder.rglob("*"))
        states = []
        for path in sorted(paths):
            with contextlib.suppress(OSError):  # a run's journal comes and goes
                status = path.lstat()
                states.append((str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        return repr(states).encode()


def _over(base: Located, written: Located) -> Located:
    """A mistake in the merged ledger is placed in the file that its author can change."""
    result: Located = merged(base, written)
    for key, value in written.items():
        if isinstance(value, Located) and isinstance(base.get(key), Located):
            result[key] = _over(base[key], value)
    result.place = written.place
    return result
