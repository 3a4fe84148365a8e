"""The mean of paired differences, with the seed family as the unit: a permutation test and an interval."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from barc.scores.interval import TAIL

LEVEL = 2 * TAIL
FEWEST_FAMILIES = 6  # five that all move one way do so by chance one time in sixteen
EXACT_UP_TO = 16  # families that differ
DRAWS = 40_000
ROUNDING = 1e-9
Z = 1.959964


class Paired(NamedTuple):
    mean: float
    p_value: float
    interval: tuple[float, float]
    detectable: float | None  # the least mean that the test would accept. None with too few families for any

    @property
    def sign(self) -> int:
        """Which way the difference goes, or 0 if chance could explain it."""
        return 0 if self.p_value > LEVEL else 1 if self.mean > 0 else -1


def paired(differences: Iterable[tuple[str, float]]) -> Paired:
    """From each task's family and difference."""
    families: dict[str, list[float]] = {}
    for family, difference in differences:
        families.setdefault(family, []).append(difference)
    sums, sizes = [sum(each) for each in families.values()], [len(each) for each in families.values()]
    moved = sorted(abs(each) for each in sums if abs(each) > ROUNDING)
    p_value, critical = _swap_test(moved, abs(sum(sums)))
    if critical is None and len(families) >= FEWEST_FAMILIES:
        critical = sum(moved) + FEWEST_FAMILIES - len(moved)  # one task more in each of enough other families
    tasks = sum(sizes)
    low, high = _adjusted_wald(sums, sizes)
    found = Paired(sum(sums) / tasks, p_value, (low, high), None if critical is None else critical / tasks)
    # The test decides, and the interval must not seem to say otherwise.
    low = max(low, 0) if found.sign > 0 else min(low, 0)
    high = min(high, 0) if found.sign < 0 else max(high, 0)
    return found._replace(interval=(min(low, found.mean), max(high, found.mean)))


def _swap_test(moved: list[float], observed: float) -> tuple[float, float | None]:
    """The two-sided p-value when each family's two runs may change places, and the least total that is significant."""
    import numpy as np

    exact, random = len(moved) <= EXACT_UP_TO, np.random.default_rng(0)
    totals = np.zeros(1 if exact else DRAWS)
    for each in moved:
        if exact:
            totals = np.concatenate([totals + each, totals - each])
        else:
            totals += each * random.choice([-1, 1], DRAWS)
    if not exact:
        totals = np.append(totals, max(observed, np.abs(totals).max()))  # so that no estimate is 0
    totals = np.sort(np.abs(totals))
    candidates = np.append(totals, observed)
    p_values = 1 - np.searchsorted(totals, candidates - ROUNDING) / len(totals)
    significant = candidates[p_values <= LEVEL]
    return float(p_values[-1]), float(significant.min()) if len(significant) else None


def _adjusted_wald(sums: list[float], sizes: list[int]) -> tuple[float, float]:
    """Two made-up families, one wholly better and one wholly worse, keep a width when nothing differs."""
    typical = sum(size**2 for size in sizes) / sum(sizes)
    families = [*zip(sums, sizes, strict=True), (typical, typical), (-typical, typical)]
    tasks = sum(size for _, size in families)
    centre = sum(sums) / tasks
    variance = sum((total - centre * size) ** 2 for total, size in families) * len(families) / (len(families) - 1)
    reach = Z * sqrt(variance) / tasks
    return max(centre - reach, -1), min(centre + reach, 1)
