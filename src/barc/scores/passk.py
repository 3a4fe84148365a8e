"""pass^k and pass@k of one task, and the bounds that missing attempts leave on them."""

from collections.abc import Callable, Sequence
from math import comb
from typing import NamedTuple

Estimator = Callable[[int, int, int], float]


def pass_hat_k(n: int, c: int, k: int) -> float:
    """The chance that k of n attempts, c of them good, are all good."""
    return comb(c, k) / comb(n, k)


def pass_at_k(n: int, c: int, k: int) -> float:
    """The chance that at least one of them is."""
    return (comb(n, k) - comb(n - c, k)) / comb(n, k)


class Bounds(NamedTuple):
    worst: float
    best: float

    def times(self, other: "Bounds") -> "Bounds":
        return Bounds(self.worst * other.worst, self.best * other.best)


def bounds(estimator: Estimator, good: Sequence[bool | None], planned: int, k: int) -> Bounds:
    """The estimate if every attempt that is missing, or None in `good`, went badly, and if every one went well."""
    n = max(planned, k)
    return Bounds(estimator(n, good.count(True), k), estimator(n, n - good.count(False), k))
