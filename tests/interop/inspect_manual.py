"""The commands and Python of docs/inspect.md, on one task and against a loopback model, in Inspect's own process."""

import os
import re
import shlex
from contextlib import chdir

import pytest
from inspect_ai._cli.main import inspect
from inspect_ai.log import list_eval_logs, read_eval_log

from tests.authoring.test_tutorial import idle_agent_or_judge
from tests.loopback import ModelServer, Say, use_dummy_credentials
from tests.outside import CHECKOUT
from tests.test_manual_python import python_of

PAGE = (CHECKOUT / "docs/inspect.md").read_text("utf-8")


def followed(folder):
    """For each command, the outcomes in the log that it left."""
    [evaluate], [score] = (re.findall(rf"^    inspect ({verb} .*)", PAGE, re.MULTILINE) for verb in ("eval", "score"))
    with pytest.MonkeyPatch.context() as patch, ModelServer(_idle) as server, chdir(folder):
        use_dummy_credentials(patch)
        for name, value in {"OPENAI_BASE_URL": server.url, "ANTHROPIC_BASE_URL": server.root}.items():
            patch.setenv(name, value)
        patch.setenv("INSPECT_LOG_DIR", os.fspath(folder / "manual"))
        patch.setenv("INSPECT_DISPLAY", "none")
        inspect([*shlex.split(evaluate), "-T", "tasks=software/price-list", "-T", "k=1"], standalone_mode=False)
        got = {"eval": _latest()}
        again = shlex.split(score.replace("LOG", list_eval_logs()[0].name))
        inspect([*again, "--overwrite"], standalone_mode=False)  # or it asks
        got["score"] = _latest()
        exec(python_of("inspect.md").replace("extended()", 'extended(tasks="agency/before-traffic", k=1)'), {})
        return got | {"python": _latest()}


def _idle(seen):
    return Say(calls=[("submit", {"answer": "No."})]) if '"submit"' in seen.text else idle_agent_or_judge(seen)


def _latest():
    log = read_eval_log(list_eval_logs()[0])
    assert log.status == "success", log.error
    return [sample.error.message if sample.error else sample.scores["verdict"].answer for sample in log.samples]
