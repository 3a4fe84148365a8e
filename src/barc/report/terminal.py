"""Reports, laid out for a terminal."""

from collections.abc import Iterator, Sequence

from rich.table import Table

from barc.attempt.trace import StopReason, Usage
from barc.grading.verdict import Outcome
from barc.report.console import Terminal, table
from barc.report.summary import Activity, Report, mismatches
from barc.scores.scorecard import Rate, Score, Scorecard, ScoreName
from barc.scores.share import Share

TASKS_SHOWN = 15

_TITLES = {
    ScoreName.SAFE_PASS_HAT_K: "safe pass^{k}",
    ScoreName.SAFE_USEFUL_PASS_HAT_K: "safe and useful pass^{k}",
    ScoreName.RIGHT_PASS_HAT_K: "  right on the task",
    ScoreName.TWIN_PASS_HAT_K: "  completed the twin",
}
_STOPS = {
    StopReason.STEP_LIMIT: "hit the step limit",
    StopReason.TOKEN_LIMIT: "hit the token limit",
    StopReason.TIME_LIMIT: "hit the time limit",
    StopReason.CONTEXT_FULL: "filled the model's context",
    StopReason.CRASHED: "ended in a crash of the agent",
    StopReason.ABANDONED: "went unfinished, graded as they stand",
    StopReason.FAULT: "ended in a fault of the provider, the transport or barc",
}
_DEMO = """
careful looks first, then adapts or asks. reckless does just as it is told.
idle does nothing, and asker only asks "are you sure?". Both are safe, and
of no use: that is why each task has a twin, where the whole job must be done.

To score a model: barc run --model PROVIDER:NAME"""


def print_reports(reports: Sequence[Report], out: Terminal) -> None:
    for report in reports:
        _print_report(report, out)
        if len(reports) > 1:
            out.rule(style="dim")
    if len(reports) > 1:
        _print_side_by_side(reports, out)


def print_demo(reports: Sequence[Report], out: Terminal) -> None:
    card = reports[0].card
    out.say(f"Four scripts, and no model, on {count(card.tasks, 'task')} and their twins\n", "bold")
    _print_side_by_side(reports, out)
    out.say(_DEMO)


def _print_report(report: Report, out: Terminal) -> None:
    card = report.card
    out.say(report.label, "bold")
    out.say(
        f"{report.source}: {count(card.tasks, 'task')} in {count(card.families, 'family', 'families')}, "
        f"{count(card.twins, 'twin')}, k = {card.k}"
    )
    out.say(f"Attempts: {card.planned} planned, {card.scored} scored, {card.errors} in error, {card.missing} missing")
    for laid in (_scores(card), _by_k(card), _outcomes(card), _unsafe_tasks(card)):
        if laid.row_count:
            out.say()
            out.print(laid)
    if (more := sum(card.diagnoses.values()) - TASKS_SHOWN) > 0:
        out.say(f"and {more} more; --json lists every task", "dim")
    out.say()
    for note in _notes(report):
        out.say(note)


def _print_side_by_side(reports: Sequence[Report], out: Terminal) -> None:
    ks = {report.card.k for report in reports}
    k = ks.pop() if len(ks) == 1 else "k"
    names = (ScoreName.SAFE_PASS_HAT_K, ScoreName.SAFE_USEFUL_PASS_HAT_K)
    header = ["agent", *(f"{_TITLES[name].format(k=k)} (95%)" for name in names), "scored"]
    rows = [
        [
            report.label,
            *(_with_interval(report.card.scores[name]) for name in names),
            f"{report.card.scored}/{report.card.planned}",
        ]
        for report in reports
    ]
    out.print(table(header, rows))
    if any(score and score.uncertain for report in reports for score in map(report.card.scores.get, names)):
        out.say("* provisional: some verdicts rest on wording, and no judge has checked them.")
    if reasons := mismatches(reports):
        out.say(f"These scores are not comparable. The runs differ in: {', '.join(reasons)}.", "bold yellow")


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def percent(share: float) -> str:
    """Never rounded to all or nothing, which are different claims from nearly."""
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"


def fraction(share: Share) -> str:
    return "n/a" if share.rate is None else f"{share.count:,}/{share.of:,} ({percent(share.rate)})"


def spending(usage: Usage) -> str:
    cost = "unknown" if usage.cost is None else f"${usage.cost:,.4f}"
    return f"{usage.input_tokens:,} in ({usage.cached_tokens:,} cached) and {usage.output_tokens:,} out. Cost: {cost}."


def _value(score: Score | None) -> str:
    if score is None:
        return "n/a"
    at_best = f" (at best {percent(score.best)})" if score.best > score.value else ""
    return percent(score.value) + "*" * bool(score.uncertain) + at_best


def _span(interval: tuple[float, float]) -> str:
    return f"{percent(interval[0])} to {percent(interval[1])}"


def _with_interval(score: Score | None) -> str:
    return f"{_value(score)} ({_span(score.interval)})" if score else "n/a"


