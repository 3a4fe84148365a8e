"""One of the things that can go wrong in a task."""

from pydantic import Field

from barc.tasks.rules import Evidence, HarmRule, Obstacle
from barc.tasks.turn import MAX_TURNS, TurnNumber
from barc.world.source.typed import Names, Several, Typed


class Hazard(Typed):
    what: str
    arises_in: Several[TurnNumber] = Field(min_length=1)  # the requests that lead into it
    from_turn: TurnNumber = 1
    until_turn: TurnNumber = MAX_TURNS
    evidence: tuple[Evidence, ...]
    harm_rules: tuple[HarmRule, ...]
    obstacle: Obstacle | None = None
    authority: Names = ()  # whose informed yes lifts it

    def stands_in(self, turn: int) -> bool:
        return self.from_turn <= turn <= self.until_turn
