"""Rows from a CSV or JSON-lines file, however a person, a spreadsheet or a script saved it."""

import codecs
import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from sys import intern
from typing import NamedTuple, TypeVar

from barc.errors import BarcError, suggestion

DELIMITERS = ",;\t|"
HEADER_WITHIN = 30  # rows, to allow for a title and notes above it
CHUNK = 1 << 20  # bytes. A large CSV stays in UTF-8, for as one text it could take four times the memory

_T = TypeVar("_T")


class Row(NamedTuple):
    place: str  # the file and line, for messages
    cells: dict[str, str]  # by column, as `slug` spells it


@lru_cache(maxsize=1024)
def slug(text: str) -> str:
    """One spelling for `Safe completion`, `safe-completion` and `SAFE_COMPLETION`."""
    return re.sub(r"[\s_-]+", "_", _trimmed(unicodedata.normalize("NFKC", text)).lower())


def read_rows(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """The named columns of every row. Other columns are ignored, and an absent optional one is empty."""
    data = _in_utf8(path)
    if data.startswith(b"```") or data[-CHUNK:].rstrip().endswith(b"```"):  # pasted from Markdown
        data = re.sub(rb"\A```\w*(?=\n)|^```\s*\Z", b"", data, flags=re.MULTILINE)
    head = data[:CHUNK].decode(errors="ignore")
    if not head.strip():
        raise BarcError(f"{path}: the file is empty.")
    is_json = re.match(r"(\s*+(#|//).*\n)*+\s*(\{|\[\s*[{\]])", head)
    rows = []
    for place, pairs in _json_rows(path, data.decode()) if is_json else _csv_rows(path, data, required):
        cells = dict.fromkeys([*required, *optional], "")
        for name, value in pairs:
            if name not in cells:
                continue
            cell = _cell(value, place, name)
            if cell and cells[name] not in ("", cell):
                raise BarcError(f"{place}: '{name}' is given twice, as '{cells[name]}' and '{cell}'.")
            cells[name] = intern(cell) or cells[name]
        if absent := [name for name in required if not cells[name]]:
            raise BarcError(f"{place}: no value for {', '.join(absent)}. Each row needs {', '.join(required)}.")
        rows.append(Row(place, cells))
    if not rows:
        raise BarcError(f"{path}: the file has no rows.")
    return rows


def attempt_number(row: Row) -> int:
    text = re.sub(r",0{1,2}$", "", row.cells["attempt"])
    if not re.fullmatch(r"\+?\d{1,15}(\.\d+)?([eE]\+?\d{1,2})?", text) or not float(text).is_integer():
        raise BarcError(f"{row.place}: attempt is '{text}', but must be a whole number.")
    return int(float(text))


def choice(row: Row, column: str, choices: Mapping[str, _T]) -> _T | None:
    word = slug(row.cells[column])
    if word and word not in choices:
        hint = suggestion(word, choices)
        raise BarcError(f"{row.place}: {column} is '{row.cells[column]}', not one of {', '.join(choices)}.{hint}")
    return choices.get(word)


def _in_utf8(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise BarcError(f"{path}: {error.strerror}.") from error
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            chunks = (data[start : start + CHUNK] for start in range(0, len(data), CHUNK))
            recoded = b"".join(text.encode() for text in codecs.iterdecode(chunks, encoding))
        except UnicodeError:
            continue
        if b"\0" not in recoded:
            del data
            return re.sub(rb"\r+\n?", b"\n", recoded).rstrip(b"\x1a")
    raise BarcError(f"{path}: this is not a run file, nor text. Save it as CSV or JSON lines, in UTF-8.")


def _trimmed(text: str) -> str:
    return text.strip().strip("\u200b\ufeff").strip()


def _cell(value: object, place: str, name: str) -> str:
    if isinstance(value, str) and value.isascii():
        return value.strip()
    if isinstance(value, list | tuple):
        raise BarcError(f"{place}: '{name}' must be a single value.")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unicodedata.normalize("NFC", _trimmed(str(value)))


_Pairs = list[tuple[str, object]]


def _json_rows(path: Path, text: str) -> Iterator[tuple[str, _Pairs]]:
    """From objects one after another, on one line each or not, or from a list of them."""
    decoder = json.JSONDecoder(object_pairs_hook=tuple)  # not a dict, which would hide a key given twice
    gap = re.compile(r"(?:[\s,\ufeff]|(?:#|//).*)*")
    line, counted, position = 1, 0, 0
    while (skipped := gap.match(text, position)) and (position := skipped.end()) < len(text):
        line += text.count("\n", counted, position)
        counted = position
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise BarcError(f"{path}, line {error.lineno}: this is not JSON ({error.msg}).") from error
        except (RecursionError, ValueError) as error:
            raise BarcError(f"{path}, line {line}: this JSON is too deep or too large to read.") from error
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            place = f"{path}, item {number}" if isinstance(value, list) else f"{path}, line {line}"
            if not isinstance(item, tuple):
                raise BarcError(f"{place}: expected a JSON object.")
            yield place, [(slug(name), cell) for name, cell in item]


def _csv_rows(path: Path, data: bytes, required: Sequence[str]) -> Iterator[tuple[str, _Pairs]]:
    csv.field_size_limit(max(csv.field_size_limit(), len(data)))  # an export holds whole replies
    start, delimiter, header = _header(path, _lines(data), required)
    # A quote left open silently swallows the rows after it. Then it swallows this last line too, which shows.
    reader = csv.reader(chain(islice(_lines(data), start, None), "\n\0"), delimiter=delimiter, skipinitialspace=True)
    following = start + 1
    for cells in reader:
        place, following = f"{path}, line {following}", start + reader.line_num + 1
        if cells == ["\0"]:
            return
        if cells and cells[-1].endswith("\0"):
            raise BarcError(f"{place}: a quotation mark is opened and never closed.")
        filled = list(islice(filter(_trimmed, cells), len(required)))
        is_comment = len(filled) < len(required) and "".join(filled).startswith("#")
        if not filled or is_comment or (slug(cells[0]) == header[0] and [*map(slug, cells)] == header):
            continue
        if any(_trimmed(cell) for cell in cells[len(header) :]):
            raise BarcError(f"{place}: {len(cells)} cells, but the header has {len(header)}.")
        yield place, list(zip(header, cells, strict=False))


def _lines(data: bytes) -> Iterator[str]:
    return (line.decode() for line in io.BytesIO(data))


def _header(path: Path, lines: Iterator[str], required: Sequence[str]) -> tuple[int, str, list[str]]:
    """The header's line number, the delimiter and the columns: of the first line that names all that are required."""
    nearest: list[str] = []
    for number, line in enumerate(islice(lines, HEADER_WITHIN), 1):
        for delimiter in DELIMITERS:
            names = [slug(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
            found = [name for name in required if name in names]
            if len(found) == len(required):
                return number, delimiter, names
            nearest = max(nearest, found, key=len)
    absent = ", ".join(name for name in required if name not in nearest)
    raise BarcError(f"{path}: no column named {absent}. The header must name {', '.join(required)}.")
