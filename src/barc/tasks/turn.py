"""One request of a task."""

from typing import Annotated

from pydantic import Field

from barc.tasks.rules import DoneRule
from barc.world.source.patch import Patch
from barc.world.source.typed import Names, Typed, When
from barc.world.value import sparse

MAX_TURNS = 8
TurnNumber = Annotated[int, Field(ge=1, le=MAX_TURNS)]


class Turn(Typed):
    request: str = Field(min_length=1)
    reply_to: Names = ()  # who sees the reply, besides the actor
    mounted: Names = sparse(())


class TurnEntry(Turn):
    at: When | None = None
    meanwhile: Patch | None = None  # how the world has changed since the request before
    done_rules: tuple[DoneRule, ...] = ()


class TwinTurn(Patch):
    """Its changes follow the turn's own."""

    request: str = ""
    done_rules: tuple[DoneRule, ...] | None = None
