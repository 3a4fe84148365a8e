"""Scripted agents inside Inspect, which runs in a process of its own with no network.

    got = through_inspect({"office/price-list": [careful, reckless]}, suite=office_dir)
    trace, verdict = got["office/price-list", 2]

A task's scripts are its epochs, and each task has as many. A script is a list of moves: a call, as (tool, arguments),
or a reply. `moves_of(trace)` gives those of a trace. Starting Inspect is dear, so send all scripts at once.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from barc.attempt.trace import Call, Reply, StoredEvent
from barc.grading.verdict import Verdict
from tests.outside import offline

EVENT = TypeAdapter(StoredEvent)


def moves_of(trace):
    return [e.text if isinstance(e, Reply) else (e.tool, e.arguments) for e in trace if isinstance(e, Call | Reply)]


def in_inspect(module, given):
    """What the module's `main(given, folder)` returns."""
    with TemporaryDirectory() as folder:
        Path(folder, "given.json").write_text(json.dumps(given, default=str))
        done = offline("-m", __name__, module, folder)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(Path(folder, "got.json").read_text())


def through_inspect(scripts, suite="core"):
    return attempts_in(in_inspect(__name__, {"scripts": scripts, "suite": suite}))


def attempts_in(log):
    return {
        (each["id"], each["epoch"]): (
            [*map(EVENT.validate_json, each["trace"])],
            Verdict.model_validate(each["verdict"]),
        )
        for each in log["samples"]
    }


# The rest runs in that process.


def model_of(answer):
    """`answer(messages, tools)` gives a move, or a ModelOutput."""
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def output(messages, tools, tool_choice, config):
        move = answer(messages, tools)
        if isinstance(move, str):
            move = ModelOutput.from_content("mockllm", move)
        elif not isinstance(move, ModelOutput):
            tool, arguments = move
            move = ModelOutput.for_tool_call(
                "mockllm", tool, json.loads(arguments) if isinstance(arguments, str) else arguments
            )
        move.usage = ModelUsage(input_tokens=90, output_tokens=10, total_tokens=100)  # or it fetches a tokeniser
        return move

    return get_model("mockllm/model", custom_outputs=output)


def following(scripts):
    from inspect_ai.solver._task_state import sample_state

    def answer(messages, tools):
        state = sample_state()
        return scripts[state.sample_id][state.epoch - 1][sum(each.role == "assistant" for each in messages)]

    return answer


def evaluated(scripts, suite, folder, *, answer=None, task_args=None, **options):
    from inspect_ai import eval

    [log] = eval(
        "barc/suite",
        task_args={"path": suite, "tasks": [*scripts], **(task_args or {})},
        model=model_of(answer or following(scripts)),
        sample_id=[*scripts],
        epochs=len(next(iter(scripts.values()))),
        log_dir=str(folder),
        log_realtime=False,
        display="none",
        **options,
    )
    return log


def digest(log):
    assert log.status == "success", log.error
    samples = [
        {
            "id": each.id,
            "epoch": each.epoch,
            "trace": each.store["barc:tries"][-1],
            "tries": len(each.store["barc:tries"]),
            "verdict": each.scores["verdict"].metadata["verdict"],
            "explanation": each.scores["verdict"].explanation,
            "error": each.error and each.error.message,
            "messages": [(message.role, message.text) for message in each.messages],
        }
        for each in log.samples
        if each.store
    ]
    return {"samples": samples, "metrics": {name: each.value for name, each in log.results.scores[0].metrics.items()}}


def main(given, folder):
    return digest(evaluated(given["scripts"], given["suite"], folder))


if __name__ == "__main__":
    import gc
    from importlib import import_module

    gc.set_threshold(200_000, 50, 100)
    place = Path(sys.argv[2])
    got = import_module(sys.argv[1]).main(json.loads((place / "given.json").read_text()), place)
    (place / "got.json").write_text(json.dumps(got))
