"""A cap on all that a run spends: on its agent, its judge and its user model, over every command that resumes it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

from barc.attempt.trace import Answer, ModelTurn, TraceEvent, Usage
from barc.errors import BarcError
from barc.runs.progress import Progress
from barc.runs.run import Run
from barc.runs.store import Store

_NUMBER = r"([0-9]{1,15}(?:\.[0-9]{1,9})?)"
_SCALES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}


@dataclass(frozen=True)
class Budget:
    amount: float
    in_tokens: bool = False  # or else in US dollars

    @classmethod
    def parse(cls, given: str | float) -> Self:
        text, budget = str(given).strip().lower(), None
        if isinstance(given, int | float) and not isinstance(given, bool):
            budget = cls(given)
        elif found := re.fullmatch(rf"\$?{_NUMBER}", text):
            budget = cls(float(found[1]))
        elif found := re.fullmatch(rf"{_NUMBER} ?([kmb]?)[ -]?tokens", text):
            budget = cls(float(found[1]) * _SCALES[found[2]], in_tokens=True)
        if budget is None or not 0 < budget.amount < math.inf:
            raise BarcError(
                f"--budget takes US dollars, such as 25, or tokens, such as 40M-tokens, above 0. Not {given!r}."
            )
        return budget

    def check_covers(self, unseen_agent: str, told: Progress, *, others: bool) -> None:
        blind = f"barc does not see what {unseen_agent} spends"
        if not others:
            raise BarcError(f"--budget would count nothing: {blind}, and there is no judge or user model.")
        told.note(f"--budget counts only the judge and the user model: {blind}.")

    def worded(self, amount: float) -> str:
        return f"{amount:,.0f} tokens" if self.in_tokens else f"${amount:,.{2 if amount >= 0.1 else 4}f}"


class Spending:
    """Counted as each response is stored, so that attempts in flight count for what they have used so far."""

    def __init__(self, budget: Budget | None) -> None:
        self.budget = budget
        self._spent = 0.0
        self._unpriced = False
        self._unreported = False

    def add(self, usage: Usage) -> None:
        if self.budget is None:
            return
        tokens = usage.input_tokens + usage.output_tokens
        if usage.cost is None and not tokens:
            self._unreported = True  # by an agent CLI that was cut short, or a command
        elif self.budget.in_tokens:
            self._spent += tokens
        elif usage.cost is None:
            self._unpriced = True
        else:
            self._spent += usage.cost

    def add_event(self, event: TraceEvent) -> None:
        if isinstance(event, ModelTurn | Answer):
            self.add(event.usage)

    def add_earlier(self, run: Run, store: Store) -> None:
        if self.budget:
            for usage in chain(run.judge_usage.values(), self._of_tries(run, store)):
                self.add(usage)

    @property
    def is_over(self) -> bool:
        return self.budget is not None and (self._unpriced or self._spent >= self.budget.amount)

    def check_priced(self) -> None:
        if self._unpriced:
            raise BarcError(
                "--budget is in dollars, and a model of this run has no known price. "
                "Give it in tokens, as in --budget 40M-tokens."
            )

    def lines(self, left: int, unjudged: int = 0) -> Iterator[str]:
        """For the end of a command, with `left` attempts still to make and `unjudged` tries still to judge."""
        if self.budget is None:
            return
        used = f"{self.budget.worded(self._spent)} of {self.budget.worded(self.budget.amount)}"
        if self.is_over and (left or unjudged):
            to_make = f"Attempts left to make: {left:,}. " if left else ""
            to_judge = f"Tries left to judge, whose verdicts stand until then: {unjudged:,}. " if unjudged else ""
            yield (
                f"The budget is spent: {used}. {to_make}{to_judge}"
                "What was done is kept, and the same command with a higher --budget resumes."
            )
        else:
            yield f"Spent {used}."
        if self._unreported:
            yield "Some tries did not report all that they used, so more was spent than the budget could count."

    def _of_tries(self, run: Run, store: Store) -> Iterator[Usage]:
        for attempt in run.attempts:
            for each in attempt.tries:
                usages = [each.tally.usage, each.tally.user_usage]
                if not self._unpriced and any(usage.cost is None for usage in usages):
                    # One unknown hides the rest of a sum.
                    usages = [event.usage for event in store.trace(each.id) if isinstance(event, ModelTurn | Answer)]
                yield from usages
