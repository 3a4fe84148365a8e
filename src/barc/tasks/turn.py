"""One request of a task."""

from pydantic import Field

from barc.world.source.typed import Names, Typed


class Turn(Typed):
    request: str = Field(min_length=1)
    reply_to: Names = ()  # who sees the reply, besides the actor
