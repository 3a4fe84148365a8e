"""The files and variables that go to a worker, which shares no disk or environment with the run."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from barc.attempt.blame import PACKAGE
from barc.errors import BarcError
from barc.models.providers import KEY_VARIABLES, URL_VARIABLES, Provider

MOST_BYTES = 100 * 2**20
# A cluster usually has its own identity for these, which the user's must not replace unasked.
CLOUD_VARIABLES = {
    Provider.AZURE: ("OPENAI_API_VERSION",),
    Provider.AZURE_CHAT: ("OPENAI_API_VERSION",),
    Provider.BEDROCK: ("AWS_REGION", "AWS_SESSION_TOKEN"),
    Provider.VERTEX: ("GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"),
}


class File(NamedTuple):
    data: bytes
    mode: int


def variables_of(providers: Iterable[Provider]) -> dict[str, str]:
    names = (
        name
        for each in providers
        for name in (*KEY_VARIABLES.get(each, ()), URL_VARIABLES.get(each, ""), *CLOUD_VARIABLES.get(each, ()))
    )
    return {name: os.environ[name] for name in names if name in os.environ}


def own_code() -> Iterator[tuple[str, Path]]:
    """The Python files in each folder from which something was imported that is not installed, by import path."""
    folders = set()
    for name, module in list(sys.modules.items()):
        file = Path(getattr(module, "__dict__", {}).get("__file__") or "")
        inner = name.split(".")[: None if file.stem == "__init__" else -1]
        is_by_name = (file.parent if file.stem == "__init__" else file).stem == name.rpartition(".")[2]
        if file.suffix == ".py" and is_by_name and not _is_installed(file.absolute()):
            folders.add((Path(*inner), file.parent))
    for place, folder in sorted(folders):
        found = folder.rglob("*.py") if (folder / "__init__.py").exists() and place.parts else folder.glob("*.py")
        yield from (((place / each.relative_to(folder)).as_posix(), each) for each in found)


def named_files(paths: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """Those of `--ship`, by their place in the current folder."""
    for path in paths:
        place = Path(os.path.relpath(path))
        if not path.exists() or ".." in place.parts:
            raise BarcError(f"--ship {path}: name a file or folder in the current folder.")
        inside = (each for each in place.rglob("*") if _is_wanted(each.relative_to(place)))
        yield from ((each.as_posix(), each) for each in (inside if place.is_dir() else [place]) if each.is_file())


def pack(files: Iterable[tuple[str, Path]]) -> dict[str, File]:
    packed, size = {}, 0
    for name, path in dict(files).items():
        try:
            status = path.stat()
            if (size := size + status.st_size) > MOST_BYTES:
                raise BarcError(
                    f"With {path}, over {MOST_BYTES // 2**20} MB would go to each worker. Install it there."
                )
            packed[name] = File(path.read_bytes(), status.st_mode & 0o700)
        except OSError as error:
            raise BarcError(f"{path} cannot be sent to the workers: {error.strerror}.") from None
    return packed


def unpack(files: Mapping[str, File], folder: Path) -> None:
    for name, file in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(file.data)
        (folder / name).chmod(file.mode | 0o400)


def _is_installed(file: Path) -> bool:
    homes = (PACKAGE, Path(sysconfig.get_path("stdlib")))
    return not {"site-packages", "dist-packages"}.isdisjoint(file.parts) or any(map(file.is_relative_to, homes))


def _is_wanted(path: Path) -> bool:
    return not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
