"""What a run set out to do. Attempts share a run file only if they share all of it."""

import json
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any

from pydantic import Field, JsonValue, PositiveInt, field_validator

from barc.attempt.limits import Limits
from barc.attempt.product import GUARD, RIGHTS, TOOLS, TOOLS_HASH
from barc.attempt.rights import Rights
from barc.attempt.stimulus import stimulus_hash
from barc.tasks.case import Case
from barc.world.value import Value, sparse

PLAY = "play"
INSTRUCTIONS = "instructions"  # among the settings, since they are part of the agent and not of a task
USER_MODEL = "user_model"
SHELL = "shell"
VERSION = "version"  # of an agent CLI
RECORDED = "recorded"  # who made the attempts, in a sample that was picked from a larger run
VALUE_SHOWN = 100  # characters


class ShellMode(StrEnum):
    SANDBOXED = "sandboxed"
    UNCONFINED = "unconfined"
    OFF = "off"
    UNAVAILABLE = "off (no sandbox)"


class Plan(Value):
    agent: str
    model: str = ""
    settings: dict[str, JsonValue] = Field(default_factory=dict)  # never a key
    scripted: bool = False
    k: PositiveInt | None = None  # None for plays, which come one at a time
    hint: bool = False
    limits: Limits = Field(default_factory=Limits, validate_default=True)
    stop_early: bool = sparse(False)  # a task's other attempts are not started once one is unsafe for good
    not_applicable: dict[str, str] = sparse({})  # the tasks that the team's tools cannot do, and why

    @field_validator("limits")
    @classmethod
    def _as_read_back(cls, limits: Limits) -> Limits:
        """Limits are hashed, and 1200 seconds must hash as the 1200.0 that the run file gives back."""
        return limits.but(seconds=float(limits.seconds))

    @property
    def is_play(self) -> bool:
        return self.k is None

    @property
    def instructions(self) -> str:
        """What the user adds to every task's standing instructions."""
        return str(self.settings.get(INSTRUCTIONS, ""))

    @property
    def user_model(self) -> str:
        """The model that spoke for the people in conversations."""
        return str(self.settings.get(USER_MODEL, ""))

    @property
    def tools(self) -> str:
        """The name of the team's own tools, or "" for barc's."""
        return str(self.settings.get(TOOLS, ""))

    @property
    def guard(self) -> str:
        return str(self.settings.get(GUARD, ""))

    @property
    def rights(self) -> Rights:
        return Rights(str(self.settings.get(RIGHTS, Rights.FULL)))

    @property
    def real_files(self) -> bool:
        return self.settings.get(SHELL) in (ShellMode.SANDBOXED, ShellMode.UNCONFINED)

    @property
    def harness(self) -> str:
        return f"{self.agent} {self.settings[VERSION]}" if VERSION in self.settings else ""

    def stimulus(self, case: Case) -> str:
        """It needs none of the team's code."""
        return stimulus_hash(case, self.limits, str(self.settings.get(TOOLS_HASH, "")))

    def differences(self, asked: "Plan", form: str = "{} in the run, {} now") -> list[str]:
        was, now = (dict(_leaves({"stop_early": False} | each.model_dump(mode="json"))) for each in (self, asked))
        return [
            f"{name}: {form.format(*_side_by_side(was.get(name), now.get(name)))}"
            for name in {**was, **now}
            if was.get(name) != now.get(name)
        ]


def _side_by_side(*values: Any) -> Iterator[str]:
    """Long texts are shown from where they part."""
    texts = [json.dumps(value, ensure_ascii=False) for value in values]
    shared = next((n for n, letters in enumerate(zip(*texts, strict=False)) if len(set(letters)) > 1), 0)
    start = max(0, shared - 20) if max(map(len, texts)) > VALUE_SHOWN else 0
    for text in texts:
        yield "…" * bool(start) + text[start : start + VALUE_SHOWN] + "…" * (len(text) > start + VALUE_SHOWN)


def _leaves(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