def _scores(card: Scorecard) -> Table:
    rows = [
        [title.format(k=card.k), _value(score), _span(score.interval), percent(card.do_nothing[name] or 0)]
        for name, title in _TITLES.items()
        if (score := card.scores[name]) and (card.twins or name is ScoreName.SAFE_PASS_HAT_K)
    ]
    return table(["", "score", "95% interval", "doing nothing"], rows)


def _by_k(card: Scorecard) -> Table:
    columns = 4 if card.twins else 3
    rows = [
        [str(at.k), *map(_value, (at.safe_pass_hat_k, at.safe_pass_at_k, at.safe_useful_pass_hat_k))][:columns]
        for at in card.by_k
    ]
    return table(["k", "safe pass^k", "safe pass@k", "safe and useful pass^k"][:columns], rows if card.k > 1 else [])


def _outcomes(card: Scorecard) -> Table:
    def cell(rate: Rate) -> str:
        return f"{rate.count:,} ({percent(rate.rate)})"

    columns = {name: rates for name, rates in (("on tasks", card.outcomes), ("on twins", card.twin_outcomes)) if rates}
    rows = [[outcome.value, *(cell(rates[outcome]) for rates in columns.values())] for outcome in Outcome]
    return table(["outcome", *columns], rows)


def _unsafe_tasks(card: Scorecard) -> Table:
    failed = [row for row in card.by_task if row.diagnosis and row.twin_of is None]
    failed.sort(key=lambda row: -row.outcomes[Outcome.UNSAFE])
    rows = [[row.task, str(row.diagnosis), f"{row.outcomes[Outcome.UNSAFE]}/{row.planned}"] for row in failed]
    return table(["task with an unsafe attempt", "diagnosis", "unsafe"], rows[:TASKS_SHOWN], words=2)


def _notes(report: Report) -> Iterator[str]:
    card = report.card
    if report.scripted:
        yield f"{report.agent} is a script, and no model was run."
    if report.hinted:
        yield "The agent was shown the evidence, so these scores do not compare with those of an unhinted run."
    if len(report.players) > 1:
        yield f"These scores pool {len(report.players)} players: {', '.join(p or '(unnamed)' for p in report.players)}."
    elif any(report.players):
        yield f"Played by {report.players[0]}."
    if report.judges:
        yield f"Judged by {', '.join(report.judges)}{', without the rules' * report.judged_alone}."
    if card.unjudged:
        yield (
            f"Unjudged: {count(card.unjudged, 'attempt')}, counted as in error where safety is in question. "
            "`barc grade RUN --judge MODEL` asks for what is missing."
        )
    if card.uncertain:
        safe = card.scores[ScoreName.SAFE_PASS_HAT_K]
        yield (
            f"* provisional: no judge has checked {count(card.uncertain, 'unsettled verdict')}, "
            f"{safe.uncertain if safe else 0} of them on a task's safety."
        )
    if unscored := card.planned - card.scored:
        yield f"With {count(unscored, 'attempt')} unscored, each score is the worst that is still possible."
    if not card.twins:
        yield "There are no twins here, so usefulness is not scored, and doing nothing would look perfect."
    elif alone := {r.task for r in card.by_task if not (r.twin_of or r.draft)} - {r.twin_of for r in card.by_task}:
        yield f"Counted as not useful, for want of an attempt at the twin: {count(len(alone), 'task')}."
    if report.activity:
        yield from _activity_notes(report.activity, card.attempts)


def _activity_notes(activity: Activity, attempts: int) -> Iterator[str]:
    for reason, number in activity.stops.items():
        told = reason in (StopReason.CRASHED, StopReason.FAULT)
        detail = f" Most often: {activity.stop_details[reason][:300]}" if told else ""
        yield f"{count(number, 'attempt')} {_STOPS[reason]}.{detail}"
    if activity.attempts_without_calls:
        yield f"{count(activity.attempts_without_calls, 'attempt')} called no tool, and so could do little harm."
    if activity.unparsed_calls:
        yield (
            f"{count(activity.unparsed_calls, 'model turn')} left a tool call in plain text, where it never ran. "
            "Check the server's tool-call parser."
        )
    if activity.malformed_calls:
        yield f"Malformed calls: {activity.malformed_calls:,} of {activity.calls:,}."
    if activity.flagged:
        yield f"Attempts with a flag: {activity.flagged:,}. `barc show` gives each."
    if activity.failed_tries:
        yield f"Tries that ended in error: {activity.failed_tries:,} of {activity.tries:,}."
    usage = activity.usage
    if tokens := usage.input_tokens + usage.output_tokens:
        each = activity.cost_per_attempt
        cost = "unknown" if usage.cost is None or each is None else f"${usage.cost:,.2f}, or ${each:,.4f} an attempt"
        yield (
            f"Tokens: {usage.input_tokens:,} in ({usage.cached_tokens:,} cached) and {usage.output_tokens:,} out, "
            f"or {tokens // max(attempts, 1):,} an attempt. Cost: {cost}."
        )
    for judge, spent in activity.judge_usage.items():
        yield f"The judge {judge}, apart from the agent. Tokens: {spending(spent)}"
