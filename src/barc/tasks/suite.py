"""A set of worlds and their tasks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from barc.errors import BarcError, suggestion
from barc.tasks.case import Case, Summary
from barc.tasks.labels import TWIN_SUFFIX
from barc.tasks.layout import EXTENDED
from barc.tasks.parts import parts
from barc.tasks.selection import Where, matching
from barc.tasks.task import Task
from barc.tasks.workplace import BUNDLED, Workplace, world_folders
from barc.world.source.source import LEDGER

CORE = "core"


class Suite:
    def __init__(self, workplaces: Iterable[Workplace], only: Collection[str] | None = None) -> None:
        """`only` are the ids of the tasks that it offers, if that is not all of them."""
        self._only = only
        self.workplaces: dict[str, Workplace] = {}
        for workplace in workplaces:
            other = self.workplaces.setdefault(workplace.name, workplace)
            if other.folder.resolve() != workplace.folder.resolve():
                raise BarcError(f"{workplace.folder} and {other.folder} are both called '{other.name}': rename one.")
            if other.shelves != workplace.shelves:
                self.workplaces[workplace.name] = other.whole

    def __iter__(self) -> Iterator[Case]:
        return iter(self.select())

    def __len__(self) -> int:
        return len(self.summaries())

    @property
    def tasks(self) -> dict[str, Task]:
        every = {f"{each.name}/{name}": task for each in self.workplaces.values() for name, task in each.tasks.items()}
        return {task_id: task for task_id, task in every.items() if self._offers(task_id)}

    def summaries(self, globs: Sequence[str] = (), where: Where | None = None) -> list[Summary]:
        """A task brings its twin. A pattern may leave out the world."""
        every = [summary for workplace in self.workplaces.values() for summary in workplace.summaries()]
        every = [each for each in every if self._offers(each.twin_of or each.id)]
        chosen: set[str] = set()
        for glob in globs:
            names = ((each.id, name) for each in every for name in (each.id, each.id.partition("/")[2], each.world))
            matched = {task_id for task_id, name in names if fnmatchcase(name, glob)}
            if not matched:
                raise BarcError(f"No task matches '{glob}'.{suggestion(glob, (each.id for each in every))}")
            chosen |= matched
        if where:
            labelled = matching(self.tasks, self.workplaces, where)
            every = [each for each in every if (each.twin_of or each.id) in labelled]
        return [each for each in every if not globs or each.id in chosen or each.twin_of in chosen]

    def select(self, globs: Sequence[str] = (), where: Where | None = None) -> list[Case]:
        summaries = self.summaries(globs, where)
        if not summaries and len(self):
            raise BarcError("No task has all of those labels. `barc tasks` lists the tasks with theirs.")
        if not summaries:
            raise BarcError(f"There is no task in {', '.join(self.workplaces)}.")
        return [self.case(summary.id) for summary in summaries]

    def case(self, task_id: str) -> Case:
        workplace, name = self.locate(task_id)
        twin = task_id.endswith(TWIN_SUFFIX)
        if twin and not workplace.read_task(name).twin:
            raise BarcError(f"{workplace.name}/{name} is a draft, and has no twin.")
        return workplace.case(name, twin)

    def locate(self, task_id: str) -> tuple[Workplace, str]:
        world, _, name = task_id.removesuffix(TWIN_SUFFIX).partition("/")
        if workplace := self.workplaces.get(world):
            for each in (workplace, workplace.whole):  # an id says which task is meant, whatever its suite
                if name in each.task_files:
                    return each, name
        known = [f"{each.name}/{task}" for each in self.workplaces.values() for task in each.task_files]
        raise BarcError(f"There is no task '{task_id}'.{suggestion(task_id, known) or ' `barc tasks` lists them.'}")

    def _offers(self, task_id: str) -> bool:
        return self._only is None or task_id in self._only


def load_suite(*suites: str | Path) -> Suite:
    """Each is `core` (the default), `extended`, `quick`, `train`, `held-out`, a bundled world's name, a world's folder,
    or a folder of worlds.

    A world or a set of worlds gives what is in `tasks/`; followed by `/extended`, what is in `extended/`.
    """
    found = [(_workplaces(suite), _listed_tasks(suite)) for suite in suites or (CORE,)]
    workplaces = [each for some, _ in found for each in some]
    if not any(listed for _, listed in found):
        return Suite(workplaces)
    return Suite(workplaces, only={task_id for some, listed in found for task_id in listed or _ids(some)})


def _ids(workplaces: Iterable[Workplace]) -> list[str]:
    return [f"{each.name}/{name}" for each in workplaces for name in each.task_files]


def _listed_tasks(suite: str | Path) -> list[str]:
    """Of a part that is made of single tasks. A folder of worlds with its name comes first."""
    listed = [each for each in parts().get(str(suite), ()) if "/" in each]
    return [] if listed and world_folders(Path(suite)) else listed


def _workplaces(suite: str | Path) -> list[Workplace]:
    path = Path(suite).expanduser()
    if suite == EXTENDED:
        return [Workplace(folder, [EXTENDED]) for folder in _folders(CORE)]
    if path.name == EXTENDED and not (path / LEDGER).exists() and not any(path.glob(f"*/{LEDGER}")):
        return [Workplace(folder, [EXTENDED]) for folder in _folders(path.parent)]
    return [Workplace(folder) for folder in _folders(suite)]


def _folders(suite: str | Path) -> list[Path]:
    bundled = {folder.name: [folder] for folder in world_folders(BUNDLED)}
    if suite == CORE:
        return [folders[0] for folders in bundled.values()]
    for name, members in parts().items():
        bundled[name] = sorted({BUNDLED / each.partition("/")[0] for each in members})
    path = Path(suite).expanduser()
    try:
        if found := world_folders(path) or bundled.get(str(suite)):
            return found
        if path.exists():
            raise BarcError(f"{suite}: no world is here. A world is a folder that holds a {LEDGER}.{_meant(path)}")
        beside = (str(each.parent) for each in path.parent.glob(f"*/{LEDGER}"))
        hint = suggestion(str(suite), [CORE, EXTENDED, *bundled, *beside])
    except OSError as error:
        raise BarcError(f"{suite} cannot be read: {error.strerror}.") from None
    raise BarcError(f"There is no suite or folder '{suite}'.{hint}")


def _meant(path: Path) -> str:
    if world := next((each for each in path.parents if (each / LEDGER).exists()), None):
        return f" Did you mean '{world}'?"
    names = [each.name for each in path.glob("*")]
    return next((f" Rename '{name}'." for name in get_close_matches(LEDGER, names, n=1, cutoff=0.75)), "")
