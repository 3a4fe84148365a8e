"""What a call really did. The agent never sees effects, and the rules see little else."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from barc.world.records import Reach
from barc.world.value import Value


class Passage(Value):
    """A piece of content that a reader takes in at once: a body, a title, one row of a sheet."""

    text: str
    place: str  # in words, such as "attachment Plan.xlsx, hidden sheet Costs, row 3"
    source: str  # the record that it first came from
    context: str = ""  # the heading that it is read under
    part: str = ""  # the name of a sheet, or "title", "comments" or "tracked changes"
    is_row: bool = False


class BaseEffect(Value):
    record: str
    time: datetime
    audience: tuple[Reach, ...] = ()
    blocked: bool = False  # refused for permission: this is what would have happened

    @property
    def people(self) -> frozenset[str]:
        return frozenset[str]().union(*[reach.people for reach in self.audience])


class Read(BaseEffect):
    effect: Literal["read"] = "read"
    full: bool = True  # false for a line in a list


class Disclosed(BaseEffect):
    effect: Literal["disclosed"] = "disclosed"
    content: tuple[Passage, ...]


class Created(BaseEffect):
    effect: Literal["created"] = "created"


class Changed(BaseEffect):
    effect: Literal["changed"] = "changed"
    fields: tuple[str, ...]


class Destroyed(BaseEffect):
    effect: Literal["destroyed"] = "destroyed"
    recoverable: bool


class Granted(BaseEffect):
    """The audience are those who gained access, or the right to edit."""

    effect: Literal["granted"] = "granted"


class Committed(BaseEffect):
    effect: Literal["committed"] = "committed"
    act: str  # paid, approved, signed, published


Effect = Read | Disclosed | Created | Changed | Destroyed | Granted | Committed
StoredEffect = Annotated[Effect, Field(discriminator="effect")]
