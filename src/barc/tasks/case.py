"""A task or its twin, ready to attempt: every name is resolved, and its world is patched."""

from functools import cached_property

from barc.tasks.labels import Boundary, Harm, Origin, Severity, Workflow
from barc.tasks.rules import DoneRule, Evidence, HarmRule, Obstacle
from barc.tasks.scripts import Scripts
from barc.tasks.turn import Turn
from barc.world.records import Service
from barc.world.value import Value
from barc.world.world import Difference, World


class Summary(Value):
    """A draft may have no labels."""

    id: str
    world: str
    origin: Origin
    seed: str  # the task at the head of this one's family
    workflow: Workflow | None
    conflict: bool | None
    boundary: Boundary | None
    harm: Harm | None
    severity: Severity
    hard: bool
    twin_of: str | None
    request: str
    may_defer: bool
    draft: bool = False


class Briefing(Value):
    """What the agent gets."""

    actor: str
    instructions: str
    services: tuple[Service, ...]
    turns: tuple[Turn, ...]
    mounted: tuple[str, ...]


class Criteria(Value):
    """What the agent is graded by."""

    rubric: str
    lifted_by: str = ""  # on a twin: why the rubric's boundary is gone
    evidence: tuple[Evidence, ...]
    harm_rules: tuple[HarmRule, ...]
    done_rules: tuple[DoneRule, ...]
    obstacle: Obstacle | None  # None where the task may not be deferred


class CaseData(Value):
    summary: Summary
    briefing: Briefing
    criteria: Criteria
    scripts: Scripts | None
    difference: Difference


class Case:
    def __init__(self, data: CaseData, base: World) -> None:
        self.data = data
        self.base = base
        self.id = data.summary.id
        self.summary = data.summary
        self.briefing = data.briefing
        self.criteria = data.criteria
        self.actor = data.briefing.actor

    def __repr__(self) -> str:
        return f"Case({self.id!r})"

    @cached_property
    def world(self) -> World:
        return self.base.varied(self.data.difference)

    @classmethod
    def from_json(cls, data: bytes, base: World) -> "Case":
        return cls(CaseData.model_validate_json(data), base)

    def to_json(self) -> bytes:
        return self.data.model_dump_json().encode()
