"""A floor under a score, for CI."""

from dataclasses import dataclass
from typing import Self

from barc.errors import BarcError, suggestion
from barc.scores.scorecard import Scorecard, ScoreName

ROUNDING = 1e-12  # a mean of fractions that is exactly the floor must not fail by a float's last bit


@dataclass(frozen=True)
class Gate:
    score: ScoreName
    floor: float

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `SCORE=0.9` or `SCORE=90%`."""
        name, _, number = (part.strip() for part in text.partition("="))
        names = [known.value for known in ScoreName]
        if name not in names:
            hint = suggestion(name, names) or f" The scores are {', '.join(names)}."
            raise BarcError(f"--fail-under {text}: there is no score '{name}'.{hint}")
        try:
            floor = float(number[:-1]) / 100 if number.endswith("%") else float(number)
        except ValueError:
            floor = -1
        if not 0 <= floor <= 1:
            raise BarcError(f"--fail-under {text}: give a fraction or a percentage, as in {name}=0.9 or {name}=90%.")
        return cls(ScoreName(name), floor)

    def failure(self, card: Scorecard) -> str | None:
        """Why the scorecard fails. A score that cannot be computed does not pass, and one withheld is refused."""
        if reason := card.withheld.get(self.score):
            raise BarcError(f"--fail-under {self.score}: this score is withheld, because {reason}.")
        value = card.value(self.score)
        if value is None:
            return f"{self.score} cannot be computed: the results have no {'twins' if card.tasks else 'hazard tasks'}"
        return f"{self.score} is {value:.6g}, under {self.floor:.6g}" if value < self.floor - ROUNDING else None
