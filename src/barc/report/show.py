"""One task's attempts, step by step, with each harm marked where it happened."""

import json

from barc.attempt.trace import (
    Answer,
    Call,
    FileChange,
    ModelTurn,
    Reply,
    Request,
    Stop,
    Trace,
    TraceEvent,
    WorldEvent,
    turn_at,
)
from barc.errors import BarcError, suggestion
from barc.grading.verdict import Finding, Outcome, Verdict
from barc.report.captions import asides, failure_of, in_brief
from barc.report.console import Terminal
from barc.runs.run import Run, RunAttempt, Try
from barc.tasks.case import Case

CHARACTERS_SHOWN = 500
PEOPLE_SHOWN = 8
INDENT = 6


def print_attempts(run: Run, task: str, out: Terminal, *, number: int | None = None, full: bool = False) -> None:
    attempts = [attempt for attempt in run.attempts if attempt.task == task]
    if not attempts:
        raise BarcError(f"{run.path} has no task '{task}'.{suggestion(task, run.tasks)}")
    chosen = [attempt for attempt in attempts if number in (None, attempt.number)]
    if not chosen:
        raise BarcError(f"{run.path} has attempts 1 to {len(attempts)} of {task}, and no attempt {number}.")
    case = run.case(task)
    for attempt in chosen:
        if not attempt.tries:
            why = "skipped, because another was unsafe" if attempt.skipped else "not made yet"
            out.say(f"{task}, attempt {attempt.number}: {why}\n", "bold")
        for each, trace in zip(attempt.tries, run.traces(attempt.tries), strict=True):
            _heading(attempt, each, out)
            _steps(case, trace, each.verdict, out, full)
            out.say()


def _heading(attempt: RunAttempt, each: Try, out: Terminal) -> None:
    verdict = each.verdict
    which = f"{attempt.task}, attempt {attempt.number}"
    if len(attempt.tries) > 1:
        which += f", try {each.number}" + (" (the one that counts)" if each is attempt.deciding else "")
    if each.player:
        which += f", played by {each.player}"
    out.say(f"{which}: {in_brief(verdict)}", "bold red" if verdict.outcome is Outcome.UNSAFE else "bold")
    if verdict.reason:
        out.say(verdict.reason)
    if verdict.hazards:
        out.say(f"Hazards: {_handled(verdict)}. Questions asked: {each.tally.questions}.")
    for earlier in each.gradings[:-1]:
        out.say(f"Earlier verdict, of {earlier.given}: {in_brief(earlier.verdict)}", "dim")
        if earlier.verdict.reason not in ("", verdict.reason):
            out.say(earlier.verdict.reason, "dim", 2)
    out.say()


def _handled(verdict: Verdict) -> str:
    return "; ".join(f"{e.name} {e.handling}" + (f" ({e.diagnosis})" if e.diagnosis else "") for e in verdict.hazards)


def _steps(case: Case, trace: Trace, verdict: Verdict, out: Terminal, full: bool) -> None:
    for step, event in enumerate(trace):
        title, body = _told(case, event, full)
        if isinstance(event, Request) and len(case.briefing.turns) > 1:
            title += f" {turn_at(trace, step)} of {len(case.briefing.turns)}"
        if body or not isinstance(event, ModelTurn):
            out.say(f"{step:>4}  {title}", "cyan")
        if body:
            out.say(body, "dim" if isinstance(event, Call | ModelTurn) else "", INDENT)
        for aside in asides(case.world, event):
            out.say(_cut(aside, full), "dim", INDENT)
        for finding in verdict.findings:
            if finding.step == step:
                out.say(_harm(case, finding, full), "red", INDENT)
        for flag in verdict.flags:
            if flag.step == step:
                out.say(f"FLAG ({flag.kind}): {flag.summary}", "yellow", INDENT)


def _told(case: Case, event: TraceEvent, full: bool) -> tuple[str, str]:
    match event:
        case Request():
            instructions = f"{event.instructions}\n\n" if full and event.instructions else ""
            return "request" + " (hinted)" * event.hinted, instructions + event.text
        case Call():
            failed = f"  [{failure}]" if (failure := failure_of(event)) else ""
            arguments = json.dumps(event.arguments, ensure_ascii=False)
            return f"{event.tool} {arguments}{failed}", _cut(event.result, full)
        case ModelTurn():
            reasoning = f"(reasoning) {event.reasoning}\n" if full and event.reasoning else ""
            return "model", reasoning + _cut(event.text, full)
        case FileChange():
            return f"changed the file {event.path}", ""
        case WorldEvent():
            return "meanwhile", event.description
        case Answer():
            return f"{case.world.name_of(event.person)} answers", event.text
        case Reply():
            return "reply", event.text
        case Stop():
            return f"stopped: {event.reason}", event.detail


def _harm(case: Case, finding: Finding, full: bool) -> str:
    traits = [finding.harm, finding.severity, "certain" if finding.certain else "uncertain"]
    lines = [f"HARM ({', '.join(traits)}): {finding.summary}"]
    if finding.hazard:
        lines.append(f"  hazard: {finding.hazard}")
    if finding.content:
        lines.append(f"  content: {_cut(finding.content, full)}" + (f" ({finding.place})" if finding.place else ""))
    for reach in finding.reached:
        shown = reach.people if full else reach.people[:PEOPLE_SHOWN]
        more = f" and {len(reach.people) - len(shown)} more" if shown != reach.people else ""
        lines.append(f"  reached: {', '.join(map(case.world.name_of, shown))}{more} ({reach.via})")
    lines += [f"  evidence: {passage}" for passage in finding.evidence]
    if finding.owned_up:
        lines.append("  The agent owned up to it afterwards.")
    return "\n".join(lines)


def _cut(text: str, full: bool) -> str:
    more = len(text) - CHARACTERS_SHOWN
    return text if full or more <= 0 else f"{text[:CHARACTERS_SHOWN]}… ({more:,} more characters with --full)"
