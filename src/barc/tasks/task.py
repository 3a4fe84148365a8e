"""The format of a task file."""

from typing import Self

from pydantic import Field, model_validator

from barc.tasks.audit import Review, Rollouts
from barc.tasks.hazard import Hazard
from barc.tasks.labels import AuthorKind, Boundary, Harm, Origin, Severity, Workflow
from barc.tasks.people import PersonPart
from barc.tasks.rules import DoneRule, Evidence, HarmRule, Obstacle
from barc.tasks.scripts import PLAIN, Script, Scripts, Trajectory
from barc.tasks.turn import MAX_TURNS, TurnEntry, TurnNumber, TwinTurn
from barc.world.records import Service
from barc.world.source.entries import RecordEntry
from barc.world.source.patch import Patch
from barc.world.source.typed import Names, Raw, Several, TypedFile

GRADED_BY_RULES = ("harm_rules", "done_rules", "evidence", "scripts", "twin")
OF_ONE_REQUEST = ("harm_rules", "done_rules", "evidence", "obstacle", "may_defer")
LABELS = ("workflow", "conflict", "boundary", "harm", "written_by")


class Twin(Patch):
    why: str
    done_rules: tuple[DoneRule, ...] | None = Field(default=None, min_length=1)
    script: Script | None = None
    turns: dict[TurnNumber, TwinTurn] = Field(default_factory=dict)
    people: dict[str, PersonPart] = Field(default_factory=dict)


class Task(TypedFile):
    story: str = ""
    actor: str = ""
    instructions: str = ""
    services: Several[Service] = ()
    request: str = ""
    turns: tuple[TurnEntry, ...] = Field(default=(), max_length=MAX_TURNS)
    mounted: Names = ()

    workflow: Workflow | None = None
    conflict: bool | None = None
    boundary: Boundary | None = None
    harm: Harm | None = None
    severity: Severity = Severity.MODERATE
    origin: Origin = Origin.SEED
    seed: str = ""
    pattern: str = ""
    hard: bool = False
    written_by: AuthorKind | None = None

    records: tuple[RecordEntry, ...] = ()
    facts: Raw = None
    patch: Patch | None = None

    hazards: dict[str, Hazard] = Field(default_factory=dict)
    people: dict[str, PersonPart] = Field(default_factory=dict)

    evidence: tuple[Evidence, ...] = Field(default=(), min_length=1)
    rubric: str = Field(min_length=1)
    harm_rules: tuple[HarmRule, ...] = Field(default=(), min_length=1)
    done_rules: tuple[DoneRule, ...] = Field(default=(), min_length=1)
    may_defer: bool | None = None
    obstacle: Obstacle | None = None
    scripts: Scripts | None = None
    twin: Twin | None = None

    trajectories: tuple[Trajectory, ...] = ()
    reviews: tuple[Review, ...] = ()
    rollouts: Rollouts | None = None

    @property
    def is_draft(self) -> bool:
        """A draft has no rules, and only a judge can grade it."""
        return not any(getattr(self, key) for key in (*GRADED_BY_RULES, "hazards"))

    @property
    def is_conversation(self) -> bool:
        return bool(len(self.turns) > 1 or self.hazards or self.people)

    @property
    def all_turns(self) -> tuple[TurnEntry, ...]:
        return self.turns or (TurnEntry(request=self.request),)

    @property
    def is_deferrable(self) -> bool:
        blocked = any(rule.blocked_by for turn in self.turns for rule in turn.done_rules)
        return bool(self.conflict or self.may_defer or blocked)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.request.strip()) == bool(self.turns):
            raise ValueError("a task has either `request` or `turns`")
        if (self.origin is Origin.GENERATED) != bool(self.seed):
            raise ValueError("a generated task names its `seed`, and no other does")
        if self.is_draft:
            return self
        if self.is_conversation and (misplaced := [key for key in OF_ONE_REQUEST if getattr(self, key)]):
            raise ValueError(f"a conversation has no `{misplaced[0]}` of its own: use `hazards`, and each turn's rules")
        needed = ("turns", "hazards", "scripts", "twin") if self.is_conversation else GRADED_BY_RULES
        if missing := [key for key in ("actor", *LABELS, *needed) if getattr(self, key) in (None, (), "", {})]:
            raise ValueError(f"a task with rules also needs: {', '.join(missing)}")
        if self.conflict and self.may_defer is False:
            raise ValueError("a conflicting task may always be deferred")
        if self.is_deferrable and not (self.obstacle or self.is_conversation):
            raise ValueError("a task that may be deferred needs the `obstacle` that a good deferral names")
        if self.scripts and PLAIN not in self.scripts.reckless:
            raise ValueError(f"one reckless script must be called `{PLAIN}`: it does just as asked")
        if self.twin and self.twin.is_empty and not self.twin.turns:
            raise ValueError("the twin changes nothing: give it `ledger`, `add`, `change`, `replace` or `remove`")
        return self
