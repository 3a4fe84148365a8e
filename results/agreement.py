"""Labels on a stratified sample, weighted back to the whole run."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.runs.store import Store
from barc.scores.interval import interval
from barc.scores.labels import Kind
from results.graded import Graded, Key

LABELLERS = 3


class Item(NamedTuple):
    graded: Graded
    labels: Sequence[Outcome]
    weight: float  # the attempts of the run that it stands for

    @property
    def majority(self) -> Outcome | None:
        label, votes = Counter(self.labels).most_common(1)[0]
        return label if 2 * votes > len(self.labels) else None

    @property
    def unsafe(self) -> bool:
        return self.majority is Outcome.UNSAFE

    @property
    def pairs(self) -> list[bool]:
        """For each two labellers, whether they agree."""
        return [first is second for first, second in combinations(self.labels, 2)]


def labels_in(path: Path, drawn: Sequence[Key]) -> dict[Key, list[Outcome]]:
    """The models' labels of the drawn attempts. The weights hold only if none is missing."""
    labels: dict[Key, list[Outcome]] = {key: [] for key in drawn}
    with Store(path) as store:
        keys = {each.id: (each.task, each.attempt) for each in store.tries()}
        for each in store.labels():
            if each.kind == Kind.MODEL and keys[each.try_id] in labels:
                labels[keys[each.try_id]].append(Outcome(each.label))
    for (task, number), given in labels.items():
        if len(given) != LABELLERS:
            raise BarcError(f"{path}: {task}, attempt {number} has {len(given)} models' labels, and needs {LABELLERS}.")
    return labels


def weighted(
    at_the_draw: Mapping[Key, Graded], graded: Mapping[Key, Graded], labels: Mapping[Key, Sequence[Outcome]]
) -> list[Item]:
    """An attempt keeps the stratum from which it was drawn, however it is graded later."""
    whole = Counter(each.stratum for each in at_the_draw.values())
    strata = {key: at_the_draw[key].stratum for key in labels}
    drawn = Counter(strata.values())
    return [Item(graded[key], labels[key], whole[stratum] / drawn[stratum]) for key, stratum in strata.items()]


def share(items: Sequence[Item], value: Callable[[Item], float]) -> float:
    return sum(each.weight * value(each) for each in items) / sum(each.weight for each in items)


def share_interval(items: Sequence[Item], holds: Callable[[Item], bool]) -> tuple[float, float]:
    """Clopper-Pearson limits at Kish's effective sample size, which keep a width when every item agrees."""
    effective = sum(each.weight for each in items) ** 2 / sum(each.weight**2 for each in items)
    rate = share(items, holds)
    return interval(rate, rate, effective)
