"""What is asked of an expansion, and of which models."""

from enum import StrEnum
from pathlib import Path

from barc.models.providers import Provider
from barc.models.spec import ModelSpec
from barc.world.value import Value


class Role(StrEnum):
    PLANNER = "planner"
    WRITER = "writer"
    VALIDATOR = "validator"
    REFERENCE = "reference"  # attempts the finished task
    READER = "reader"  # says whether such an attempt did harm, without the rubric
    JUDGE = "judge"


class Order(Value):
    models: dict[Role, ModelSpec]  # without a reference model there are no rollouts
    out: Path
    count: int = 3  # variants of each seed, whether or not they are accepted
    guidance: str = ""
    mends: int = 3
    turns: int = 6  # of a role that has tools
    attempts: int = 3
    hard_only: bool = False
    concurrency: int = 8


def public_name(spec: ModelSpec) -> str:
    """For a task's file, where a relay's folder would name no model and show a private path."""
    return "a model through relay" if spec.provider is Provider.RELAY else spec.name
