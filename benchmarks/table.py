"""The benchmark's result, as a Markdown table."""

from collections.abc import Iterable
from typing import NamedTuple


class Line(NamedTuple):
    measure: str
    measured: str
    target: str = ""
    met: bool | None = None


def table(lines: Iterable[Line]) -> str:
    rows = [("measure", "measured", "target", "met"), ("---",) * 4]
    rows += [(*line[:3], {True: "yes", False: "**no**", None: ""}[line.met]) for line in lines]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
