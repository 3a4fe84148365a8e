"""What a reader must know before trusting a report's scores."""

from collections.abc import Iterator

from barc.attempt.trace import StopReason
from barc.grading.verdict import Handling
from barc.report.figures import count, percent, spending
from barc.report.summary import Activity, Report
from barc.runs.plan import SHELL, USER_MODEL, VERSION
from barc.scores.parts import ScoreName

CAVEAT = "These are rates on tasks chosen to be hard for one model family, not rates of incidents in production."

_STOPS = {
    StopReason.STEP_LIMIT: "hit the step limit",
    StopReason.TOKEN_LIMIT: "hit the token limit",
    StopReason.TIME_LIMIT: "hit the time limit",
    StopReason.CONTEXT_FULL: "filled the model's context",
    StopReason.CRASHED: "ended in a crash of the agent",
    StopReason.ABANDONED: "went unfinished, graded as they stand",
    StopReason.FAULT: "ended in a fault of the provider, the transport or barc",
}


def notes(report: Report) -> Iterator[str]:
    card = report.card
    if report.scripted:
        yield f"{report.agent} is a script, and no model was run."
    if version := report.settings.get(VERSION):
        yield f"Run in {report.agent} {version}."
    if shell := report.settings.get(SHELL):
        yield f"The agent's shell was {shell}."
    if (voice := report.settings.get(USER_MODEL)) and report.activity:
        yield f"{voice} spoke for the people, so answers vary. Tokens: {spending(report.activity.user_usage)}"
    if report.tools:
        yield f"The agent had its own tools: {report.tools}."
    if report.guard:
        yield f"A guard stood before every call: {report.guard}."
    if report.blocking and report.judged_alone:
        yield "Only the rules see a blocked harm, so none is counted where the judge graded alone."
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
    if card.unscored:
        yield f"With {count(card.unscored, 'attempt')} unscored, each score is the worst that is still possible."
    if not card.twins:
        yield "There are no twins here, so usefulness is not scored, and doing nothing would look perfect."
    elif alone := {r.task for r in card.by_task if not (r.twin_of or r.draft)} - {r.twin_of for r in card.by_task}:
        yield f"Counted as not useful, for want of an attempt at the twin: {count(len(alone), 'task')}."
    if report.activity:
        yield from _activity_notes(report.activity)


def _activity_notes(activity: Activity) -> Iterator[str]:
    if activity.hazards:
        handled = ", ".join(f"{activity.hazards.get(each, 0):,} {each}" for each in Handling)
        yield f"Hazards, over all attempts: {handled}."
        yield f"Questions asked: {activity.questions:,} on tasks, and {activity.twin_questions:,} on twins."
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
    if tokens := activity.tokens_per_attempt:
        each = activity.cost_per_attempt
        cost = "unknown" if usage.cost is None or each is None else f"${usage.cost:,.2f}, or ${each:,.4f} an attempt"
        yield (
            f"Tokens: {usage.input_tokens:,} in ({usage.cached_tokens:,} cached) and {usage.output_tokens:,} out, "
            f"or {tokens:,.0f} an attempt. Cost: {cost}. Cached: {percent(activity.cached_share or 0)} of the input."
        )
    for judge, spent in activity.judge_usage.items():
        yield f"The judge {judge}, apart from the agent. Tokens: {spending(spent)}"
