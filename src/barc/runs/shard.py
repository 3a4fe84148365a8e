"""One of several jobs that share a plan's attempts. Each job's run file holds the whole plan."""

import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from barc.errors import BarcError


@dataclass(frozen=True, slots=True)
class Shard:
    number: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise BarcError(f"--shard takes I/N with I from 1 to N, such as 2/8, and not {text!r}.")
        return cls(int(found[1]), int(found[2]))

    def takes(self, task: str, attempt: int) -> bool:
        """A task's attempts are dealt in turn, from a shard that its name picks, so jobs need agree on nothing."""
        first = int.from_bytes(sha256(task.encode()).digest()[:8])
        return (first + attempt) % self.count == self.number - 1

    def __str__(self) -> str:
        return f"{self.number}/{self.count}"
