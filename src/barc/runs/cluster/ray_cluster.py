"""`--ray`: joins or starts a cluster, and gives its workers what they ask for."""

import logging
import os
import socket
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from barc.errors import BarcError
from barc.grading.judge.replies import Answers
from barc.models.providers import Provider
from barc.runs.cluster.kit import Code, Kit
from barc.runs.cluster.line import Topic
from barc.runs.cluster.luggage import named_files
from barc.runs.crew import RemoteCrew
from barc.runs.progress import Progress
from barc.tasks.case import Case

LOCAL, AUTO = "local", "auto"
CONNECT_SECONDS = 10


@dataclass(frozen=True)
class RayCluster:
    address: str
    kit: Kit
    code: Code
    cases: Sequence[Case]
    ship: Sequence[Path]
    passed: dict[str, str]
    outputs: Path  # the folder for what agent CLIs print
    concurrency: int | None  # in all
    per_worker: int  # unless `concurrency` is given
    told: Progress

    def __post_init__(self) -> None:
        """Refuses what cannot work, before anything is paid for."""
        if find_spec("ray") is None:
            raise BarcError("--ray needs barc's `ray` extra. In a clone of barc: pip install '.[ray]'")
        if any(spec.provider is Provider.RELAY for spec in self.kit.specs):
            raise BarcError("A relay is a folder on this machine, so it does not go with --ray.")
        list(named_files(self.ship))
        if self.address not in (LOCAL, AUTO):
            _knock(self.address)

    @asynccontextmanager
    async def hire(self, answers: Answers, work: int) -> AsyncIterator[RemoteCrew]:
        # Read as Ray is imported. Under `uv run` it would upload the current folder, hidden files and runs too.
        os.environ.setdefault("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
        from barc.runs.cluster.crew import RayCrew

        kit = self.kit.packed(self.code, self.ship, self.passed)  # by now, all of the user's code is imported
        with _joined(self.address) as cpus:
            concurrency = min(self.concurrency or cpus * self.per_worker, work)
            workers = min(cpus, concurrency)
            self.told.note(f"Ray workers: {workers}. Attempts at a time: {concurrency}.")
            serve = partial(self._serve, answers, {case.id: case for case in self.cases})
            crew = RayCrew(kit, serve, self.told, workers, concurrency)
            try:
                yield crew
            finally:
                await crew.disband()

    def _serve(self, answers: Answers, cases: dict[str, Case], topic: Topic, body: Any) -> object:
        match topic:
            case Topic.CASE:
                return cases[body].base.digest, cases[body].to_json()
            case Topic.WORLD:
                return zlib.compress(cases[body].base.to_json(), 1)
            case Topic.REPLIES:
                return answers.replies(body)
            case Topic.REPLY:
                answers.add(body)
            case Topic.NOTE:
                self.told.note(body)
            case Topic.OUTPUT:
                _keep(self.outputs / body[0], body[1])
        return None


def _keep(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise BarcError(f"{path}: the agent's output cannot be kept: {error.strerror}.") from None


def _knock(address: str) -> None:
    """Ray would try a wrong address for minutes."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not (parts.hostname and parts.port):
            raise ValueError
        socket.create_connection((parts.hostname, parts.port), CONNECT_SECONDS).close()
    except ValueError:
        raise BarcError(f"--ray {address}: write {LOCAL}, {AUTO}, HOST:PORT or ray://HOST:PORT.") from None
    except OSError as error:
        raise BarcError(f"--ray {address}: nothing answers there ({error.strerror or error}).") from None


@contextmanager
def _joined(address: str) -> Iterator[int]:
    """Gives the cluster's CPUs. A connection that the caller has made already is used, and left open."""
    import ray

    is_ours = not ray.is_initialized()
    if is_ours:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        options: dict[str, Any] = {"include_dashboard": False} if address == LOCAL else {}
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
        except Exception as error:
            raise BarcError(f"--ray {address}: {error}") from None
    try:
        yield max(1, int(ray.cluster_resources().get("CPU", 0)))
    finally:
        if is_ours:
            ray.shutdown()
