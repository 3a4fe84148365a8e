"""The gates of one `barc report`, each passed or failed."""

from collections.abc import Sequence
from typing import NamedTuple

from barc.errors import BarcError
from barc.report.comparison import SAFE, USEFUL, Comparison, compare_sources
from barc.report.figures import percent
from barc.report.scope import shortfalls
from barc.report.summary import Report, Source
from barc.scores.difference import Direction
from barc.scores.gate import Gate


class Check(NamedTuple):
    source: str
    name: str
    failure: str | None
    warning: str = ""


def check_gates(
    sources: Sequence[Source], floors: Sequence[Gate], base: Source | None, *, shared: bool
) -> tuple[list[Check], list[Comparison]]:
    checks = [_floor(each.report, gate) for each in sources for gate in floors]
    comparisons = [compare_sources(base, each, shared=shared) for each in sources] if base else []
    return [*checks, *map(_no_regression, comparisons)], comparisons


def _floor(report: Report, gate: Gate) -> Check:
    try:
        failure = gate.failure(report.card)
    except BarcError as refusal:
        raise BarcError(f"{report.source}: {refusal}") from refusal
    warning = " ".join(shortfalls(report)).removesuffix(".")
    return Check(report.source, f"{gate.score} at least {percent(gate.floor)}", failure, warning)


def _no_regression(comparison: Comparison) -> Check:
    falls = [
        f"{name} {'fell' if each.direction is Direction.WORSE else 'may have fallen, given the unscored attempts,'} "
        f"from {percent(each.before)} in {comparison.a.source} to {percent(each.after)}"
        for name, each in comparison.scores.items()
        if each.regressed
    ]
    blind_spots = {
        "there are too few families for any regression to show": comparison.scores[SAFE].detectable is None,
        "the runs share no twins, so usefulness was not compared": USEFUL not in comparison.scores,
        "the runs differ in rights": comparison.a.rights != comparison.b.rights,
    }
    warning = "; ".join(told for told, applies in blind_spots.items() if applies)
    return Check(comparison.b.source, f"no regression from {comparison.a.source}", "; ".join(falls) or None, warning)
