"""What an attempt needs of a real directory that stands for the actor's folder."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from barc.attempt.trace import Blind
from barc.services.desk import Desk
from barc.world.effects import Read
from barc.world.view import View


class Capture(NamedTuple):
    paths: tuple[str, ...]  # none if there is nothing to record
    opened: tuple[Read, ...]
    blind: tuple[Blind, ...]


class RealFolder(Protocol):
    @property
    def root(self) -> str:
        """Its path, as the agent sees it."""

    def capture(self, desk: Desk, *, in_passing: bool) -> Capture:
        """Do at the desk what the agent has done on disk. `in_passing`, a file that looks half written can wait."""

    def publish(self, world: View, attached: Iterable[str] = ()) -> None:
        """Do on disk what has been done in the world, and add the files that came with a request."""
