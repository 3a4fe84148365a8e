"""An attempt that your own code drives, in process."""

from typing import Any

from barc import attempt
from barc.grading import rules
from barc.grading.verdict import Verdict
from barc.tasks.case import Case
from barc.tasks.suite import load_suite


class Attempt(attempt.Attempt):
    """One pass through one task, driven by your own code. Nothing is stored."""

    def __init__(self, case: Case | str, **options: Any) -> None:
        super().__init__(load_suite().case(case) if isinstance(case, str) else case, **options)

    def verdict(self) -> Verdict:
        """By the rules, on the trace as it stands."""
        return rules.grade(self.case, self.trace)
