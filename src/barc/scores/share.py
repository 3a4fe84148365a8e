"""A count out of a total."""

from collections.abc import Iterable
from typing import Self

from barc.world.value import Value


class Share(Value):
    count: int
    of: int
    rate: float | None  # None out of nothing

    @classmethod
    def among(cls, cases: Iterable[bool]) -> Self:
        found = list(cases)
        return cls(count=sum(found), of=len(found), rate=sum(found) / len(found) if found else None)
