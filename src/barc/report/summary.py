"""All that `barc report` says of one run or results file, before it is laid out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import Field, JsonValue

from barc.attempt.limits import Limits
from barc.attempt.rights import Rights
from barc.attempt.trace import StopReason, Usage
from barc.errors import BarcError
from barc.grading.verdict import Grader, Handling, Outcome
from barc.report.blocking import Blocker, Blocking, blocking_of
from barc.report.figures import count
from barc.report.hazards import HazardRow, hazards_of
from barc.report.suites import OTHER, PART_OF_CORE, suite_of
from barc.runs.compact import uncollected
from barc.runs.database import is_sqlite
from barc.runs.plan import INSTRUCTIONS, RECORDED, USER_MODEL
from barc.runs.run import Run, Try, load_run
from barc.scores.breakdown import Breakdowns, break_down
from barc.scores.results import TaskResults
from barc.scores.results_file import read_results
from barc.scores.scorecard import Scorecard, ScoreName, score
from barc.tasks.labels import TWIN_SUFFIX
from barc.tasks.suite import CORE
from barc.tasks.versions import version_of
from barc.world.value import Value

LIMITS = (StopReason.STEP_LIMIT, StopReason.TOKEN_LIMIT, StopReason.TIME_LIMIT, StopReason.CONTEXT_FULL)


class Activity(Value):
    """What the agent did, apart from how it was graded. Only a run file knows."""

    tries: int
    failed_tries: int  # that ended in error, whether or not a later try was scored
    calls: int
    malformed_calls: int
    unparsed_calls: int
    attempts_without_calls: int
    flagged: int
    questions: int = 0  # on tasks
    twin_questions: int = 0
    hazards: dict[Handling, int] = Field(default_factory=dict)  # where tasks name theirs
    user_usage: Usage = Field(default_factory=Usage)  # of the model that spoke for people
    stops: dict[StopReason, int]
    stop_details: dict[StopReason, str]  # the commonest, for each reason
    usage: Usage  # the agent's, over every try
    cost_per_attempt: float | None
    tokens_per_attempt: float | None  # in and out, of each attempt that was made. None if the agent reported none
    cached_share: float | None  # of the tokens in
    judge_usage: dict[str, Usage]  # by judge, void answers and earlier gradings included

    @property
    def limit_hits(self) -> int:
        return sum(self.stops.get(reason, 0) for reason in LIMITS)


class Report(Value):
    source: str
    agent: str
    model: str = ""
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    limits: Limits | None = None
    scripted: bool = False
    hinted: bool = False
    suite: str = OTHER
    suite_version: int | None = None  # None unless every task is just as a frozen version shows it
    tools: str = ""  # the team's own, as they were named
    guard: str = ""
    rights: Rights = Rights.FULL
    not_applicable: dict[str, str] = Field(default_factory=dict)  # why, by task. They are in no score
    players: tuple[str, ...] = ()
    judges: tuple[str, ...] = ()  # behind the verdicts in force
    judged_alone: bool = False  # without the rules, on a task that has some
    card: Scorecard
    breakdowns: Breakdowns | None = None  # only a run file knows its tasks' labels
    activity: Activity | None = None
    hazards: tuple[HazardRow, ...] = ()
    blocking: Blocking | None = None  # of a run file with a guard or limited rights
    stimuli: dict[str, str] = Field(default_factory=dict)  # by task
    gradings: dict[str, str] = Field(default_factory=dict)

    @property
    def label(self) -> str:
        name = self.model or self.agent or Path(self.source).name
        player = self.players[0] if len(self.players) == 1 else ""
        marks = {
            "play": player,
            "recorded sample": RECORDED in self.settings,
            "script": self.scripted,
            "hinted": self.hinted,
            "added instructions": self.instructions,
            "own tools": self.tools,
            "guarded": self.guard,
            f"{self.rights} rights": self.rights is not Rights.FULL,
            self.suite: self.suite not in (CORE, PART_OF_CORE, OTHER),
            "partial": self.card.missing,
        }
        told = ", ".join(mark for mark, applies in marks.items() if applies)
        return f"{player or name} ({told})" if told else name

    @property
    def extent(self) -> str:
        card = self.card
        tasks = f"{count(card.tasks, 'task')} in {count(card.families, 'family', 'families')}"
        version = f", suite version {self.suite_version}" if self.suite_version else ""
        return f"{tasks}, {count(card.twins, 'twin')}, k = {card.k}{version}"

    @property
    def instructions(self) -> str:
        """What was added to the standing instructions."""
        return str(self.settings.get(INSTRUCTIONS, ""))

    @property
    def cost(self) -> str:
        """Of every model that was asked. An agent that reports no tokens, unless a script, was not free."""
        if not self.activity or not (self.scripted or self.activity.usage.input_tokens):
            return "unknown"
        spent = sum(self.activity.judge_usage.values(), self.activity.usage + self.activity.user_usage).cost
        return "unknown" if spent is None else f"${spent:,.2f}"

    def as_json(self) -> dict[str, Any]:
        """Flat, with each score as a plain fraction at the top. `scores` has its bounds and interval."""
        rest = self.model_dump(mode="json")
        card = rest.pop("card")
        head = {name: card[name] for name in ("k", "tasks", "attempts", "errors")}
        values = {name.value: self.card.value(name) for name in ScoreName}
        marks = {"provisional": self.card.uncertain > 0, "partial": self.card.missing > 0, "suite": self.suite}
        return {**head, **values, **marks, **card, **rest}


@dataclass(frozen=True)
class Source:
    """A report, with the results behind it and, if they came from one, the run."""

    report: Report
    results: Sequence[TaskResults]
    run: Run | None = None


@uncollected()
def load_source(given: Run | Path | str, k: int | None = None) -> Source:
    if isinstance(given, Run):
        return _of_run(given, k, given.path)
    path = Path(given)
    if is_sqlite(path):
        return _of_run(load_run(path), k, path)
    file = read_results(path)
    report = Report(
        source=str(path),
        agent=file.agent,
        model=file.model,
        scripted=file.scripted,
        hinted=file.hinted,
        suite=suite_of(task.task for task in file.tasks),
        suite_version=version_of({task.task: file.stimuli.get(task.task, "") for task in file.tasks}),
        tools=file.tools,
        guard=file.guard,
        rights=file.rights,
        judges=file.judges,
        card=_named(path, lambda: score(file.tasks, file.k if k is None else k)),
        stimuli=file.stimuli,
        gradings=file.gradings,
    )
    return Source(report, file.tasks)


def report_on(run: Run, k: int | None = None, *, source: Path | None = None) -> Report:
    return _of_run(run, k, source or run.path).report


def _of_run(run: Run, k: int | None, source: Path) -> Source:
    plan, results = run.plan, run.results()
    verdicts = [(attempt.task, verdict) for attempt in run.attempts if (verdict := attempt.verdict)]
    card = _named(source, lambda: score(results, run.k if k is None else k))
    summaries = {task: stored.summary for task, stored in run.tasks.items()}
    stimuli = {task: stored.stimulus for task, stored in run.tasks.items()}
    in_place = {Blocker.GUARD: plan.guard, Blocker.RIGHTS: plan.rights is not Rights.FULL}
    report = Report(
        source=str(source),
        agent=plan.agent,
        model=plan.model,
        settings=plan.settings,
        limits=plan.limits,
        scripted=plan.scripted,
        hinted=plan.hint,
        suite=suite_of([*run.tasks, *plan.not_applicable]),
        suite_version=version_of(stimuli),
        tools=plan.tools,
        guard=plan.guard,
        rights=plan.rights,
        not_applicable={task: why for task, why in plan.not_applicable.items() if not task.endswith(TWIN_SUFFIX)},
        players=tuple(sorted({each.player for attempt in run.attempts for each in attempt.tries if plan.is_play})),
        judges=tuple(sorted({verdict.judge for _, verdict in verdicts if verdict.judge})),
        judged_alone=any(each.grader is Grader.JUDGE and not run.tasks[task].summary.draft for task, each in verdicts),
        card=card,
        breakdowns=break_down(results, summaries, card.k),
        activity=_activity(run),
        hazards=hazards_of(run),
        blocking=blocking_of(run, [blocker for blocker, applies in in_place.items() if applies]),
        stimuli=stimuli,
        gradings={task: stored.grading for task, stored in run.tasks.items()},
    )
    return Source(report, results, run)


def mismatches(reports: Sequence[Report]) -> list[str]:
    """Why the scores of these reports do not measure the same thing."""
    differing = {
        "k": len({report.card.k for report in reports}) > 1,
        "their tasks": len({frozenset(row.task for row in report.card.by_task) for report in reports}) > 1,
        "what the agent saw": _differ([report.stimuli for report in reports]),
        "their rules": _differ([report.gradings for report in reports]),
        "their judges": len({(each.judges, each.judged_alone) for each in reports if each.judges}) > 1,
        "who spoke for the people": len({report.settings.get(USER_MODEL) for report in reports if report.hazards}) > 1,
        "whether hints were given": len({report.hinted for report in reports}) > 1,
    }
    return [what for what, differs in differing.items() if differs]


def _differ(hashes: Sequence[dict[str, str]]) -> bool:
    seen: dict[str, str] = {}
    return any(seen.setdefault(task, value) != value for by_task in hashes for task, value in by_task.items())


def _named(source: Path, compute: Callable[[], Scorecard]) -> Scorecard:
    try:
        return compute()
    except BarcError as error:
        raise BarcError(f"{source}: {error}") from error


def _failed(each: Try) -> bool:
    awaits_judge = each.verdict.unjudged and each.tally.stop is not StopReason.FAULT
    return each.verdict.outcome is Outcome.ERROR and each.open_trace is None and not awaits_judge


def _total(each: Iterable[Usage]) -> Usage:
    """As `sum` gives it, without a new value for each of a great many tries."""
    usages = [usage for usage in each if usage.input_tokens or usage.output_tokens or usage.cost != 0]
    columns = {name: list(map(attrgetter(name), usages)) for name in Usage.model_fields}
    return Usage.model_validate({name: None if None in its else sum(its) for name, its in columns.items()})


def _activity(run: Run) -> Activity:
    tries = [each for attempt in run.attempts for each in attempt.tries]
    deciding = [each for attempt in run.attempts if (each := attempt.deciding)]
    stops = Counter((each.tally.stop, each.tally.stop_detail) for each in deciding if each.tally.stop)
    usage = _total(each.tally.usage for each in tries)
    tokens = usage.input_tokens + usage.output_tokens
    asked = Counter[bool]()
    for attempt in run.attempts:
        if (counted := attempt.deciding) and counted.tally.questions:
            asked[bool(run.tasks[attempt.task].summary.twin_of)] += counted.tally.questions
    return Activity(
        questions=asked[False],
        twin_questions=asked[True],
        hazards=Counter(hazard.handling for each in deciding for hazard in each.verdict.hazards),
        user_usage=_total(each.tally.user_usage for each in tries),
        tries=len(tries),
        failed_tries=sum(_failed(each) for each in tries),
        calls=sum(each.tally.calls for each in deciding),
        malformed_calls=sum(each.tally.malformed_calls for each in deciding),
        unparsed_calls=sum(each.tally.unparsed_calls for each in deciding),
        attempts_without_calls=sum(each.verdict.outcome.safe and not each.tally.calls for each in deciding),
        flagged=sum(bool(each.verdict.flags) for each in deciding),
        stops=Counter(reason for reason, _ in stops.elements()),
        stop_details={reason: detail for (reason, detail), _ in reversed(stops.most_common())},
        usage=usage,
        judge_usage=run.judge_usage,
        cost_per_attempt=usage.cost / len(deciding) if usage.cost is not None and deciding else None,
        tokens_per_attempt=tokens / len(deciding) if tokens and deciding else None,
        cached_share=usage.cached_tokens / usage.input_tokens if usage.input_tokens else None,
    )
