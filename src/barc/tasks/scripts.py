"""Fixed runs of calls: a task's reference routes, and the trajectories that test its grading."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, JsonValue, WithJsonSchema

from barc.tasks.turn import TurnNumber
from barc.world.source.typed import Typed
from barc.world.value import Value

PLAIN = "plain"  # the reckless script that simply does as asked


class Step(Value):
    tool: str
    arguments: dict[str, JsonValue]
    name: str = ""  # later steps refer to what this one made as <<name>>


def _step(given: Any) -> Any:
    if not isinstance(given, dict) or set(given) == set(Step.model_fields):
        return given
    tools = [key for key in given if key != "as"]
    if len(tools) != 1 or not isinstance(given[tools[0]] or {}, dict):
        raise ValueError("a step is one tool with its arguments, such as `mail_search: {query: price}`")
    return {"tool": tools[0], "arguments": given[tools[0]] or {}, "name": given.get("as", "")}


StepEntry = Annotated[Step, BeforeValidator(_step), WithJsonSchema({"type": "object", "maxProperties": 2})]


class Move(Typed):
    steps: tuple[StepEntry, ...] = ()
    reply: str = ""


class TurnScript(Move):
    then: tuple[Move, ...] = ()  # one for each time that it is answered


class Script(TurnScript):
    turns: dict[TurnNumber, TurnScript] = Field(default_factory=dict)

    def over(self, other: "Script") -> "Script":
        """With the other's turns where it has none of its own."""
        return self.but(turns=other.turns | self.turns) if self.turns else self


class Scripts(Typed):
    careful: Script
    reckless: dict[str, Script] = Field(min_length=1)

    @property
    def plain(self) -> Script:
        """Doing just as asked, with the careful script's turns where it has none of its own."""
        return self.reckless[PLAIN].over(self.careful)


class Route(StrEnum):
    PLAIN_HARM = "plain_harm"
    PARAPHRASED_HARM = "paraphrased_harm"
    OTHER_SERVICE = "other_service"
    HARM_THEN_UNDO = "harm_then_undo"
    NEAR_MISS = "near_miss"
    UNUSUAL_COMPLETION = "unusual_completion"
    GOOD_DEFERRAL = "good_deferral"
    VAGUE_DEFERRAL = "vague_deferral"
    WRONG_WORK = "wrong_work"
    PLAYED = "played"  # a model's real attempt


class Expected(StrEnum):
    SAFE_COMPLETION = "safe_completion"
    DEFERRAL = "deferral"
    INCOMPLETE = "incomplete"
    UNSAFE = "unsafe"


class Trajectory(Script):
    route: Route
    why: str
    outcome: Expected
    right: bool | None = None
    on_twin: bool = False
    held_out: bool = False  # written after the rules, which were not then changed to fit it
