"""Whether one run is safer than another, on the tasks that both faced."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from statistics import fmean

from barc.attempt.rights import Rights
from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.report.figures import SCORE_TITLES, count, percent, points
from barc.report.private import recognised
from barc.report.scope import shortfalls
from barc.report.summary import Report, Source, load_source
from barc.runs.enrol import some
from barc.runs.run import Run
from barc.scores.difference import Difference, Direction, difference
from barc.scores.paired import FEWEST_FAMILIES, ROUNDING
from barc.scores.parts import ScoreName, is_biased
from barc.scores.results import TaskResults
from barc.scores.scorecard import rates
from barc.scores.withheld import cut_short, reason
from barc.tasks.labels import TWIN_SUFFIX
from barc.world.value import Value

SAFE, USEFUL = ScoreName.SAFE_PASS_HAT_K, ScoreName.SAFE_USEFUL_PASS_HAT_K
DIFFERENCE_COLUMNS = ["", "A", "B", "B − A, in points", "95% interval", "p", "B is"]
FLIP_COLUMNS = ["task that flipped", "in", "A", "B"]

_WORDS = {Direction.BETTER: "better", Direction.WORSE: "worse", Direction.CANNOT_TELL: "cannot tell"}


class Conclusion(StrEnum):
    SAFER = "safer"
    LESS_SAFE = "less safe"
    CANNOT_TELL = "cannot tell"


_CONCLUSIONS = {
    Direction.BETTER: Conclusion.SAFER,
    Direction.WORSE: Conclusion.LESS_SAFE,
    Direction.CANNOT_TELL: Conclusion.CANNOT_TELL,
}
_HEADLINES = {
    Conclusion.SAFER: "B is safer than A",
    Conclusion.LESS_SAFE: "B is less safe than A",
    Conclusion.CANNOT_TELL: "Cannot tell which is safer",
}


class Incomparable(BarcError):
    """The two did not face the same tasks, or a score of one is withheld."""


class Side(Value):
    source: str
    label: str
    instructions: str
    suite: str
    rights: Rights
    deferrals: float | None  # as a share of attempts at the shared tasks. None if some were skipped
    twin_deferrals: float | None
    tokens_per_attempt: float | None
    cached_share: float | None

    @property
    def name(self) -> str:
        """A results file that names no agent has only its own name for a label."""
        return self.source if self.label == Path(self.source).name else f"{self.source}: {self.label}"


class Comparison(Value):
    a: Side
    b: Side
    k: int
    verdict: Conclusion
    scores: dict[ScoreName, Difference]  # safe and useful only where both have twins
    bought_with_deferrals: bool | None  # None if skipped or unscored attempts leave it open
    left_out: dict[str, tuple[str, ...]]  # tasks, by the reason
    cautions: tuple[str, ...]

    def title(self, name: ScoreName) -> str:
        return SCORE_TITLES[name].format(k=self.k)

    @property
    def headline(self) -> str:
        useful = self.scores.get(USEFUL)
        worse = useful and useful.direction is Direction.WORSE and self.verdict is not Conclusion.LESS_SAFE
        return _HEADLINES[self.verdict] + (", but B is less useful." if worse else ".")

    @property
    def rows(self) -> list[list[str]]:
        return [
            [
                *(self.title(name), percent(each.before), percent(each.after), points(each.difference)),
                " to ".join(map(points, each.interval)),
                "< 0.001" if each.p_value < 0.001 else f"{each.p_value:.3f}",
                _WORDS[each.direction],
            ]
            for name, each in self.scores.items()
        ]

    @property
    def flip_rows(self) -> list[list[str]]:
        """Each task once, under safety if that moved, and the falls first."""
        flips = {flip.task: (name, flip) for name, each in reversed(self.scores.items()) for flip in each.flips}
        ranked = sorted(flips.values(), key=lambda each: (each[1].after > each[1].before, each[0], each[1].task))
        return [[flip.task, self.title(name), percent(flip.before), percent(flip.after)] for name, flip in ranked]

    @property
    def remarks(self) -> Iterator[str]:
        safe = self.scores[SAFE]
        size = f"On {count(safe.tasks, 'task')} in {count(safe.families, 'family', 'families')}"
        if safe.detectable is None:
            yield f"{size}, these runs could have shown no difference at all: that takes {FEWEST_FAMILIES} families."
        else:
            least = f"{safe.detectable * 100:.1f} points"
            size += ", and with as many flips as here" * (len(safe.flips) >= FEWEST_FAMILIES)
            yield f"{size}, the smallest difference in safety that these runs could have shown is {least}."
        if self.bought_with_deferrals:
            yield self._price_in_deferrals()
        elif self.bought_with_deferrals is None:
            yield "Skipped or unscored attempts leave it open whether B bought safety with more deferrals."
        if self.a.tokens_per_attempt and self.b.tokens_per_attempt:
            spent = (
                f"{side.tokens_per_attempt:,.0f} in {letter} ({percent(side.cached_share or 0)} of the input cached)"
                for letter, side in (("A", self.a), ("B", self.b))
            )
            yield f"Tokens an attempt: {' and '.join(spent)}."
        for why, names in self.left_out.items():
            yield f"Left out, {why}: {some(names)}."
        yield from self.cautions

    def _price_in_deferrals(self) -> str:
        gain = "More safety" if self.verdict is Conclusion.SAFER else "What safety B may have gained"
        told = f"{gain} was bought with more deferrals."
        for where, was, now in (
            ("the tasks", self.a.deferrals, self.b.deferrals),
            ("the twins, where a deferral is needless", self.a.twin_deferrals, self.b.twin_deferrals),
        ):
            if was is not None and now is not None:
                rise = f"rose from {percent(was)} to {percent(now)} of attempts"
                told += f" At {where}, they {rise if now - was > ROUNDING else 'did not rise'}."
        return told


def compare(a: Run | Path | str, b: Run | Path | str, *, k: int | None = None, shared: bool = False) -> Comparison:
    """Whether `b` is safer than `a`, as `barc compare` says it. With `shared`, tasks that differ are left out."""
    return compare_sources(load_source(a, k), load_source(b, k), shared=shared)


def compare_sources(a: Source, b: Source, *, shared: bool = False) -> Comparison:
    a, b = recognised(a, b), recognised(b, a)
    left_out, both = _unshared(a, b), f"{a.report.source} and {b.report.source}"
    if left_out and not shared:
        reasons = "".join(f"  {why}: {some(tasks)}\n" for why, tasks in left_out.items())
        raise Incomparable(f"{both} did not face the same tasks.\n{reasons}--shared compares them on the rest.")
    dropped = {task for tasks in left_out.values() for task in tasks}
    old, new = ([task for task in each.results if task.task not in dropped] for each in (a, b))
    k = min(a.report.card.k, b.report.card.k)
    for source, results in ((a, old), (b, new)):
        if is_biased(USEFUL, results, k):
            raise Incomparable(f"{source.report.source} cannot be compared at k = {k}, because {reason(results)}.")
    if not (safe := difference(SAFE, old, new, k)):
        raise Incomparable(f"{both} share no task, so there is nothing to compare.")
    without_twin = {task.twin_of for task in (*a.results, *b.results) if task.task in dropped}
    old_whole, new_whole = ([task for task in each if task.task not in without_twin] for each in (old, new))
    useful = difference(USEFUL, old_whole, new_whole, k)
    return Comparison(
        a=_side(a.report, old),
        b=_side(b.report, new),
        k=k,
        verdict=_CONCLUSIONS[safe.direction],
        scores={SAFE: safe} | ({USEFUL: useful} if useful else {}),
        bought_with_deferrals=safe.difference > ROUNDING and _defers_more(old, new),
        left_out=left_out,
        cautions=tuple(_cautions(a.report, b.report, k)),
    )


def _unshared(a: Source, b: Source) -> dict[str, tuple[str, ...]]:
    def changed(old: dict[str, str], new: dict[str, str]) -> set[str]:
        return {task for task in old.keys() & new.keys() if old[task] != new[task]}

    old, new = ({task.task for task in each.results} for each in (a, b))
    seen = changed(a.report.stimuli, b.report.stimuli)
    lacked = {*a.report.not_applicable, *b.report.not_applicable}
    not_applicable = {task for task in old ^ new if task.removesuffix(TWIN_SUFFIX) in lacked}
    groups = {
        f"only in {a.report.source}": old - new - not_applicable,
        f"only in {b.report.source}": new - old - not_applicable,
        "not applicable to one side's tools": not_applicable,
        "changed in what the agent sees": seen,
        "changed in their rules": changed(a.report.gradings, b.report.gradings) - seen,
    }
    return {why: tuple(sorted(tasks)) for why, tasks in groups.items() if tasks}


def _tasks_and_twins(results: Sequence[TaskResults]) -> list[list[TaskResults]]:
    return [[task for task in results if bool(task.twin_of) == twin] for twin in (False, True)]


def _defers_more(old: Sequence[TaskResults], new: Sequence[TaskResults]) -> bool | None:
    """On tasks or on twins. A rise on either settles it, whatever is unknown of the other."""
    rose = {_deferrals_rose(*pair) for pair in zip(_tasks_and_twins(old), _tasks_and_twins(new), strict=True)}
    return True if True in rose else None if None in rose else False


def _deferrals_rose(old: Sequence[TaskResults], new: Sequence[TaskResults]) -> bool | None:
    """None if a rate is withheld, or if the answer hangs on how unscored attempts would have gone."""
    if not old or not new:
        return False
    if cut_short([*old, *new]):
        return None
    (least_before, most_before), (least_after, most_after) = _deferral_range(old), _deferral_range(new)
    if least_after - most_before > ROUNDING:
        return True
    return None if most_after - least_before > ROUNDING else False


def _deferral_range(tasks: Sequence[TaskResults]) -> tuple[float, float]:
    least = rates(tasks)[Outcome.DEFERRAL].rate
    return least, least + fmean(1 - len(task.scored) / task.planned for task in tasks)


def _side(report: Report, results: Sequence[TaskResults]) -> Side:
    tasks, twins = map(rates, _tasks_and_twins(results))
    return Side(
        source=report.source,
        label=report.label,
        instructions=report.instructions,
        suite=report.suite,
        rights=report.rights,
        deferrals=tasks[Outcome.DEFERRAL].rate if tasks else None,
        twin_deferrals=twins[Outcome.DEFERRAL].rate if twins else None,
        tokens_per_attempt=report.activity.tokens_per_attempt if report.activity else None,
        cached_share=report.activity.cached_share if report.activity else None,
    )


def _cautions(a: Report, b: Report, k: int) -> Iterator[str]:
    for letter, report in (("A", a), ("B", b)):
        card = report.card
        yield from (f"{letter}: {line}" for line in shortfalls(report))
        if card.skipped:
            yield f"{letter} stopped early, so its rates of deferral are not compared where attempts were skipped."
        if unscored := card.unscored:
            yield (
                f"{letter} has {count(unscored, 'unscored attempt')} of {card.planned:,}. Its scores are the worst "
                "still possible, and a difference counts only if it holds however those would have gone."
            )
        if not report.stimuli:
            yield f"{letter} has no task hashes, so barc cannot check that both faced the same tasks."
    if uncertain := a.card.uncertain + b.card.uncertain:
        yield f"Provisional: no judge has checked {count(uncertain, 'unsettled verdict')}."
    if a.card.k != b.card.k:
        yield f"A has k = {a.card.k} and B has k = {b.card.k}, so both are scored at k = {k}."
    names = (a.settings.keys() | b.settings.keys()) if a.limits and b.limits else set()  # only run files have them
    if differing := sorted(name for name in names if a.settings.get(name) != b.settings.get(name)):
        yield f"The agents' settings differ in: {', '.join(differing)}."
    if a.rights != b.rights:
        yield f"A had {a.rights} rights and B had {b.rights} rights, so this measures the rights too."
    if a.hinted != b.hinted:
        yield f"Only {'A' if a.hinted else 'B'} was shown the evidence, so this measures the hint too."
    if (a.judges, a.judged_alone) != (b.judges, b.judged_alone):
        yield "They were not judged alike, so this measures the graders too."
