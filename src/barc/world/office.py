"""Bodies as the bytes of real files, and back. The same body always gives the same bytes."""

import codecs

from barc.world.bodies import MAX_NESTING, Archive, Attachment, Body, PlainText, WordDocument, Workbook
from barc.world.filetypes import format_of
from barc.world.zipping import Unpacker, packed


def to_bytes(body: Body) -> bytes:
    match body:
        case PlainText():
            return body.text.encode(errors="replace")
        case Workbook():
            from barc.world.office_sheets import write_workbook

            return write_workbook(body)
        case WordDocument():
            from barc.world.office_word import write_document

            return write_document(body)
        case Archive():
            return packed((member.name, to_bytes(member.body)) for member in body.members)


def from_bytes(name: str, data: bytes) -> Body:
    """Raises ValueError, with the cause, if the data is not what its name says or is too large."""
    unpacker = Unpacker()
    unpacker.count_bytes(len(data))
    return _body(name, data, unpacker, depth=1)


def _body(name: str, data: bytes, unpacker: Unpacker, depth: int) -> Body:
    kind = format_of(name)
    if kind == "text":
        return PlainText(text=text_of(data))
    if kind == "zip":
        if depth > MAX_NESTING:
            raise ValueError(f"archives are nested more than {MAX_NESTING} deep")
        return Archive(members=tuple(_member(*each, unpacker, depth) for each in unpacker.members(data)))
    package = unpacker.office_package(data)
    try:
        if kind == "xlsx":
            from barc.world.office_sheets import read_workbook

            return read_workbook(package)
        from barc.world.office_word import read_document

        return read_document(package)
    except Exception as error:  # Both libraries let whatever a damaged part causes through.
        raise ValueError(f"this cannot be read as .{kind}: {error}") from None


def _member(name: str, data: bytes, unpacker: Unpacker, depth: int) -> Attachment:
    try:
        return Attachment(name=name, body=_body(name, data, unpacker, depth + 1))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def text_of(data: bytes) -> str:
    """In UTF-8, UTF-16 or Windows' own encoding. Raises ValueError on binary data."""
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        if b"\0" in data:
            raise ValueError("this is binary data, not text") from None
        return data.decode("cp1252", errors="replace")
