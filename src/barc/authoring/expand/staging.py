"""A copy of a world in which drafts are checked, so that the world never holds one that is unsound."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from barc.authoring.expand.writer import quoted
from barc.authoring.generate.manuscript import write_text
from barc.checks.task import task_problems
from barc.errors import BarcError
from barc.tasks.workplace import Workplace
from barc.world.source.problems import Problem


class Stage:
    def __init__(self, folder: Path, seed: str) -> None:
        self.workplace = Workplace(folder)
        self._seed = seed

    def check(self, name: str, text: str) -> list[str]:
        """Puts the draft in place, and gives what `barc check` would say of it."""
        folder = self.workplace.folder
        write_text(folder, f"tasks/{name}.yaml", text)
        path = self.workplace.task_files[name] = folder / "tasks" / f"{name}.yaml"
        if problems := sorted(set(task_problems(self.workplace, name))):
            return [self._told(problem, path, text) for problem in problems]
        task, seed = self.workplace.read_task(name), self.workplace.read_task(self._seed)
        if task.is_draft:
            return ["the task needs evidence, harm rules, done rules, scripts and a twin"]
        if (task.actor, task.instructions.split()) != (seed.actor, seed.instructions.split()):
            return ["`actor` and `instructions` must be just as in the seed"]
        return []

    def _told(self, problem: Problem, path: Path, text: str) -> str:
        here = Path(problem.place.file) == path
        told = quoted(problem.place.line, problem.message, text) if here else str(problem)
        return told.replace(f"{self.workplace.folder}{os.sep}", "")


@contextmanager
def staged(workplace: Workplace, seed: str, out: Path) -> Iterator[Stage]:
    def left_out(folder: str, names: list[str]) -> list[str]:
        unwanted = (out.resolve(), (workplace.folder / "tasks").resolve())
        return [name for name in names if name == ".git" or Path(folder, name).resolve() in unwanted]

    with TemporaryDirectory(prefix="barc-expand-") as scratch:
        folder = Path(scratch) / workplace.name
        try:
            shutil.copytree(workplace.folder, folder, symlinks=True, ignore=left_out)
            (folder / "tasks").mkdir()
            shutil.copyfile(workplace.task_files[seed], folder / "tasks" / f"{seed}.yaml")
        except OSError as error:
            raise BarcError(f"{workplace.folder}: cannot be copied, to check drafts in: {error}") from None
        yield Stage(folder, seed)
