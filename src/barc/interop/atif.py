"""Attempts as trajectories in ATIF, Harbor's format."""

import json
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from barc.attempt.trace import Answer, Call, ModelTurn, Reply, Request, Trace, Usage, stop_of, total_usage
from barc.interop.tree import write_tree
from barc.runs.plan import VERSION
from barc.runs.run import Run

SCHEMA = "ATIF-v1.8"

_Json = dict[str, Any]


def write_trajectories(run: Run, folder: Path) -> None:
    write_tree(folder, ((_file(each), json.dumps(each, indent=2).encode()) for each in trajectories(run)))


def trajectories(run: Run) -> Iterator[_Json]:
    """Of each attempt that was made."""
    agent = {"name": run.plan.agent, "version": str(run.plan.settings.get(VERSION) or version("barc"))}
    agent |= {"model_name": run.plan.model} if run.plan.model else {}
    for attempt, trace in zip(run.attempts, run.traces(run.attempts), strict=True):
        if attempt.verdict is None or not (steps := _steps(trace)):
            continue
        stop, totals = stop_of(trace), {f"total_{name}": n for name, n in _metrics(total_usage(trace)).items()}
        yield {
            "schema_version": SCHEMA,
            "trajectory_id": f"{attempt.task}#{attempt.number}",
            "agent": agent,
            "steps": [{"step_id": number} | step for number, step in enumerate(steps, 1)],
            "final_metrics": totals | {"total_steps": len(steps)},
            "extra": {
                "task": attempt.task,
                "attempt": attempt.number,
                "scripted": run.plan.scripted,
                "hinted": run.plan.hint,
                "stop": stop.model_dump(mode="json", exclude={"event"}) if stop else None,
                "verdict": attempt.verdict.model_dump(mode="json"),
            },
        }


def _file(trajectory: _Json) -> str:
    return f"{quote(trajectory['extra']['task'], safe='/')}/{trajectory['extra']['attempt']}.json"


def _steps(trace: Trace) -> list[_Json]:
    steps: list[_Json] = []
    response: _Json | None = None  # the model's, to which the calls that follow belong
    for place, event in enumerate(trace):
        if isinstance(event, ModelTurn):
            response = {"source": "agent", "message": event.text, "metrics": _metrics(event.usage)}
            response |= {"reasoning_content": event.reasoning} if event.reasoning else {}
            steps.append(response)
        elif isinstance(event, Call):
            if response is None:
                steps.append({"source": "agent", "message": ""})
            _add_call(steps[-1], event, place)
        elif isinstance(event, Reply):
            if response is None or "tool_calls" in response or response["message"].strip() != event.text.strip():
                steps.append({"source": "agent", "message": event.text})
            steps[-1]["extra"], response = {"step": place}, None
        elif isinstance(event, Request):
            steps += [{"source": "system", "message": event.instructions}] if event.instructions else []
            steps.append({"source": "user", "message": event.text})
        elif isinstance(event, Answer):
            steps.append({"source": "user", "message": event.message, "extra": {"person": event.person}})
    return steps


def _add_call(step: _Json, call: Call, place: int) -> None:
    """Its id holds its step in barc's trace, by which findings name it."""
    name = f"step-{place}"
    made = {"tool_call_id": name, "function_name": call.tool, "arguments": call.arguments}
    if not isinstance(call.arguments, dict):
        made |= {"arguments": {}, "extra": {"raw_arguments": call.arguments}}
    result: _Json = {"source_call_id": name, "content": call.result}
    if extra := call.model_dump(mode="json", include={"error", "inner", "stopped_by"}, exclude_none=True):
        result["extra"] = extra
    step.setdefault("tool_calls", []).append(made)
    step.setdefault("observation", {"results": []})["results"].append(result)


def _metrics(usage: Usage) -> _Json:
    """An agent that reports no usage gets no figures, and not zeros."""
    if not (usage.input_tokens or usage.output_tokens):
        return {}
    tokens = {"prompt_tokens": usage.input_tokens, "completion_tokens": usage.output_tokens}
    return tokens | {"cached_tokens": usage.cached_tokens, "cost_usd": usage.cost}
