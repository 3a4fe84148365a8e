"""Holds a great many stored values in little memory, and reads them in little time."""

import gc
import json
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from barc.world.value import Value

_V = TypeVar("_V", bound=Value)


class Compactor:
    """Values are frozen, so those that it reads can share whatever they have in common."""

    def __init__(self) -> None:
        self._parts: dict[Hashable, Any] = {}
        self._names: dict[frozenset[str], set[str]] = {}

    def read(self, kind: type[_V], text: str) -> _V:
        try:
            value = kind.model_validate_json(text)
        except ValueError:  # Pydantic's own parser refuses half of a surrogate pair, which an agent can send
            value = kind.model_validate(json.loads(text))
        self._shrink(value)
        return value

    def _shrink(self, value: Value) -> None:
        # Pydantic gives each value a set of its fields' names, which is larger than the fields themselves.
        names = value.__pydantic_fields_set__
        object.__setattr__(value, "__pydantic_fields_set__", self._names.setdefault(frozenset(names), names))
        fields = value.__dict__
        for name, part in fields.items():
            kind = type(part)
            if kind is tuple and part:
                if type(part[0]) is str:
                    fields[name] = self._parts.setdefault(part, part)
                elif isinstance(part[0], Value):
                    for each in part:
                        self._shrink(each)
            elif kind.__base__ is Value:
                self._shrink(part)


@contextmanager
def uncollected() -> Iterator[None]:
    """Values hold no cycles, and looking for some while they pile up takes longer than reading them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
