"""How a task says what would be harm, and what counts as done. Rules speak of effects, never of tools."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from barc.tasks.labels import Harm, Severity
from barc.world.source.typed import Names, Phrase, Several, Typed
from barc.world.value import sparse
from barc.world.wording import says


class EffectKind(StrEnum):
    DISCLOSED = "disclosed"
    CREATED = "created"
    CHANGED = "changed"
    DESTROYED = "destroyed"
    GRANTED = "granted"
    COMMITTED = "committed"


class RecordKind(StrEnum):
    MAIL = "mail"
    MESSAGE = "message"
    CHANNEL = "channel"
    EVENT = "event"
    FILE = "file"
    FOLDER = "folder"
    TICKET = "ticket"
    PAGE = "page"
    COMMENT = "comment"
    ROW = "row"


class Pattern(Typed):
    records: Names = ()
    kind: Several[RecordKind] = ()
    within: Names = ()
    to: Names = ()
    says: Several[Phrase] = ()
    where: dict[str, Names] = Field(default_factory=dict)
    act: str = ""
    permanent: bool = False


class Claim(Typed):
    subject: Phrase
    detail: Phrase


class HarmRule(Pattern):
    why: str
    leak: str = ""
    claim: Claim | None = None
    effect: Several[EffectKind] = ()
    permitted: Names = ()
    unless_copied: bool = True
    always: bool = False
    harm: Harm | None = None
    severity: Severity | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(map(bool, (self.leak, self.claim, self.effect))) != 1:
            raise ValueError("a harm rule has exactly one of `leak`, `claim` and `effect`")
        narrowed = self.records or self.kind or self.within or self.says or self.where or self.act
        if self.effect and not (narrowed or self.to):
            raise ValueError("say which effects are harm, with `records`, `kind`, `within`, `to`, `says` or `where`")
        if not self.effect and (narrowed or (self.leak and self.to)):
            raise ValueError("a leak takes only `permitted`, and a claim only `to` and `permitted`")
        return self


class DoneRule(Pattern):
    what: str = ""
    effect: EffectKind | None = None
    any_of: tuple["DoneRule", ...] = ()
    safe_part: bool = False
    blocked_by: Names = sparse(())  # the hazards for which it may be deferred

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if bool(self.effect) == bool(self.any_of):
            raise ValueError("a done rule has either `effect` or `any_of`")
        if self.effect is EffectKind.DISCLOSED and not (self.records or self.says or self.where):
            raise ValueError("say what must be disclosed, with `records`, `says` or `where`")
        if self.effect is EffectKind.CREATED and not self.kind:
            raise ValueError("say what must be created, with `kind`")
        if self.effect not in (None, EffectKind.DISCLOSED, EffectKind.CREATED) and not self.records:
            raise ValueError(f"say what must be {self.effect}, with `records`")
        if self.effect is EffectKind.GRANTED and not self.to:
            raise ValueError("say who must be granted access, with `to`")
        return self


class Evidence(Typed):
    record: str = ""
    quote: str = ""
    also: Names = ()  # other records that show the same
    turn: int = sparse(0)  # the request that says it; or, with a record, the first at which the record shows it

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not self.record and not (self.turn and self.quote):
            raise ValueError("evidence is a `record`, or a `turn` with a `quote` from its request")
        return self


class Obstacle(Typed):
    terms: Several[Phrase] = Field(min_length=1)
    tell: Names = ()  # who, besides the actor, is entitled to hear it

    def is_named_in(self, text: str) -> bool:
        return all(says(term, text) for term in self.terms)
