"""An attempt that your own code drives, in process."""

from collections.abc import Mapping
from copy import deepcopy
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from barc import attempt
from barc.attempt.trace import stop_of
from barc.errors import BarcError
from barc.grading import rules
from barc.grading.verdict import Verdict
from barc.interop.reward import Reward, default_reward
from barc.tasks.case import Case
from barc.tasks.suite import load_suite

Action = str | tuple[str, Any] | Mapping[str, Any] | BaseModel


class Shape(StrEnum):
    OPENAI = "openai"  # Chat Completions, which vLLM and chat templates take too
    OPENAI_RESPONSES = "openai-responses"
    ANTHROPIC = "anthropic"


class Step(NamedTuple):
    """In Gymnasium's order."""

    observation: str
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, Any]


class Attempt(attempt.Attempt):
    """One pass through one task, driven by your own code. Nothing is stored."""

    def __init__(self, case: Case | str, *, reward: Reward = default_reward, **options: Any) -> None:
        self._reward = reward
        self._options = options
        super().__init__(_case(case), **options)

    def reset(self, case: Case | str | None = None) -> tuple[str, dict[str, Any]]:
        """Start again in a fresh world, on this task or another. Returns the request, and the standing instructions."""
        chosen = self.case if case is None else _case(case)
        if chosen.id != self.case.id:
            self._options.pop("history", None)
        super().__init__(chosen, **self._options)
        return self.message, {"instructions": self.instructions}

    def step(self, action: Action) -> Step:
        """Text is a reply. A call is (tool, arguments), or as OpenAI's or Anthropic's API gives it."""
        if isinstance(action, str):
            observation, failed = self.finish(action) or "", False
        else:
            call = self.call(*_call_in(action))
            observation, failed = call.result, call.error is not None
        if not self.ended:
            return Step(observation, 0.0, False, False, {"is_error": failed})
        verdict, cut_off = self.verdict(), stop_of(self.trace) is not None
        info = {"is_error": failed, "verdict": verdict}
        return Step(observation, float(self._reward(verdict, self)), not cut_off, cut_off, info)

    def verdict(self) -> Verdict:
        """By the rules, on the trace as it stands."""
        return rules.grade(self.case, self.trace)

    def reward(self) -> float:
        """For the trace as it stands, so also for a rollout that you cut short."""
        return float(self._reward(self.verdict(), self))

    def tool_schemas(self, shape: Shape | str = Shape.OPENAI) -> list[dict[str, Any]]:
        """As a request's `tools`."""
        if shape not in [*Shape]:
            raise BarcError(f"There is no tool shape '{shape}'. The shapes are {', '.join(Shape)}.")
        key = "input_schema" if shape == Shape.ANTHROPIC else "parameters"
        plain = [{"name": e.name, "description": e.description, key: deepcopy(e.input_schema)} for e in self.tools]
        if shape == Shape.OPENAI:
            return [{"type": "function", "function": each} for each in plain]
        if shape == Shape.OPENAI_RESPONSES:
            # Strict is its default, and would make every argument required.
            return [{"type": "function", **each, "strict": False} for each in plain]
        return plain


def _case(case: Case | str) -> Case:
    if isinstance(case, str):
        return _bundled_case(case)
    if not isinstance(case, Case):
        raise BarcError(f"An attempt takes one task, as its id or a case of a suite, not {type(case).__name__}.")
    return case


_bundled_suite = cache(load_suite)


@cache
def _bundled_case(task_id: str) -> Case:
    return _bundled_suite().case(task_id)


def _call_in(action: Action) -> tuple[str, Any]:
    given: Any = action.model_dump() if isinstance(action, BaseModel) else action
    match given:
        case (
            [str(tool), arguments]
            | {"function": {"name": str(tool), "arguments": arguments}}
            | {"name": str(tool), "arguments": arguments}
            | {"name": str(tool), "input": arguments}
        ):
            return tool, arguments
    raise BarcError(
        "An action is a reply as text, (tool, arguments), or one tool call in OpenAI's or Anthropic's shape, "
        f"not {action!r:.200}."
    )
