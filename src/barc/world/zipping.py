"""Zip containers: packed repeatably, and unpacked within one allowance however they are nested."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import PurePosixPath
from xml.parsers import expat

MAX_BYTES = 20_000_000
MAX_PARTS = 5_000
MAX_NODES = 500_000  # XML elements, and the cells that ranges and gaps stand for
SPREAD_OVER_CELLS = ("mergeCell", "hyperlink", "comment")  # openpyxl makes every cell of their range
UNFIT_FOR_NAMES = re.compile("[\x00-\x1f\ud800-\udfff]")


def packed(members: Iterable[tuple[str, bytes]], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    taken: set[str] = set()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members:
            entry = zipfile.ZipInfo(free_name(_inside(name), taken))  # dated 1980
            entry.compress_type, entry.create_system, entry.external_attr = method, 3, 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()


def parts_of(data: bytes) -> dict[str, bytes]:
    """Of a container that was made here, and so needs no allowance."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def free_name(name: str, taken: set[str]) -> str:
    """The name, numbered if it is taken. It is then added to those taken."""
    suffix = PurePosixPath(name).suffix
    free, number = name, 1
    while free.casefold() in taken:
        number += 1
        free = f"{name.removesuffix(suffix)} ({number}){suffix}"
    taken.add(free.casefold())
    return free


def _inside(name: str) -> str:
    """A path that cannot lead out of the folder that it is extracted to."""
    steps = re.split(r"[/\\]", UNFIT_FOR_NAMES.sub("_", name))
    return "/".join(step for step in steps if step not in ("", ".", "..")) or "_"


class Unpacker:
    """Its methods raise ValueError on damaged data, and as soon as the allowance is spent."""

    def __init__(self) -> None:
        self._bytes = self._parts = self._nodes = 0

    def count_bytes(self, size: int) -> None:
        self._bytes += size
        if self._bytes > MAX_BYTES:
            raise ValueError(f"the content is over {MAX_BYTES // 10**6} MB")

    def members(self, data: bytes) -> list[tuple[str, bytes]]:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
                self._parts += len(entries)
                if self._parts > MAX_PARTS:
                    raise ValueError(f"it holds more than {MAX_PARTS} files")
                self.count_bytes(sum(entry.file_size for entry in entries))
                return [(_inside(entry.filename), _extracted(archive, entry)) for entry in entries]
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError) as error:
            raise ValueError(f"this is not a sound zip container: {error}") from None

    def office_package(self, data: bytes) -> bytes:
        """The package again, holding only what was measured."""
        parts = self.members(data)
        for _, content in parts:
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.StartDoctypeDeclHandler = self._count_element, _refuse_doctype
            try:
                parser.Parse(content, True)
            except (expat.ExpatError, LookupError):
                continue  # a picture, or a damaged part that its reader will report
        return packed(parts, zipfile.ZIP_STORED)

    def _count_element(self, name: str, attributes: dict[str, str]) -> None:
        self._nodes += 1
        if name.rpartition(":")[2] in SPREAD_OVER_CELLS and "ref" in attributes:
            self._nodes += _area(attributes["ref"])
        if self._nodes > MAX_NODES:
            raise ValueError(f"it holds more than {MAX_NODES} cells or other elements")


def _extracted(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise ValueError(f"{entry.filename} is encrypted")
    # Only with these methods, and only when given a size, does zipfile stop inflating data whose header lies.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{entry.filename} is compressed by a method other than deflate")
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("it declares an XML document type, which no office file does")


def _area(cells: str) -> int:
    from openpyxl.utils.cell import range_boundaries

    left, top, right, bottom = range_boundaries(cells)
    return (abs((right or 16_384) - (left or 1)) + 1) * (abs((bottom or 1_048_576) - (top or 1)) + 1)
