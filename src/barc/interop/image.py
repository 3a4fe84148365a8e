"""What an exported image needs to run this very barc, which it takes from the export and not from an index."""

import gzip
import io
import sys
import tarfile
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from string import Template

PACKAGE = Path(__file__).parent.parent
BASE = f"python:{sys.version_info.major}.{sys.version_info.minor}-slim"
LEFT_OUT = ("suite", "__pycache__")
# Enough to serve and to grade by the rules.
LIBRARIES = (
    *("defusedxml", "filelock", "jsonschema", "mcp", "openpyxl", "platformdirs", "pydantic"),
    *("python-dateutil", "python-docx", "pyyaml", "starlette", "tzdata", "uvicorn"),
)


def barc_files(more_libraries: Sequence[str] = ()) -> dict[str, bytes]:
    """The files that `Dockerfile.base` reads."""
    pins = "".join(f"{name}=={version(name)}\n" for name in sorted([*LIBRARIES, *more_libraries]))
    return {"requirements.txt": pins.encode(), "barc.tar.gz": _source()}


def dockerfile(name: str, **values: object) -> bytes:
    return template("Dockerfile.base") + template(name, **values)


def template(name: str, /, **values: object) -> bytes:
    text = (Path(__file__).parent / "templates" / name).read_text("utf-8")
    return Template(text).substitute(values, base=BASE).encode()


def _source() -> bytes:
    """The same bytes for the same code, so that images share their layers."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path in _files(PACKAGE):
            data, entry = path.read_bytes(), tarfile.TarInfo(path.relative_to(PACKAGE.parent).as_posix())
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(archive.getvalue(), mtime=0)


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name not in LEFT_OUT and not path.name.startswith("."):
            yield from _files(path) if path.is_dir() else [path]
