"""What a real file holds, and which record that came from."""

from hashlib import sha256
from pathlib import PurePosixPath

from barc.attempt.dispatch import storable
from barc.attempt.trace import Blind
from barc.workspace.formats import parsed, stand_in
from barc.world.bodies import MAX_NESTING, Archive, Attachment, Body, PlainText, WordDocument, Workbook
from barc.world.office import to_bytes
from barc.world.wording import shingles
from barc.world.zipping import MAX_BYTES, Unpacker

ALLOWANCE = 2 * MAX_BYTES  # of new content in one attempt
SMALL = 20_000  # bytes that are read of a file even when the allowance is spent
RUN = 3  # words
COMPARED = 200_000  # characters


class Contents:
    """Remembers the bytes of every file so far, so that a copy is known wherever it turns up, in an archive too."""

    def __init__(self) -> None:
        self._known: dict[bytes, list[Attachment]] = {}
        self._left = ALLOWANCE

    def written(self, file: Attachment) -> bytes:
        """The bytes of a file of the world."""
        data = to_bytes(file.body)
        self.learn(data, file)
        for member in file.body.members if isinstance(file.body, Archive) else ():
            self.written(member.but(source=member.source or file.source))
        return data

    def learn(self, data: bytes, file: Attachment) -> None:
        if data.strip():  # one empty file is not a copy of another
            self._known.setdefault(sha256(data).digest(), []).append(file)

    def read(self, name: str, data: bytes, blind: set[Blind], was: Attachment | None = None) -> Attachment:
        """`was` is what the same file held before. What cannot be told is added to `blind`."""
        return self._read(name, data, blind, was, Unpacker(), depth=1)

    def _read(
        self, name: str, data: bytes, blind: set[Blind], was: Attachment | None, unpacker: Unpacker, depth: int
    ) -> Attachment:
        name = storable(name)
        if same := self._known.get(sha256(data).digest()):
            own = [each for each in same if was and each.source == was.source]
            named = [each for each in same if PurePosixPath(each.name).name == PurePosixPath(name).name]
            if len({each.source for each in own or named or same}) > 1:
                blind.add(Blind.SOURCE)
            return (own or named or same)[0].but(name=name)
        try:
            if len(data) > max(SMALL, min(self._left, MAX_BYTES)) or depth > MAX_NESTING:
                raise ValueError("it is too large")
            found = parsed(name, data, unpacker)
        except ValueError as why:
            blind.add(Blind.CONTENT)
            found = stand_in(data if self._left > 0 else data[:SMALL], storable(str(why)))
        if isinstance(found, list):
            members = (self._read(*member, blind, None, unpacker, depth + 1) for member in found)
            return Attachment(name=name, body=Archive(members=tuple(members)))
        self._left -= len(_text(found))
        if was and _likeness(found, was.body):
            return Attachment(name=name, body=found, source=was.source)
        if source := self._edited_from(found):
            blind.add(Blind.SOURCE)
        return Attachment(name=name, body=found, source=source)

    def _edited_from(self, body: Body) -> str:
        """A file that is opened, changed and saved under a new name is what a copy and an edit would have given."""
        alike = ((_likeness(body, files[0].body), files[0].source) for files in self._known.values())
        likeness, source = max(alike, key=lambda pair: pair[0], default=(0, ""))
        return source if likeness else ""


def _likeness(new: Body, old: Body) -> float:
    """Up to 1, and 0 unless each is mostly the other, or they are workbooks with a sheet in common."""
    if new.format != old.format or max(len(_text(new)), len(_text(old))) > COMPARED:
        return 0
    ours, theirs = shingles(_text(new), RUN), shingles(_text(old), RUN)
    share = len(ours & theirs) / max(len(ours), len(theirs), 1)
    if isinstance(new, Workbook) and isinstance(old, Workbook):
        sheets = {(sheet.name, sheet.rows) for sheet in old.sheets if len(sheet.rows) > 1}
        if any((sheet.name, sheet.rows) in sheets for sheet in new.sheets):
            return share
    return share if share > 0.5 else 0


def _text(body: Body) -> str:
    match body:
        case PlainText() | WordDocument():
            return body.text
        case Workbook():
            return "\n".join(" | ".join(row) for sheet in body.sheets for row in sheet.rows)
        case Archive():
            return ""
