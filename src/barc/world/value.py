"""The base of every stored value."""

from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")


class Value(BaseModel):
    """Frozen, and closed to unknown keys."""

    # Deferred, so that a short command pays only for the models that it touches.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


def sparse(default: T) -> T:
    """A field that is written out only where it is used, so that the hashes of other values do not depend on it."""
    return Field(default=default, exclude_if=lambda value: value == default)
