"""One agent's pass through one task: the dispatcher, the trace, replay."""

from barc.attempt.attempt import Attempt, AttemptEnded, Log
from barc.attempt.limits import Limits
from barc.attempt.stimulus import stimulus_hash

__all__ = ["Attempt", "AttemptEnded", "Limits", "Log", "stimulus_hash"]
