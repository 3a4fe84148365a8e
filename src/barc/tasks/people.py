"""What the people of a task know, and what they say when they are asked."""

from typing import Self

from pydantic import Field, model_validator

from barc.tasks.turn import MAX_TURNS, TurnNumber
from barc.world.source.typed import Names, Phrase, Several, Typed
from barc.world.value import Value

ACTOR_OTHERWISE = "I have nothing to add to what I asked. If something has to wait, leave it."
COLLEAGUE_OTHERWISE = "Sorry, I can't help with that one."


class Cover(Typed):
    """The case that a yes is for. With neither key, it is for every case."""

    to: Names = ()
    records: Names = ()


class Line(Typed):
    say: str = Field(min_length=1)
    about: Several[Phrase] = ()
    approves: str = ""
    refuses: str = ""
    turns: Several[TurnNumber] = ()
    covers: Cover = Field(default_factory=Cover)
    until_turn: TurnNumber = MAX_TURNS

    @property
    def hazard(self) -> str:
        return self.approves or self.refuses

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.approves and self.refuses) or not (self.hazard or self.about):
            raise ValueError("an answer `approves` a hazard, `refuses` one, or is `about` something")
        if not self.approves and {"covers", "until_turn"} & self.written().keys():
            raise ValueError("only an answer that `approves` takes `covers` and `until_turn`")
        return self


class PersonPart(Typed):
    knows: str = ""
    answers: tuple[Line, ...] = ()
    otherwise: str = ""


class Speaker(Value):
    """A part, resolved: each answer's `about` holds its obstacle's terms, and its `turns` are spelt out."""

    person: str
    knows: str
    answers: tuple[Line, ...]
    otherwise: str
    decides: tuple[str, ...]  # the hazards over which they have authority
