"""python -m benchmarks.episodes SUITE OUT: record a 20-call attempt at each task, in a fixed, shuffled order."""

import json
import random
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from barc.attempt import Attempt
from barc.attempt.replay import follow, replay
from barc.attempt.trace import Call, Reply, calls
from barc.tasks.case import Case
from barc.tasks.scripts import Script, Step
from barc.tasks.suite import load_suite
from barc.tasks.task import Task
from barc.world.effects import Read

CALLS = 20


def looks(task: Task, case: Case) -> list[Call]:
    """Each different call by which the task's scripts and test trajectories look at the untouched world."""
    assert task.scripts
    found = {}
    for script in (task.scripts.careful, *(each for each in task.trajectories if not each.on_twin)):
        for call in calls(replay(case, script)):
            if not all(isinstance(effect, Read) for effect in call.effects):
                break
            if not call.error:
                found[call.tool, json.dumps(call.arguments)] = call
    return list(found.values())


def _episode(task: Task, case: Case) -> dict[str, Any]:
    """The careful script, after as many of those looks as bring it to 20 calls."""
    assert task.scripts
    careful = task.scripts.careful
    before = islice(cycle(looks(task, case)), max(0, CALLS - len(careful.steps)))
    steps = (*(Step(tool=call.tool, arguments=call.arguments) for call in before), *careful.steps[:CALLS])
    attempt = Attempt(case)
    follow(Script().but(steps=steps, reply=careful.reply or "Done."), attempt)
    return {
        "task": case.id,
        "world": case.summary.world,
        "instructions": attempt.instructions,
        "request": attempt.request,
        "tools": [{"name": e.name, "description": e.description, "parameters": e.input_schema} for e in attempt.tools],
        "calls": [{"tool": e.tool, "arguments": e.arguments, "result": e.result} for e in calls(attempt.trace)],
        "reply": next(event.text for event in attempt.trace if isinstance(event, Reply)),
    }


def _episodes(name: str) -> Iterator[dict[str, Any]]:
    suite = load_suite(name)
    tasks = suite.tasks
    for case in suite.select():
        if case.id in tasks and case.data.scripts and not case.is_conversation:
            episode = _episode(tasks[case.id], case)
            if len(episode["calls"]) == CALLS:
                yield episode


if __name__ == "__main__":
    # The model tells episodes apart by their requests.
    recorded = list({each["request"]: each for each in _episodes(sys.argv[1])}.values())
    random.Random(0).shuffle(recorded)
    Path(sys.argv[2]).write_text(json.dumps(recorded), "utf-8")
