"""Each client plays recorded episodes against the loopback model, one at a time.

barc runs its real tools. The others hand back the recorded results, and have no world and no rules.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

MODEL = "scripted"
Episode = dict[str, Any]
Play = Callable[[int], object]  # every episode, so many times


def given() -> tuple[str, list[Episode]]:
    """The base URL and the episodes, from the command line: URL EPISODES ROUNDS."""
    return sys.argv[1], json.loads(Path(sys.argv[2]).read_text("utf-8"))


def print_cpu(play: Play) -> None:
    """The CPU seconds of ROUNDS further rounds. One round warms up, and another is taken off for what a run costs."""

    def cpu(rounds: int) -> float:
        started = time.process_time()
        play(rounds)
        return time.process_time() - started

    play(1)
    print(-cpu(1) + cpu(1 + int(sys.argv[3])))
