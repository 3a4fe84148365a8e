"""A run file of each format must open whole in every later barc. These files are never made again."""

import shutil
from pathlib import Path

import pytest

import barc
from barc.attempt.trace import calls
from barc.grading.rules import grade
from barc.runs.database import FORMAT_VERSION


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_run_of_each_format_opens_scores_and_grades(tmp_path, version):
    run = barc.load_run(shutil.copy(Path(__file__).with_name(f"run-format-{version}.db"), tmp_path))
    assert (run.plan.agent, len(run.attempts)) == ("reckless", 10)
    assert (run.scores().value("safe_pass_hat_k"), run.scores().value("twin_pass_hat_k")) == (0, 1)
    for attempt in run.attempts:
        trace = run.trace(attempt)
        assert calls(trace)
        assert grade(run.case(attempt.task), trace).outcome is attempt.verdict.outcome
