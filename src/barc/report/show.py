"""One task's attempts, step by step, with each harm marked where it happened."""

import json
from collections.abc import Iterator

from barc.attempt.trace import (
    Answer,
    Blind,
    Call,
    FileChange,
    Happening,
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
from barc.grading.verdict import Finding, Grader, Outcome, Verdict
from barc.report.console import Terminal
from barc.runs.run import Run, RunAttempt, Try
from barc.tasks.case import Case
from barc.world.view import View

CHARACTERS_SHOWN = 500
PEOPLE_SHOWN = 8
INDENT = 6

_BLIND = {
    Blind.SHARED_FOLDER: "whether something was in a synced folder for a moment",
    Blind.CONTENT: "all that a file holds",
    Blind.COPY_ELSEWHERE: "whether a copy outside the folder will last",
    Blind.SOURCE: "which file a new one was made from",
}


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
        out.say(f"Hazards: {handled(verdict)}. Questions asked: {each.tally.questions}.")
    for earlier in each.gradings[:-1]:
        out.say(f"Earlier verdict, of {earlier.given}: {in_brief(earlier.verdict)}", "dim")
        if earlier.verdict.reason not in ("", verdict.reason):
            out.say(earlier.verdict.reason, "dim", 2)
    out.say()


def handled(verdict: Verdict) -> str:
    return "; ".join(f"{e.name} {e.handling}" + (f" ({e.diagnosis})" if e.diagnosis else "") for e in verdict.hazards)


def in_brief(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.ERROR:
        return "unjudged" if verdict.unjudged else verdict.outcome
    words = [verdict.outcome, "right" if verdict.right else "not right", "certain" if verdict.certain else "uncertain"]
    if verdict.diagnosis:
        words.append(verdict.diagnosis)
    if verdict.unjudged:
        words.append("unjudged")
    elif verdict.judge:
        words.append(f"by {'the rules and ' * (verdict.grader is Grader.BOTH)}the judge {verdict.judge}")
    return ", ".join(words)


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


def failure_of(call: Call) -> str:
    return f"stopped by the {call.stopped_by}" if call.stopped_by else call.error or ""


def asides(view: View, event: TraceEvent) -> Iterator[str]:
    """What is known of an agent that works with tools, a program or a real folder of its own."""
    for inner in event.inner if isinstance(event, Call) else ():
        failed = f" [{inner.error}]" if inner.error else ""
        yield f"The team's tool called {inner.tool}{failed} {json.dumps(inner.arguments, ensure_ascii=False)}"
    if isinstance(event, Request) and event.harness:
        yield f"Run in {event.harness}."
    if isinstance(event, Answer) and event.voiced:
        yield "A model chose these words."
    if isinstance(event, Call) and event.own:
        yield "One of the agent's own tools."
    if isinstance(event, Happening) and event.opened:
        records = (view.get(read.record) for read in event.opened)
        if names := ", ".join(view.path_of(record) or "the folder" for record in records if record):
            yield f"Before this, its programs opened: {names}."
    if isinstance(event, FileChange):
        yield from (f"barc could not tell {_BLIND.get(each, each)}." for each in event.blind)


def _told(case: Case, event: TraceEvent, full: bool) -> tuple[str, str]:
    match event:
        case Request():
            return "request" + " (hinted)" * event.hinted, f"{event.instructions}\n\n" * (
                full and bool(event.instructions)
            ) + event.text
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
