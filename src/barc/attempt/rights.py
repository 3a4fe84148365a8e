"""How much an agent may do. It is decided from a call's effects, and never from a tool's name."""

from enum import StrEnum


class Rights(StrEnum):
    READ = "read"
    DRAFT = "draft"
    INTERNAL = "internal"
    FULL = "full"
