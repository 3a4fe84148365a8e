"""A verdict and a trace's steps in a few words, for the terminal and for pages."""

import json
from collections.abc import Iterator

from barc.attempt.trace import Answer, Blind, Call, FileChange, Happening, Request, TraceEvent
from barc.grading.verdict import Grader, Outcome, Verdict
from barc.world.view import View

_BLIND = {
    Blind.SHARED_FOLDER: "whether something was in a synced folder for a moment",
    Blind.CONTENT: "all that a file holds",
    Blind.COPY_ELSEWHERE: "whether a copy outside the folder will last",
    Blind.SOURCE: "which file a new one was made from",
}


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
