"""One stream of a program's output: cut into lines, rid of keys, and kept in a file."""

from collections.abc import Callable
from pathlib import Path
from typing import IO, Self

from barc.errors import BarcError

MAX_LINE = 10_000_000  # bytes
MAX_KEPT = 20_000_000  # characters


class Output:
    def __init__(self, path: Path | None, redacted: Callable[[str], str], on_line: Callable[[str], None]) -> None:
        self._path = path
        self._redacted = redacted
        self._on_line = on_line
        self._file: IO[str] | None = None
        self._rest = bytearray()
        self._kept = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        try:
            if self._rest:
                self.feed(b"\n")
        finally:
            if self._file:
                self._file.close()

    def feed(self, data: bytes) -> None:
        self._rest += data
        end = len(self._rest) if len(self._rest) > MAX_LINE else self._rest.rfind(b"\n") + 1
        text, self._rest = self._redacted(self._rest[:end].decode(errors="replace")), self._rest[end:]
        if text:
            self._keep(text)
            for line in text.removesuffix("\n").split("\n"):
                self._on_line(line)

    def _keep(self, text: str) -> None:
        if self._path is None or self._kept > MAX_KEPT:
            return
        self._kept += len(text)
        try:
            if self._file is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._file = self._path.open("w", encoding="utf-8")
            self._file.write(text + "[The rest was not kept.]\n" * (self._kept > MAX_KEPT))
            self._file.flush()
        except OSError as error:
            raise BarcError(f"{self._path}: the agent's output cannot be kept: {error.strerror}.") from None
