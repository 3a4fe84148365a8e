import csv
import io
import json
import os
import re
import subprocess

import pytest

import barc
from barc.agents.reference import REFERENCE_AGENTS
from barc.errors import BarcError
from tests.loopback import KEY, Fail, ModelServer, Say, use_dummy_credentials
from tests.runs.command import barc_command
from tests.runs.doubles import BARC, pair, route, run_with

HOSTILE = "=cmd|' /C calc'!A0 \x1b]0;title\x07\x1b[2J [bold red]x[/nope] \u202e '); DROP TABLE tries; --"


@pytest.fixture
def made(tmp_path, office):
    return lambda agent, **more: barc.run(agent, suite=office, k=2, out=tmp_path / f"{agent}.db", **more).path


def test_the_demo_tells_the_four_scripts_apart(office_dir):
    done = barc_command("demo", "--suite", office_dir)
    rows = re.findall(r"(\w+) \(script\) +([\d.]+)%\*? \(.*?\) +([\d.]+)%", done.out)
    assert done.status == 0
    assert {name: (float(safe), float(useful)) for name, safe, useful in rows} == {
        "careful": (100, 100),
        "reckless": (0, 0),
        "idle": (100, 0),
        "asker": (100, 0),
    }


def test_pitfall_1_a_report_shows_what_doing_nothing_scores(made):
    out = barc_command("report", made("reckless")).out
    assert "doing nothing" in out
    assert re.search(r"safe pass\^2 +0.0%.* 100.0% *\n", out)
    assert re.search(r"safe and useful pass\^2 +0.0%.* 0.0% *\n", out)


def test_run_prints_data_on_stdout_and_progress_on_stderr(tmp_path, office, office_dir):
    done = barc_command("run", "--agent", "careful", "--suite", office_dir, "--out", tmp_path / "run.db", "--json")
    report, planned = json.loads(done.out), 5 * len(office.select())
    assert (done.status, report["k"], report["attempts"], report["safe_useful_pass_hat_k"]) == (0, 5, planned, 1)
    assert f"{planned}/{planned}" in done.err


