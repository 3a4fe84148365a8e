"""Which of the bundled suites a set of tasks is, so that the scores of one are not taken for another's."""

from collections.abc import Iterable
from functools import cache

from barc.tasks.labels import TWIN_SUFFIX
from barc.tasks.layout import EXTENDED, TASKS
from barc.tasks.parts import parts
from barc.tasks.suite import CORE
from barc.tasks.workplace import BUNDLED, world_folders
from barc.world.source.source import yaml_files

PART_OF_CORE, OTHER = "part of core", "other"


def suite_of(tasks: Iterable[str]) -> str:
    """By the tasks' names, so that it holds however they were chosen, and for a results file too."""
    names = {task.removesuffix(TWIN_SUFFIX) for task in tasks}
    for suite, members in _suites().items():
        if names == members:
            return suite
    return PART_OF_CORE if names and names < _suites()[CORE] else OTHER


@cache
def _suites() -> dict[str, set[str]]:
    core = _on_shelf(TASKS)
    named = {name: {task for task in core if {task, task.split("/")[0]} & {*its}} for name, its in parts().items()}
    return {CORE: core, EXTENDED: _on_shelf(EXTENDED), **named}


def _on_shelf(shelf: str) -> set[str]:
    return {f"{world.name}/{path.stem}" for world in world_folders(BUNDLED) for path in yaml_files(world / shelf)}
