"""Checking worlds with their tasks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from barc.checks.task import task_problems
from barc.checks.world import world_problems
from barc.errors import BarcError, suggestion
from barc.tasks.suite import Suite
from barc.tasks.workplace import Workplace
from barc.world.source.problems import Problem, Problems


@dataclass(frozen=True)
class Checked:
    name: str  # of a world or a task
    problems: list[Problem]


def check_suite(suite: Suite, globs: Sequence[str] = ()) -> Iterator[Checked]:
    """With globs, only those tasks. Nothing is said twice, and no task is checked in a world that does not build."""
    _require_matches(suite, globs)
    for workplace in suite.workplaces.values():
        try:
            names = [name for name in workplace.task_files if _is_chosen(workplace, name, globs)]
            if globs and not names:
                continue
            known = world_problems(workplace.built)
        except Problems as error:
            names, known = [], error.problems
        yield Checked(workplace.name, sorted(set(known)))
        for name in names:
            yield Checked(f"{workplace.name}/{name}", sorted(set(task_problems(workplace, name)) - set(known)))


def _require_matches(suite: Suite, globs: Sequence[str]) -> None:
    """A misspelt glob beside a sound one would otherwise pass for checked."""
    try:
        tasks = [(workplace, name) for workplace in suite.workplaces.values() for name in workplace.task_files]
    except Problems:
        return  # reported with its world
    for glob in globs:
        if not any(_is_chosen(workplace, name, [glob]) for workplace, name in tasks):
            ids = [f"{workplace.name}/{name}" for workplace, name in tasks]
            raise BarcError(f"No task matches '{glob}'.{suggestion(glob, ids)}")


def _is_chosen(workplace: Workplace, name: str, globs: Sequence[str]) -> bool:
    spellings = (name, workplace.name, f"{workplace.name}/{name}")
    return not globs or any(fnmatchcase(each, glob) for glob in globs for each in spellings)
