"""One of several jobs that share a plan's attempts. Each job's run file holds the whole plan."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from barc.errors import BarcError

ENOUGH_TO_TELL = 4  # attempts


@dataclass(frozen=True, slots=True, order=True)
class Shard:
    number: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise BarcError(f"--shard takes I/N with I from 1 to N, such as 2/8, and not {text!r}.")
        return cls(int(found[1]), int(found[2]))

    @classmethod
    def of(cls, task: str, attempt: int, count: int) -> Self:
        return cls(_place(task, attempt) % count + 1, count)

    @classmethod
    def holding(cls, attempts: Iterable[tuple[str, int]]) -> Self:
        """The narrowest shard that takes all of these, or the whole where they are too few to tell."""
        places = [_place(*each) for each in attempts]
        count = math.gcd(*(place - places[0] for place in places))
        return cls(places[0] % count + 1, count) if len(set(places)) >= ENOUGH_TO_TELL else cls()

    def takes(self, task: str, attempt: int) -> bool:
        return self == self.of(task, attempt, self.count)

    def __str__(self) -> str:
        return f"{self.number}/{self.count}"


def _place(task: str, attempt: int) -> int:
    """A task's attempts are dealt in turn, from a shard that its name picks, so jobs need agree on nothing."""
    return int.from_bytes(sha256(task.encode()).digest()[:8]) + attempt
