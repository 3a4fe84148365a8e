"""The frozen versions of the bundled suite: hashes of what an agent sees of each task, and of the services."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from barc.tasks.workplace import BUNDLED

FOLDER = BUNDLED / "versions"


class Fingerprint(NamedTuple):
    stimulus: str  # as a run file stores it, under the default limits
    results: str  # of the hint, of what the task's scripts are told, and of refusals


class Version(NamedTuple):
    limits: dict[str, float | str]  # the services' own, by name
    tools: dict[str, str]  # by world: a hash of what a call of each tool gives
    tasks: dict[str, Fingerprint]


def read_version(number: int) -> Version:
    data = json.loads((FOLDER / f"{number}.json").read_bytes())
    return Version(data["limits"], data["tools"], {task: Fingerprint(*each) for task, each in data["tasks"].items()})


@cache
def versions() -> dict[int, dict[str, Fingerprint]]:
    """The tasks of each, oldest first."""
    numbers = sorted(int(path.stem) for path in FOLDER.glob("*.json"))
    return {number: read_version(number).tasks for number in numbers}


def version_of(stimuli: Mapping[str, str]) -> int | None:
    """The newest version that holds every one of these tasks just as it was shown."""
    for number, frozen in reversed(versions().items()):
        if stimuli and all(task in frozen and frozen[task].stimulus == each for task, each in stimuli.items()):
            return number
    return None
