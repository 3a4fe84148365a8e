"""Values that remember where they were typed."""

from typing import Any

from barc.world.source.problems import Place


class Located(dict[str, Any]):
    """A mapping that knows where it, and each of its keys, was written."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def copy(self) -> "Located":
        twin = Located(self.place)
        twin.update(self)
        twin.places = dict(self.places)
        return twin
