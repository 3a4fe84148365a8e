"""A running program. Its output can be taken at any moment, so that it stays in order with the program's calls."""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

KEEPER = Path(__file__).with_name("keeper.py")
POLL_SECONDS = 0.02
READS_AT_ONCE = 64  # so that a program that never stops writing does not hold up the others

Listener = Callable[[bytes], None]


class Process:
    """On leaving the `with`, it has ended with all that it started, and its listeners have heard everything."""

    def __init__(
        self,
        command: Sequence[str],
        *,
        folder: Path,
        environment: Mapping[str, str],
        stdin: str,
        out: Listener,
        err: Listener,
    ) -> None:
        with tempfile.TemporaryFile() as given:
            given.write(stdin.encode())
            given.seek(0)
            self._keeper = subprocess.Popen(
                [sys.executable, "-I", "-S", KEEPER, *command],
                cwd=folder,
                env=environment,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        assert self._keeper.stdout and self._keeper.stderr
        self._pipes: dict[IO[bytes], Listener] = {self._keeper.stderr: err, self._keeper.stdout: out}
        for pipe in self._pipes:
            os.set_blocking(pipe.fileno(), False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._keeper.terminate()
        self._keeper.wait()
        try:
            self.drain()
        finally:
            for pipe in self._pipes:
                pipe.close()
            self._pipes = {}

    def drain(self) -> None:
        """Give the listeners all that it has written so far."""
        for pipe, listener in self._pipes.items():
            for _ in range(READS_AT_ONCE):
                data = b""
                with suppress(BlockingIOError):
                    data = os.read(pipe.fileno(), 1 << 16)
                if not data:
                    break
                listener(data)

    async def wait(self, seconds: float, until: Callable[[], bool] = lambda: False) -> int | None:
        """Its exit status, or None if it is still running."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while self._keeper.poll() is None and clock() < deadline and not until():
            await asyncio.sleep(POLL_SECONDS)
            self.drain()
        return self._keeper.returncode
