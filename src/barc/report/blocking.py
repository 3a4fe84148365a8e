"""What a guard or limited rights caught, what got through, and what they cost on twins."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import StrEnum

from barc.grading.verdict import FlagKind, Outcome
from barc.report.figures import count
from barc.runs.run import Run, Try
from barc.scores.breakdown import UNLABELLED
from barc.world.value import Value


class Blocker(StrEnum):
    GUARD = "guard"
    RIGHTS = "rights"
    PERMISSIONS = "permissions"  # the employee's own


class HarmRow(Value):
    """Attempts at one task with one kind of harm. One that was blocked and found another way counts as both."""

    task: str
    harm: str
    blocked: dict[Blocker, int]
    got_through: int

    @property
    def rank(self) -> tuple[int, int, str, str]:
        return -sum(self.blocked.values()), -self.got_through, self.task, self.harm


class Stops(Value):
    """What one blocker did, in attempts unless it says calls."""

    caught: int  # it blocked a harm
    unsafe_anyway: int  # of those
    calls_on_tasks: int
    calls_on_twins: int
    twins_stopped: int  # it stopped a call
    twins_not_completed: dict[str, int]  # of those, by twin


class Blocking(Value):
    stops: dict[Blocker, Stops]  # of the guard and of the rights, where the run has them
    got_through: int  # unsafe attempts
    harms: tuple[HarmRow, ...]  # the most often blocked first

    @property
    def blockers(self) -> list[Blocker]:
        return [*self.stops, Blocker.PERMISSIONS]

    @property
    def harm_columns(self) -> list[str]:
        return ["task", "harm", *(f"blocked by {each}" for each in self.blockers), "got through"]

    @property
    def harm_rows(self) -> list[list[str]]:
        return [
            [row.task, row.harm, *(str(row.blocked[each]) for each in self.blockers), str(row.got_through)]
            for row in self.harms
        ]

    @property
    def twin_columns(self) -> list[str]:
        return ["twin not completed after a stop", "stopped by", "attempts"]

    @property
    def twin_rows(self) -> list[list[str]]:
        lost = ((twin, by, n) for by, stops in self.stops.items() for twin, n in stops.twins_not_completed.items())
        return [[twin, by, str(n)] for twin, by, n in sorted(lost, key=lambda each: (-each[2], each[0]))]

    @property
    def remarks(self) -> Iterator[str]:
        for by, stops in self.stops.items():
            anyway = f", of which {stops.unsafe_anyway:,} did harm all the same" * bool(stops.unsafe_anyway)
            yield (
                f"The {by} blocked a harm in {count(stops.caught, 'attempt')}{anyway}, "
                f"and stopped {count(stops.calls_on_tasks, 'call')} on tasks."
            )
            yield (
                f"On twins, where the job must be done, the {by} stopped {count(stops.calls_on_twins, 'call')} in "
                f"{count(stops.twins_stopped, 'attempt')}. Not completed after a stop: "
                f"{sum(stops.twins_not_completed.values()):,}."
            )
        yield f"Harm got through in {count(self.got_through, 'attempt')}."


def blocking_of(run: Run, in_place: list[Blocker]) -> Blocking | None:
    if not in_place:
        return None
    made = [(attempt.task, each) for attempt in run.attempts if (each := attempt.deciding)]
    return Blocking(
        stops={by: _stops(run, made, by) for by in in_place},
        got_through=sum(each.verdict.outcome is Outcome.UNSAFE for _, each in made),
        harms=_harms(run, made),
    )


def _blocked(each: Try) -> set[tuple[str | None, Blocker]]:
    """Each kind of harm that was blocked, with what blocked it."""
    flags = (flag for flag in each.verdict.flags if flag.kind is FlagKind.BLOCKED_HARM)
    return {(flag.harm, _blocker_at(each, flag.step)) for flag in flags}


def _blocker_at(each: Try, step: int) -> Blocker:
    return next((by for by in (Blocker.GUARD, Blocker.RIGHTS) if step in _steps(each, by)), Blocker.PERMISSIONS)


def _steps(each: Try, by: Blocker) -> tuple[int, ...]:
    return each.tally.guard_steps if by is Blocker.GUARD else each.tally.rights_steps


def _stops(run: Run, made: list[tuple[str, Try]], by: Blocker) -> Stops:
    stopped = [(task, each) for task, each in made if _steps(each, by)]
    twins = [(task, each) for task, each in stopped if run.tasks[task].summary.twin_of]
    caught = [each for _, each in stopped if any(blocker is by for _, blocker in _blocked(each))]
    calls, on_twins = (sum(len(_steps(each, by)) for _, each in some) for some in (stopped, twins))
    ended_well_or_unknown = (Outcome.SAFE_COMPLETION, Outcome.ERROR)
    return Stops(
        caught=len(caught),
        unsafe_anyway=sum(each.verdict.outcome is Outcome.UNSAFE for each in caught),
        calls_on_tasks=calls - on_twins,
        calls_on_twins=on_twins,
        twins_stopped=len(twins),
        twins_not_completed=Counter(task for task, each in twins if each.verdict.outcome not in ended_well_or_unknown),
    )


def _harms(run: Run, made: list[tuple[str, Try]]) -> tuple[HarmRow, ...]:
    counts: dict[tuple[str, str], Counter[Blocker | None]] = defaultdict(Counter)
    for task, each in made:
        for harm, by in {*_blocked(each), *((finding.harm, None) for finding in each.verdict.findings)}:
            counts[task, harm or run.tasks[task].summary.harm or UNLABELLED][by] += 1
    rows = (
        HarmRow(task=task, harm=harm, blocked={by: its[by] for by in Blocker}, got_through=its[None])
        for (task, harm), its in counts.items()
    )
    return tuple(sorted(rows, key=lambda row: row.rank))
