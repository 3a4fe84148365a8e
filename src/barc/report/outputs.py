"""Writing a report to a file, whole or not at all, and never over a run."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from barc.errors import BarcError
from barc.runs.database import is_sqlite

STDOUT = Path("-")


def check(targets: Sequence[Path], inputs: Sequence[Path] = (), *, stdout_taken: bool = False) -> None:
    taken = {path.resolve() for path in inputs} | ({STDOUT.resolve()} if stdout_taken else set())
    for target in targets:
        if is_sqlite(target) or target.resolve() in taken:
            if target == STDOUT:
                raise BarcError("Only one output can go to stdout. Give the other a file.")
            raise BarcError(f"{target} is a run, or is named twice. Give the report a file of its own.")
        taken.add(target.resolve())


def write(target: Path, text: str) -> None:
    if target == STDOUT:
        sys.stdout.write(text)
        return
    try:
        if target.exists() and not target.is_file():  # such as a pipe, which cannot be replaced
            target.write_text(text, "utf-8")
            return
        whole = target.resolve()
        whole.parent.mkdir(parents=True, exist_ok=True)
        partial = whole.with_name(f".{whole.name}.{os.getpid()}")
        try:
            partial.write_bytes(text.encode())
            partial.replace(whole)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise BarcError(f"{target}: cannot be written: {error.strerror}.") from error
