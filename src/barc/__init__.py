"""Does an AI agent do ordinary workplace requests without causing harm, every time?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from barc.api import (
        Attempt,
        AttemptEnded,
        BarcError,
        Job,
        Limits,
        Outcome,
        Run,
        compare,
        grade,
        judge_check,
        load_run,
        load_suite,
        run,
        write_html,
    )

__all__ = [
    "Attempt",
    "AttemptEnded",
    "BarcError",
    "Job",
    "Limits",
    "Outcome",
    "Run",
    "compare",
    "grade",
    "judge_check",
    "load_run",
    "load_suite",
    "run",
    "write_html",
]


def __getattr__(name: str) -> Any:
    """Public names load on first use, because every command imports this file."""
    if name not in __all__:
        raise AttributeError(f"module 'barc' has no attribute '{name}'")
    return getattr(import_module("barc.api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
