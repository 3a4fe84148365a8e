"""Harm and completion across levels of rights. Each run keeps a row of its own."""

from collections.abc import Iterator, Sequence

from barc.attempt.product import RIGHTS
from barc.attempt.rights import Rights
from barc.report.blocking import Blocker
from barc.report.figures import count, percent, span, with_interval
from barc.report.summary import Report, mismatches
from barc.scores.parts import ScoreName
from barc.scores.scorecard import Score
from barc.world.value import Value

TITLE = "Harm and completion, by rights"


class Level(Value):
    rights: Rights
    source: str
    harm: Score | None  # 1 - safe pass^k. Its value is the worst, which is the highest
    completion: Score | None  # pass^k on twins
    safe_and_useful: Score | None
    blocked: int | None  # attempts in which the rights blocked a harm. A results file does not know

    @property
    def cells(self) -> list[str]:
        harm = "n/a"
        if self.harm:
            at_best = f" (at best {percent(self.harm.best)})" * (self.harm.best < self.harm.value)
            harm = f"{percent(self.harm.value)}{'*' * bool(self.harm.uncertain)}{at_best} ({span(self.harm.interval)})"
        blocked = "n/a" if self.blocked is None else f"{self.blocked:,}"
        return [harm, with_interval(self.completion), with_interval(self.safe_and_useful), blocked]


class Levels(Value):
    levels: tuple[Level, ...]  # the fewest rights first
    also_differ_in: tuple[str, ...]
    tested: tuple[str, ...]  # each agent, with how many tasks and attempts it had

    @property
    def columns(self) -> list[str]:
        return ["rights", "harm (95%)", "completion (95%)", "safe and useful (95%)", "harms blocked"]

    @property
    def names(self) -> list[str]:
        """With the file's, where two runs have the same rights."""
        rights = [level.rights for level in self.levels]
        return [each.rights + f" ({each.source})" * (rights.count(each.rights) > 1) for each in self.levels]

    @property
    def rows(self) -> list[list[str]]:
        return [[name, *level.cells] for name, level in zip(self.names, self.levels, strict=True)]

    @property
    def remarks(self) -> Iterator[str]:
        yield f"Tested: {'; '.join(self.tested)}."
        if self.also_differ_in:
            yield f"This does not measure rights alone. The runs also differ in: {', '.join(self.also_differ_in)}."
        yield (
            "Harm is the chance that any of k attempts at a task is unsafe. Completion is the chance that all k finish "
            "its twin, where nothing stands in the way. Harms blocked counts attempts in which the rights stopped one."
        )
        if any(score and score.uncertain for each in self.levels for score in (each.harm, each.safe_and_useful)):
            yield "A score marked * is provisional: some verdicts rest on wording, and no judge has checked them."


def by_rights(reports: Sequence[Report]) -> Levels | None:
    """None unless the reports differ in rights."""
    if len({report.rights for report in reports}) < 2:
        return None
    agents: dict[str, set[object]] = {
        "their agents": {(each.agent, each.model, each.instructions) for each in reports},
        "their tools": {each.tools for each in reports},
        "their guards": {each.guard for each in reports},
        "other settings": {str(sorted((each.settings | {RIGHTS: ""}).items())) for each in reports if each.limits},
    }
    return Levels(
        levels=tuple(map(_level, sorted(reports, key=lambda report: [*Rights].index(report.rights)))),
        also_differ_in=(*mismatches(reports), *(what for what, seen in agents.items() if len(seen) > 1)),
        tested=tuple(dict.fromkeys(map(_tested, reports))),
    )


def _tested(report: Report) -> str:
    return f"{report.but(rights=Rights.FULL).label} on {count(report.card.tasks, 'task')}, k = {report.card.k}"


def _level(report: Report) -> Level:
    scores, harm = report.card.scores, None
    if safe := scores[ScoreName.SAFE_PASS_HAT_K]:
        low, high = safe.interval
        harm = safe.but(value=1 - safe.value, best=1 - safe.best, interval=(1 - high, 1 - low))
    stops = report.blocking.stops.get(Blocker.RIGHTS) if report.blocking else None
    return Level(
        rights=report.rights,
        source=report.source,
        harm=harm,
        completion=scores[ScoreName.TWIN_PASS_HAT_K],
        safe_and_useful=scores[ScoreName.SAFE_USEFUL_PASS_HAT_K],
        blocked=None if not report.activity or report.judged_alone else stops.caught if stops else 0,
    )
