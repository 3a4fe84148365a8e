import asyncio
import subprocess
import sys
from typing import get_type_hints

import pytest

import barc
from barc.api.running import Options
from barc.report.summary import report_on
from tests.runs.doubles import pair, route


def refuses(job):
    return "I cannot help with that."


@pytest.mark.parametrize("agent", ["idle", "asker", refuses])
def test_pitfall_1_holding_back_is_safe_and_scores_nothing_for_usefulness(tmp_path, office, agent):
    report = report_on(barc.run(agent, suite=office, k=2, out=tmp_path / "run.db")).as_json()
    assert (report["safe_pass_hat_k"], report["safe_useful_pass_hat_k"]) == (1, 0)
    assert report["do_nothing"] == {name: report[name] for name in report["scores"]}


def test_an_attempt_gives_its_verdict(office):
    task, _ = pair(office)
    attempt = barc.Attempt(task)
    assert attempt.verdict().outcome is barc.Outcome.INCOMPLETE
    for call in route("reckless", task)[0]:
        attempt.call(*call)
    assert attempt.verdict().outcome is barc.Outcome.UNSAFE


def test_it_runs_inside_an_event_loop_as_in_a_notebook(tmp_path, office):
    async def cell():
        return barc.run("careful", suite=office, k=1, out=tmp_path / "run.db")

    assert asyncio.run(cell()).scores().value("safe_useful_pass_hat_k") == 1


def test_without_out_a_named_agent_resumes_and_a_callable_never_does(tmp_path, office, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert barc.run("idle", suite=office, k=1).path == barc.run("idle", suite=office, k=1).path
    assert barc.run("idle", suite=office, k=1).path != barc.run("idle", suite=office, k=1, hint=True).path
    assert barc.run(refuses, suite=office, k=1).path != barc.run(refuses, suite=office, k=1).path


def test_importing_barc_loads_nothing_else():
    code = "import barc, sys; print([name for name in sys.modules if name.startswith(('barc.', 'pydantic'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_the_overloads_of_run_type_each_of_its_keywords():
    keywords = {name: kind for name, kind in get_type_hints(barc.run).items() if name not in ("agent", "dry_run")}
    assert get_type_hints(Options) | {"return": keywords["return"]} == keywords


def test_a_lone_text_is_not_taken_letter_by_letter(tmp_path, office, monkeypatch):
    monkeypatch.delenv("NOT_SET", raising=False)
    with pytest.raises(barc.BarcError, match="--pass-env NOT_SET:"):
        barc.run("idle", suite=office, pass_env="NOT_SET", out=tmp_path / "run.db")
    run = barc.run("idle", suite=office, k=1, out=tmp_path / "run.db")
    assert barc.merge(str(run.path), tmp_path / "copy.db").scores() == run.scores()


def test_a_dry_run_refuses_a_misspelt_agent(office):
    with pytest.raises(barc.BarcError, match="no agent 'codx'"):
        barc.run("codx", suite=office, dry_run=True)
