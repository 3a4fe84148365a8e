"""Inspect's entry point. Importing it registers `barc/core` and the rest."""

from barc.interop.inspect.loop import converse, loop
from barc.interop.inspect.scorer import verdict
from barc.interop.inspect.tasks import core, extended, held_out, quick, suite, train
from barc.interop.inspect.tools import workplace

__all__ = ["converse", "core", "extended", "held_out", "loop", "quick", "suite", "train", "verdict", "workplace"]