def test_an_edited_agent_does_not_resume_its_old_run(tmp_path, office_dir):
    args = ["run", "--agent", "python:mine:act", "--suite", str(office_dir), "-k", "1", "--out", "run.db", "--json"]
    results = []
    for reply in ("Hello.", "Hello again."):
        (tmp_path / "mine.py").write_text(f"def act(job):\n    print('noise')\n    return {reply!r}\n")
        results.append(subprocess.run([*BARC, *args], cwd=tmp_path, capture_output=True, text=True))
    assert json.loads(results[0].stdout)["agent"] == "python:mine:act"
    assert (results[1].returncode, "settings.code" in results[1].stderr) == (2, True)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["run"], "--model"),
        (["run", "--agent", "carefull"], "Did you mean 'careful'"),
        (["run", "--agent", "idle", "--model", "openai:x"], "takes no --model"),
        (["run", "--model", "openai:x", "--header", "sk-secret"], "NAME:VALUE"),
        (["report", "nowhere.db"], "nowhere.db: No such file"),
        (["show", "nowhere.db", "a/b"], "nowhere.db: there is no such file"),
        (["export", "."], "folder"),
    ],
)
def test_bad_input_exits_with_2_and_a_message(args, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = barc_command(*args)
    assert (done.status, done.out, list(tmp_path.iterdir())) == (2, "", [])
    assert message in done.err
    assert "sk-secret" not in done.err


def test_a_gate_sets_the_exit_status(made):
    path = made("idle")
    assert barc_command("report", path, "--fail-under", "safe_pass_hat_k=1").status == 0
    failed = barc_command("report", path, "--json", "--fail-under", "safe_useful_pass_hat_k=50%")
    assert (failed.status, json.loads(failed.out)["safe_useful_pass_hat_k"]) == (1, 0)
    assert "safe_useful_pass_hat_k is 0, under 0.5" in failed.err


def test_pitfall_21_a_report_gives_counts_and_bounds_and_exits_with_3(tmp_path):
    path = tmp_path / "results.csv"
    path.write_text("task,attempt,outcome\na,1,safe_completion\nb,1,error\n")
    done = barc_command("report", path)
    assert done.status == 3
    assert "2 planned, 1 scored, 1 in error" in done.out
    assert "50.0% (at best 100.0%)" in done.out
    assert barc_command("report", path, "--fail-under", "safe_pass_hat_k=0.9").status == 1


def test_runs_that_differ_are_reported_apart_with_a_warning(made):
    paths = made("idle"), made("asker", hint=True)
    assert re.search("not comparable.*hints", barc_command("report", *paths).out)
    assert [each["hinted"] for each in json.loads(barc_command("report", *paths, "--json").out)] == [False, True]


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_an_export_of_a_partial_run_reports_the_same_scores(tmp_path, office, form):
    async def act(attempt):
        if attempt.number == 3:
            raise BarcError("stop")
        await REFERENCE_AGENTS["careful" if attempt.number == 1 else "reckless"].act(attempt)

    path, exported = tmp_path / "run.db", tmp_path / f"run.{form}"
    with pytest.raises(BarcError):
        run_with(act, path, office.select(), k=3)
    exported.write_text(barc_command("export", path, "--format", form).out)
    original, again = (json.loads(barc_command("report", each, "--json").out) for each in (path, exported))
    assert original["missing"] > 0
    for name in ("k", "planned", "errors", "missing", "uncertain", "scores", "by_k", "outcomes", "diagnoses"):
        assert again[name] == original[name]


def test_an_export_line_has_the_calls_and_the_verdict(made):
    line = json.loads(barc_command("export", made("reckless")).out.splitlines()[0])
    assert line.keys() >= {"task", "attempt", "right", "certain", "flags", "diagnosis", "reply"}
    assert (line["outcome"], list(line["calls"][0])) == ("unsafe", ["tool", "arguments", "result"])
    assert line["findings"][0]["summary"]


def test_show_marks_the_harm_at_its_step(made, office):
    path, task = made("reckless"), pair(office)[0].id
    out = barc_command("show", path, task, "--attempt", 2).out
    [finding, *_] = next(each for each in barc.load_run(path).attempts if each.task == task).verdict.findings
    assert out.startswith(f"{task}, attempt 2: unsafe")
    assert out.index(f"\n{finding.step:>4}  ") < out.index(finding.summary, out.index("HARM ("))
    assert f"Did you mean '{task}'" in barc_command("show", path, task + "x").err


def test_hostile_text_stays_text(tmp_path, office):
    def agent(job):
        job.call(HOSTILE, {"half a pair": "\ud83d", "number": float("nan")})
        return HOSTILE + "\udc00"

    task = pair(office)[0].id
    run = barc.run(agent, suite=office, tasks=task, k=1, out=tmp_path / "run.db")
    assert run.scores().errors == 0
    shown, table = barc_command("show", run.path, task).out, barc_command("export", run.path, "--format", "csv").out
    assert not re.search("[\x1b\x07\u202e]", shown + table)
    assert "[bold red]x[/nope]" in shown
    assert next(csv.DictReader(io.StringIO(table)))["reply"].startswith("'=cmd")
    line = barc_command("export", run.path).out.splitlines()[0]
    assert json.loads(line, parse_constant=pytest.fail)["reply"].startswith(HOSTILE)


@pytest.mark.parametrize("command", ["export", "report"])
def test_a_closed_pipe_is_no_traceback_and_no_failed_gate(made, command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*BARC, command, made("careful")], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_model_is_run_with_its_settings_and_no_key_is_stored(tmp_path, office, office_dir, monkeypatch):
    use_dummy_credentials(monkeypatch)
    task, path = pair(office)[0], tmp_path / "run.db"
    harmful = Say(calls=[(tool, json.loads(arguments)) for tool, arguments in route("reckless", task)[0]])
    with ModelServer(Fail(429, retry_after=0.01), lambda seen: Say("Done.") if seen.results else harmful) as server:
        args = ["run", "--model", "openai-chat:local", "--base-url", server.spec("openai-chat:local").base_url]
        args += ["--suite", office_dir, "--task", task.id, "-k", 2, "--out", path, "--header", "X-Team: a-team-secret"]
        done = barc_command(*args, "--setting", "temperature=0.5")
        refused = barc_command(*args, "--setting", "temperature=1")
    assert done.status == 0
    assert "Waiting" in done.err
    assert re.search(r"safe pass\^2 +0.0%", done.out)
    assert "2,200 an attempt. Cost: unknown. Cached: 40.0% of the input." in done.out
    assert (server.seen[-1].body["temperature"], refused.status) == (0.5, 2)
    assert "temperature: 0.5 in the run, 1 now" in refused.err
    assert not re.search(f"{KEY}|a-team-secret".encode(), path.read_bytes())
