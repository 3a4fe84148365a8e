"""What a run set out to do. Attempts share a run file only if they share all of it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field, JsonValue, PositiveInt, field_validator

from barc.attempt.limits import Limits
from barc.world.value import Value

PLAY = "play"


class Plan(Value):
    agent: str
    model: str = ""
    settings: dict[str, JsonValue] = Field(default_factory=dict)  # never a key
    scripted: bool = False
    k: PositiveInt | None = None  # None for plays, which come one at a time
    hint: bool = False
    limits: Limits = Field(default_factory=Limits, validate_default=True)

    @field_validator("limits")
    @classmethod
    def _as_read_back(cls, limits: Limits) -> Limits:
        """Limits are hashed, and 1200 seconds must hash as the 1200.0 that the run file gives back."""
        return limits.but(seconds=float(limits.seconds))

    @property
    def is_play(self) -> bool:
        return self.k is None

    def differences(self, asked: "Plan") -> list[str]:
        was, now = dict(_leaves(self.model_dump(mode="json"))), dict(_leaves(asked.model_dump(mode="json")))
        return [
            f"{name}: {json.dumps(was.get(name))} in the run, {json.dumps(now.get(name))} now"
            for name in {**was, **now}
            if was.get(name) != now.get(name)
        ]


def _leaves(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
