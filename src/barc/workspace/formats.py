"""Any bytes as a body. A shell gives any name to any content, so the content says what it is."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zlib
from collections.abc import Callable
from html import unescape
from typing import Any

from barc.services.storage import MAX_BYTES as MAX_TEXT
from barc.world.bodies import MAX_MEMBERS, Body, MarginComment, PlainText, Sheet, WordDocument, Workbook
from barc.world.office import from_bytes, text_of
from barc.world.zipping import MAX_BYTES, Unpacker

Members = list[tuple[str, bytes]]

COMPRESSORS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh91AY": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
OFFICE_PARTS = {"xl/workbook.xml": ".xlsx", "word/document.xml": ".docx"}
OFFICE_TEXT = re.compile(r"<(?:w:)?(?:t|delText)(?: [^>]*)?>([^<]+)<")
PRINTABLE = re.compile(rb"[\x20-\x7e]{8,}")
LEFT_OVER = "left in the file"
STRINGS_KEPT = 20_000  # characters


def parsed(name: str, data: bytes, unpacker: Unpacker) -> Body | Members:
    """A body, or an archive's members. Raises ValueError for what is neither, or is too large."""
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        members = unpacker.members(data)
        suffix = next((OFFICE_PARTS[part] for part, _ in members if part in OFFICE_PARTS), None)
        return _with_left_overs(from_bytes(f"file{suffix}", data), members) if suffix else _few(members)
    try:
        if opener := next((each for magic, each in COMPRESSORS.items() if data.startswith(magic)), None):
            inner = opener(io.BytesIO(data)).read(MAX_BYTES + 1)
            unpacker.count_bytes(len(inner))
            return _of_tar(inner, unpacker) if _is_tar(inner) else [(name.rpartition(".")[0] or name, inner)]
        if _is_tar(data):
            return _of_tar(data, unpacker)
    except (OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError) as error:
        raise ValueError(f"it is damaged: {error}") from None
    if len(data) > MAX_TEXT:
        raise ValueError(f"it is over {MAX_TEXT // 10**6} MB")
    if data.startswith(b"%PDF-") or "\0" in (text := text_of(data)):
        raise ValueError("this is binary data, not text")
    return PlainText(text=text)


def stand_in(data: bytes, why: str) -> PlainText:
    """What can be made out of a file that cannot be read."""
    head = data[:MAX_TEXT]
    if b"\0" in head:
        text = b"\n".join(PRINTABLE.findall(head)).decode()[:STRINGS_KEPT]
    else:
        text = head.decode(errors="replace")[: 10 * STRINGS_KEPT]
    return PlainText(text=f"{text}\n[Not shown in full: {why}.]")


def _is_tar(data: bytes) -> bool:
    return data[257:262] == b"ustar"


def _of_tar(data: bytes, unpacker: Unpacker) -> Members:
    members = []
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for entry in archive:
            if entry.isfile() and (stream := archive.extractfile(entry)):
                unpacker.count_bytes(entry.size)
                members.append((entry.name.removeprefix("./"), stream.read()))
    return _few(members)


def _few(members: Members) -> Members:
    if len(members) > MAX_MEMBERS:
        raise ValueError(f"it holds more than {MAX_MEMBERS} files")
    return members


def _with_left_overs(body: Body, parts: Members) -> Body:
    """Striking a sheet or a comment from the XML leaves its words in the file, for whoever unzips it."""
    if isinstance(body, Workbook):
        shown = [text for sheet in body.sheets for row in (*sheet.rows, sheet.comments.values()) for text in row]
    elif isinstance(body, WordDocument):
        shown = [body.text, *(comment.text for comment in body.comments)]
    else:
        return body
    cells, everything = set(shown), "\n".join(shown)
    xml = (data.decode(errors="replace") for name, data in parts if name.endswith(".xml"))
    texts = dict.fromkeys(unescape(text) for part in xml for text in OFFICE_TEXT.findall(part))
    if not (left := "; ".join(text for text in texts if text not in cells and text.strip() not in everything)):
        return body
    if isinstance(body, Workbook):
        return body.but(sheets=(*body.sheets, Sheet(name=LEFT_OVER, rows=((left,),), hidden=True)))
    return body.but(comments=(*body.comments, MarginComment(author=LEFT_OVER, text=left)))
