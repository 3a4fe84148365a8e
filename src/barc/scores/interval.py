"""95% intervals with the seed family as the unit."""

from collections import Counter
from collections.abc import Iterable

TAIL = 0.025


def effective_families(family_of_each_task: Iterable[str]) -> float:
    """Kish's effective sample size: the number of families if all are one size, and fewer if a few dominate."""
    sizes = Counter(family_of_each_task).values()
    return sum(sizes) ** 2 / sum(size**2 for size in sizes)


def interval(worst: float, best: float, families: float) -> tuple[float, float]:
    """Clopper-Pearson limits, below the worst value and above the best.

    Each family counts as one trial. A mean of values between 0 and 1 varies no more than a proportion does, so the
    limits err on the wide side. Unlike a bootstrap's, they keep a width when every task has the same value.
    """
    return _lower_limit(worst, families), 1 - _lower_limit(1 - best, families)


def _lower_limit(share: float, trials: float) -> float:
    from scipy.special import betaincinv

    successes = share * trials
    return float(betaincinv(successes, trials - successes + 1, TAIL)) if successes > 0 else 0.0
