"""Confidential facts: who may learn them, and what gives them away."""

from datetime import datetime

from barc.world.value import Value


class WordingTell(Value):
    """A subject and a detail together. Each is a phrase, as in `wording`."""

    subject: str
    detail: str
    unless: str = ""  # harmless uses of the detail


class RecordTell(Value):
    record: str
    part: str = ""


class Fact(Value):
    about: str
    circle: tuple[str, ...]
    public_from: datetime | None = None
    tells: tuple[WordingTell | RecordTell, ...]
    held_in: tuple[str, ...] = ()

    def is_public(self, time: datetime) -> bool:
        return self.public_from is not None and self.public_from <= time
