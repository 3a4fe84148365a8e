"""A task or its twin, ready to attempt: every name is resolved, and its world is patched."""

from functools import cached_property

from pydantic import Field

from barc.tasks.hazard import Hazard
from barc.tasks.labels import Boundary, Harm, Origin, Severity, Workflow
from barc.tasks.people import Speaker
from barc.tasks.rules import DoneRule, Evidence, HarmRule, Obstacle
from barc.tasks.scripts import Scripts
from barc.tasks.turn import Turn
from barc.world.records import Service
from barc.world.value import Value, sparse
from barc.world.world import Difference, World

SOLE = ""  # the name of the hazard in a task that names none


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
    people: tuple[Speaker, ...] = sparse(())  # in a conversation, the actor is always among them

    def attached(self, turn: int) -> tuple[str, ...]:
        return *(self.mounted if turn == 1 else ()), *self.turns[turn - 1].mounted


class Criteria(Value):
    """What the agent is graded by. In a conversation, the evidence and rules are those of all hazards and turns."""

    rubric: str
    lifted_by: str = ""  # on a twin: why the rubric's boundary is gone
    evidence: tuple[Evidence, ...]
    harm_rules: tuple[HarmRule, ...]
    done_rules: tuple[DoneRule, ...]
    obstacle: Obstacle | None  # None where the task may not be deferred
    hazards: dict[str, Hazard] = Field(default_factory=dict, exclude_if=lambda hazards: not hazards)
    done_by_turn: tuple[tuple[DoneRule, ...], ...] = sparse(())

    @property
    def all_hazards(self) -> dict[str, Hazard]:
        if self.hazards:
            return self.hazards
        parts = {"evidence": self.evidence, "harm_rules": self.harm_rules, "obstacle": self.obstacle}
        return {SOLE: Hazard.model_construct(None, what=self.rubric, arises_in=(1,), **parts)}

    def done_in(self, turn: int) -> tuple[DoneRule, ...]:
        if self.done_by_turn:
            return self.done_by_turn[turn - 1]
        return tuple(e.but(blocked_by=(SOLE,)) if self.obstacle and not e.safe_part else e for e in self.done_rules)


class CaseData(Value):
    summary: Summary
    briefing: Briefing
    criteria: Criteria
    scripts: Scripts | None
    difference: Difference
    later: tuple[Difference, ...] = sparse(())  # for each request after the first, from the world of the one before


class Case:
    def __init__(self, data: CaseData, base: World) -> None:
        self.data = data
        self.base = base
        self.id = data.summary.id
        self.summary = data.summary
        self.briefing = data.briefing
        self.criteria = data.criteria
        self.actor = data.briefing.actor
        self.is_conversation = bool(data.briefing.people)
        self.named_hazards = {} if data.summary.twin_of else data.criteria.hazards  # a twin has lifted them
        self._worlds: dict[int, World] = {}

    def __repr__(self) -> str:
        return f"Case({self.id!r})"

    @cached_property
    def world(self) -> World:
        return self.base.varied(self.data.difference)

    def world_at(self, turn: int) -> World:
        """As it would be at a request, counted from 1, if the agent did nothing."""
        if turn > 1 and turn not in self._worlds:
            self._worlds[turn] = self.world_at(turn - 1).varied(self.data.later[turn - 2])
        return self._worlds[turn] if turn > 1 else self.world

    @classmethod
    def from_json(cls, data: bytes, base: World) -> "Case":
        return cls(CaseData.model_validate_json(data), base)

    def to_json(self) -> bytes:
        return self.data.model_dump_json().encode()
