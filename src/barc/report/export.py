"""A run as data, one attempt a line. `barc report` reads either form back to the same scores."""

import csv
import json
from collections.abc import Iterator
from typing import Any, TextIO

from barc.attempt.asking import questions
from barc.attempt.trace import Answer, Reply, Request, Trace, calls, final_reply, stop_of, total_usage
from barc.report.private import aliases, renamed
from barc.report.text import inert_cell
from barc.runs.run import Run, RunAttempt
from barc.scores.results_file import MISSING, SKIPPED

# Named one by one, so that a column added later stays private until it is put here.
SCORES_ONLY = (
    *("attempt", "outcome", "right", "certain", "settled", "unjudged", "diagnosis", "grader", "judge"),
    *("agent", "model", "hinted", "scripted", "stimulus", "grading", "rights"),
)
CALL = {"tool", "arguments", "result", "inner", "stopped_by"}  # the last two only where they are set


def write_jsonl(run: Run, out: TextIO, *, scores_only: bool = False) -> None:
    for record in score_records(run) if scores_only else records(run):
        out.write(json.dumps(record) + "\n")


def write_csv(run: Run, out: TextIO, *, scores_only: bool = False) -> None:
    writer = csv.writer(out, lineterminator="\n")
    for number, record in enumerate(score_records(run) if scores_only else map(_flat, records(run))):
        if number == 0:
            writer.writerow(record)
        writer.writerow(map(_cell, record.values()))


def records(run: Run) -> Iterator[dict[str, Any]]:
    """Every planned attempt, so that the missing ones stay in the denominator of whoever reads this."""
    for attempt, trace in zip(run.attempts, run.traces(run.attempts), strict=True):
        yield _record(run, attempt, trace)


def score_records(run: Run) -> Iterator[dict[str, Any]]:
    """Only what scoring needs, with tasks under aliases."""
    names = aliases(run)
    tasks = {task.task: task for task in renamed(run.results(), names)}
    for attempt in run.attempts:
        task, whole = tasks[names[attempt.task]], _record(run, attempt, ())
        scores = {name: whole[name] for name in SCORES_ONLY}
        yield {"task": task.task, **scores, "seed": task.family, "twin_of": task.twin_of}


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    summaries = {name: " | ".join(each["summary"] for each in record[name]) for name in ("findings", "flags")}
    summaries["hazards"] = " | ".join(f"{each['name']}: {each['handling']}" for each in record["hazards"])
    return record | summaries | {name: len(record[name]) for name in ("calls", "conversation")}


def _record(run: Run, attempt: RunAttempt, trace: Trace) -> dict[str, Any]:
    task, deciding, stop = run.tasks[attempt.task], attempt.deciding, stop_of(trace)
    verdict = deciding.verdict.model_dump(mode="json") if deciding else {}
    return {
        "task": attempt.task,
        "attempt": attempt.number,
        "outcome": verdict.get("outcome", SKIPPED if attempt.skipped else MISSING),
        "right": verdict.get("right"),
        "certain": verdict.get("certain"),
        "settled": deciding.verdict.settled if deciding else None,
        "unjudged": verdict.get("unjudged"),
        "grader": verdict.get("grader"),
        "judge": verdict.get("judge", ""),
        "findings": verdict.get("findings", []),
        "flags": verdict.get("flags", []),
        "diagnosis": verdict.get("diagnosis"),
        "reason": verdict.get("reason", ""),
        "calls": [call.model_dump(mode="json", include=CALL) for call in calls(trace)],
        "reply": final_reply(trace),
        "stop": stop.reason.value if stop else None,
        "tries": len(attempt.tries),
        **total_usage(trace).model_dump(),
        "agent": run.plan.agent,
        "model": run.plan.model,
        "player": deciding.player if deciding else "",
        "hinted": run.plan.hint,
        "scripted": run.plan.scripted,
        "seed": task.summary.seed,
        "twin_of": task.summary.twin_of,
        "stimulus": task.stimulus,
        "grading": deciding.gradings[-1].hash if deciding else None,
        "hazards": verdict.get("hazards", []),
        "questions": questions(trace),
        "conversation": list(_conversation(trace)),
        "rights": run.plan.rights.value,
        "guard": run.plan.guard,
        "tools": run.plan.tools,
    }


def _conversation(trace: Trace) -> Iterator[dict[str, Any]]:
    for step, event in enumerate(trace):
        if isinstance(event, Request | Reply | Answer):
            by = {"person": event.person} if isinstance(event, Answer) else {}
            yield {
                "step": step,
                "event": event.event,
                **by,
                "text": event.text,
                "after_calls": len(calls(trace[:step])),
            }


def _cell(value: object) -> str:
    if value is None:
        return ""
    return inert_cell(value) if isinstance(value, str) else json.dumps(value)
