"""What the rows share: sizes, a scratch folder, and processes that are measured from outside."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes


class Size(NamedTuple):
    repeats: int  # of which the median is taken
    rounds: int  # of one attempt in each world, for each client
    scripted: tuple[int, int]  # k in a default run, and in a long one
    in_flight: int
    latency: float  # seconds for each reply of the slow model
    reported: int  # attempts


FULL = Size(repeats=3, rounds=3, scripted=(5, 25), in_flight=1000, latency=10, reported=100_000)
TINY = Size(repeats=1, rounds=1, scripted=(1, 2), in_flight=2, latency=0.01, reported=40)


class Spent(NamedTuple):
    seconds: float
    peak: int  # resident bytes
    output: str


@dataclass
class Bench:
    """This process never loads barc: on Linux, a child's peak memory starts from its parent's."""

    scratch: Path
    suite: str
    size: Size
    peers: Sequence[str]

    def new_file(self) -> Path:
        return next(path for n in count() if not (path := self.scratch / f"{n}.db").exists())

    def barc(self, *arguments: object, cache: str = "cache") -> Spent:
        return self._spend([Path(sys.executable).with_name("barc"), *arguments], cache)

    def module(self, name: str, *arguments: object, python: str | Path = sys.executable) -> Spent:
        return self._spend([python, "-m", f"benchmarks.{name}", *arguments], "cache")

    @cached_property
    def episodes(self) -> Path:
        """Recording them also fills the cache of built worlds."""
        path = self.scratch / "episodes.json"
        self.module("episodes", self.suite, path)
        return path

    def some_episodes(self, most: int | None = None) -> tuple[Path, list[dict[str, Any]]]:
        """So many, or one from each world."""
        every = json.loads(self.episodes.read_text("utf-8"))
        chosen = every[:most] if most else list({each["world"]: each for each in every}.values())
        path = self.scratch / f"episodes-{most}.json"
        path.write_text(json.dumps(chosen), "utf-8")
        return path, chosen

    @contextmanager
    def model(self, episodes: Path, latency: float = 0) -> Iterator[str]:
        """The loopback model's base URL."""
        command = [sys.executable, "-m", "benchmarks.model", str(episodes), str(latency)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
            try:
                assert server.stdout
                yield server.stdout.readline().strip()
            finally:
                server.terminate()

    def _spend(self, command: Sequence[object], cache: str) -> Spent:
        words = list(map(str, command))
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.scratch), "LANG": "C.UTF-8"}
        environment |= {"PYTHONPATH": str(ROOT), "BARC_CACHE": str(self.scratch / cache), "OPENAI_API_KEY": "none"}
        with TemporaryFile("w+", encoding="utf-8") as output, TemporaryFile("w+", encoding="utf-8") as errors:
            started = time.perf_counter()
            child = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=output, stderr=errors, env=environment)
            _, status, used = os.wait4(child.pid, 0)
            seconds, child.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
            output.seek(0)
            errors.seek(0)
            if child.returncode:
                sys.exit(f"{' '.join(words)} ended with status {child.returncode}:\n{errors.read()[-4000:]}")
            return Spent(seconds, used.ru_maxrss * RSS_UNIT, output.read())
