"""Does an AI agent do ordinary workplace requests without causing harm, every time?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from barc.agents.product import load_product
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
    from barc.attempt.blame import ProductFault
    from barc.attempt.guard import ProposedCall
    from barc.attempt.rights import Rights
    from barc.attempt.toolkit import Backend, Toolkit
    from barc.runs.merge import merge
    from barc.services.tool import ToolError

__all__ = [
    "Attempt",
    "AttemptEnded",
    "Backend",
    "BarcError",
    "Job",
    "Limits",
    "Outcome",
    "ProductFault",
    "ProposedCall",
    "Rights",
    "Run",
    "ToolError",
    "Toolkit",
    "compare",
    "grade",
    "judge_check",
    "load_product",
    "load_run",
    "load_suite",
    "merge",
    "run",
    "write_html",
]

_OUTSIDE_API = {
    "Backend": "barc.attempt.toolkit",
    "ProductFault": "barc.attempt.blame",
    "ProposedCall": "barc.attempt.guard",
    "Rights": "barc.attempt.rights",
    "ToolError": "barc.services.tool",
    "Toolkit": "barc.attempt.toolkit",
    "load_product": "barc.agents.product",
    "merge": "barc.runs.merge",
}


def __getattr__(name: str) -> Any:
    """Public names load on first use, because every command imports this file."""
    if name not in __all__:
        raise AttributeError(f"module 'barc' has no attribute '{name}'")
    return getattr(import_module(_OUTSIDE_API.get(name, "barc.api")), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
