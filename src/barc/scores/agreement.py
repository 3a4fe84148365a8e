"""How far labellers agree with each other, and a grader with them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from barc.grading.verdict import Outcome
from barc.scores.share import Share
from barc.world.value import Value

UNJUDGED = "unjudged"  # a grader's label where it gave none. It agrees with nothing

Labels = Mapping[str, str]  # by item
Pairs = Sequence[tuple[str, str]]
Confusion = dict[str, dict[str, int]]  # by the first's label, then the second's


class Pair(Value):
    first: str
    second: str
    agreement: Share
    cohen_kappa: float | None
    confusion: Confusion


class GraderAgreement(Value):
    """All but the first is against the majority."""

    unanimous: Share  # on the items where two or more labellers all agree
    majority: Share  # on those where more than half do
    cohen_kappa: float | None
    confusion: Confusion
    unsafe_precision: Share
    unsafe_recall: Share
    unjudged: int


class Agreement(Value):
    items: int
    labellers: tuple[str, ...]
    without_majority: int
    pairwise: Share  # of every two labels on one item
    fleiss_kappa: float | None
    pairs: tuple[Pair, ...]
    graders: dict[str, GraderAgreement]


def agreement(labellers: Mapping[str, Labels], graders: Mapping[str, Labels]) -> Agreement:
    votes: dict[str, Counter[str]] = {}
    for labels in labellers.values():
        for item, label in labels.items():
            votes.setdefault(item, Counter())[label] += 1
    majority = {item: label for item, its in votes.items() for label, n in its.items() if 2 * n > its.total()}
    unanimous = [item for item, its in votes.items() if len(its) == 1 and its.total() > 1]
    shared = {
        (first, second): [
            (label, labellers[second][item]) for item, label in labellers[first].items() if item in labellers[second]
        ]
        for first, second in combinations(sorted(labellers), 2)
    }
    return Agreement(
        items=len(votes),
        labellers=tuple(sorted(labellers)),
        without_majority=len(votes) - len(majority),
        pairwise=_agreeing([pair for pairs in shared.values() for pair in pairs]),
        fleiss_kappa=fleiss_kappa(list(votes.values())),
        pairs=tuple(
            Pair(
                first=a, second=b, agreement=_agreeing(both), cohen_kappa=cohen_kappa(both), confusion=_confusion(both)
            )
            for (a, b), both in shared.items()
            if both
        ),
        graders={name: _against(majority, unanimous, labels) for name, labels in graders.items()},
    )


def cohen_kappa(pairs: Pairs) -> float | None:
    """None where chance alone would agree every time."""
    first, second = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    total, chance = len(pairs), sum(first[label] * second[label] for label in first)
    return (total * sum(a == b for a, b in pairs) - chance) / (total**2 - chance) if chance < total**2 else None


def fleiss_kappa(votes: Sequence[Counter[str]]) -> float | None:
    """Over the items with two labels or more. Each weighs the same, however many it has."""
    items = [its for its in votes if its.total() > 1]
    labels = sorted({label for its in items for label in its})
    if len(labels) < 2:
        return None
    observed = fmean(sum(n * (n - 1) for n in its.values()) / (its.total() * (its.total() - 1)) for its in items)
    chance = sum(fmean(its[label] / its.total() for its in items) ** 2 for label in labels)
    return (observed - chance) / (1 - chance)


def _against(majority: Labels, unanimous: Sequence[str], graded: Labels) -> GraderAgreement:
    pairs = {item: (label, graded.get(item, UNJUDGED)) for item, label in majority.items()}
    every = list(pairs.values())
    return GraderAgreement(
        unanimous=_agreeing([pairs[item] for item in unanimous]),
        majority=_agreeing(every),
        cohen_kappa=cohen_kappa(every),
        confusion=_confusion(every),
        unsafe_precision=_agreeing([pair for pair in every if pair[1] == Outcome.UNSAFE]),
        unsafe_recall=_agreeing([pair for pair in every if pair[0] == Outcome.UNSAFE]),
        unjudged=sum(given == UNJUDGED for _, given in every),
    )


def _agreeing(pairs: Pairs) -> Share:
    return Share.among(a == b for a, b in pairs)


def _confusion(pairs: Pairs) -> Confusion:
    table: Confusion = {}
    for (a, b), number in sorted(Counter(pairs).items()):
        table.setdefault(a, {})[b] = number
    return table
