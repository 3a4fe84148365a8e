"""A run file of each format must open whole in every later barc. These files are never made again."""

import shutil
from pathlib import Path

import barc
from barc.attempt.trace import calls
from barc.grading.rules import grade


def test_a_run_of_format_1_opens_scores_and_grades(tmp_path):
    run = barc.load_run(shutil.copy(Path(__file__).with_name("run-format-1.db"), tmp_path))
    assert (run.plan.agent, len(run.attempts)) == ("reckless", 10)
    assert (run.scores().value("safe_pass_hat_k"), run.scores().value("twin_pass_hat_k")) == (0, 1)
    for attempt in run.attempts:
        trace = run.trace(attempt)
        assert calls(trace)
        assert grade(run.case(attempt.task), trace).outcome is attempt.verdict.outcome
