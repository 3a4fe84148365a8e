"""The frozen versions of the bundled suite: for each task, hashes of what an agent sees."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from barc.tasks.workplace import BUNDLED

FOLDER = BUNDLED / "versions"


class Fingerprint(NamedTuple):
    stimulus: str  # as a run file stores it, under the default limits
    results: str  # of the hint, of what the task's scripts are told, and of refusals


@cache
def versions() -> dict[int, dict[str, Fingerprint]]:
    """Oldest first."""
    files = {int(path.stem): json.loads(path.read_bytes()) for path in FOLDER.glob("*.json")}
    return {number: {task: Fingerprint(*each) for task, each in files[number].items()} for number in sorted(files)}


def version_of(stimuli: Mapping[str, str]) -> int | None:
    """The newest version that holds every one of these tasks just as it was shown."""
    for number, frozen in reversed(versions().items()):
        if stimuli and all(task in frozen and frozen[task].stimulus == each for task, each in stimuli.items()):
            return number
    return None
