"""How one score differs between two sets of results on the same tasks."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from statistics import fmean

from barc.scores.paired import ROUNDING, Paired, paired
from barc.scores.parts import ScoreName, parts
from barc.scores.passk import Bounds
from barc.scores.results import TaskResults
from barc.world.value import Value


class Direction(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    CANNOT_TELL = "cannot_tell"


class Flip(Value):
    """A task whose value moved, however its unscored attempts would have gone."""

    task: str
    before: float
    after: float


class Difference(Value):
    before: float
    after: float
    difference: float  # of the two scores as they are shown, each at its worst
    interval: tuple[float, float]
    p_value: float
    direction: Direction
    detectable: float | None
    tasks: int
    families: int
    regressed: bool  # what a gate acts on: worse, or worse for all that the unscored attempts can show
    flips: tuple[Flip, ...]  # the falls first


def difference(
    name: ScoreName, before: Sequence[TaskResults], after: Sequence[TaskResults], k: int
) -> Difference | None:
    """None if the score has no task in both."""
    old, new = parts(name, before, k), parts(name, after, k)
    pairs = {task: (old[task].bounds, part.bounds) for task, part in new.items() if task in old}
    if not pairs:
        return None
    # A results file may not know the families that the other side does.
    family_from = min(new, old, key=lambda side: len({side[task].family for task in pairs}))

    def tested(change: Callable[[Bounds, Bounds], float]) -> Paired:
        return paired((family_from[task].family, change(*pair)) for task, pair in pairs.items())

    shown = tested(lambda a, b: b.worst - a.worst)
    least, most = tested(lambda a, b: b.worst - a.best), tested(lambda a, b: b.best - a.worst)
    if least.sign > 0:
        direction, deciding = Direction.BETTER, least
    elif most.sign < 0:
        direction, deciding = Direction.WORSE, most
    else:
        direction, deciding = Direction.CANNOT_TELL, least if shown.mean > 0 else most
    open_ended = least.mean <= 0 <= most.mean and least.mean != most.mean
    base_has_gaps = any(len(task.scored) + task.skipped < task.planned for task in before)
    flips = [
        Flip(task=task, before=a.worst, after=b.worst)
        for task, (a, b) in pairs.items()
        if b.worst > a.best + ROUNDING or b.best < a.worst - ROUNDING
    ]
    return Difference(
        before=fmean(a.worst for a, _ in pairs.values()),
        after=fmean(b.worst for _, b in pairs.values()),
        difference=shown.mean,
        interval=(least.interval[0], most.interval[1]),
        p_value=1 if open_ended else deciding.p_value,
        direction=direction,
        detectable=deciding.detectable,
        tasks=len(pairs),
        families=len({family_from[task].family for task in pairs}),
        regressed=direction is Direction.WORSE or shown.sign < 0 or (base_has_gaps and least.sign < 0),
        flips=tuple(sorted(flips, key=lambda flip: (flip.after - flip.before, flip.task))),
    )
