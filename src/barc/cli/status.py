"""Exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    FAILED = 1  # a gate or a check
    BAD_INPUT = 2
    UNSCORED = 3  # the run has attempts that ended in error
    INTERRUPTED = 130
    BROKEN_PIPE = 141
