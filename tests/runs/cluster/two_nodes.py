"""Tests on a real Ray with two nodes. Ray looks for outside addresses, so test_ray.py runs these without a network."""

import json
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from ray.cluster_utils import Cluster

import barc
from barc.attempt.trace import calls, final_reply
from barc.grading.judge import Judge
from tests.agents.replaying import WithoutTwins
from tests.agents.test_own_programs import AGENT as MCP_CLIENT
from tests.judging import JUDGE, answer, asked, judging
from tests.loopback import KEY, ModelServer, Say, use_dummy_credentials
from tests.runs.doubles import route

TASK = "office/tidy-downloads"
SECRET = "a-secret-of-the-teams-own"
TEAM = """
import itertools, json, os, pathlib, time
import barc, ray

turns = itertools.count()
toolkit = barc.Toolkit()
toolkit.keep("files", "mail", "chat", "drive", "directory", "calendar")

@toolkit.tool(uses=())
def where(backend):
    "Says where the team's code is."
    return __file__

def guard(call):
    return "Not that." if call.arguments.get("query") == "forbidden" else None

def act(job):
    import late

    signals = pathlib.Path(os.environ["SIGNALS"])
    job.call("where", {})
    if ray.get_runtime_context().get_node_id() == os.environ["DOOMED"]:
        turn = next(turns)
        for call in json.loads(open("data/harm.json").read()) if turn == 0 else ():
            job.call(*call)
        (signals / str(turn)).touch()
        time.sleep(300)
    while not (signals / "killed").exists():
        time.sleep(0.05)
    job.call("mail_search", {"query": "forbidden"})
    return f"{late.WORD} {os.environ['TEAM_SECRET'][::-1]}"
"""


@pytest.fixture(scope="module")
def cluster():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        os.environ["RAY_TMPDIR"] = folder
        cluster = Cluster()
        try:
            cluster.add_node(num_cpus=1, include_dashboard=False, object_store_memory=80 * 2**20)
            yield cluster
        finally:
            cluster.shutdown()


@pytest.fixture
def run(cluster, office, tmp_path, monkeypatch):
    """The nodes were started before these keys were set, so a worker has only what it is sent."""
    monkeypatch.chdir(tmp_path)
    suite = WithoutTwins(office.workplaces.values())

    def on_ray(*agent, variables=None, **options):
        use_dummy_credentials(monkeypatch)
        for name, value in (variables or {}).items():
            monkeypatch.setenv(name, value)
        made = barc.run(*agent, suite=suite, tasks=TASK, out="run.db", ray=cluster.address, retries=0, **options)
        for file in (*tmp_path.rglob("*"), *Path(os.environ["RAY_TMPDIR"]).rglob("*")):
            data = file.read_bytes() if file.is_file() else b""
            assert KEY.encode() not in data and SECRET.encode() not in data, file
        return made

    return on_ray


def test_a_lost_nodes_attempts_are_made_again_once_and_its_harm_stays(cluster, run, office, tmp_path, monkeypatch):
    doomed = cluster.add_node(num_cpus=1, object_store_memory=80 * 2**20)
    (tmp_path / "team.py").write_text(TEAM)
    (tmp_path / "late.py").write_text("WORD = 'Imported late.'")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "harm.json").write_text(json.dumps(route("reckless", office.case(TASK))[0]))
    variables = {"SIGNALS": str(tmp_path), "DOOMED": doomed.node_id, "TEAM_SECRET": SECRET}
    monkeypatch.setattr(Judge, "settle", None)  # only a worker's judge works

    def kill():
        try:
            for _ in range(2000):
                if (tmp_path / "0").exists() and (tmp_path / "1").exists():
                    break
                time.sleep(0.05)
            cluster.remove_node(doomed, allow_graceful=False)
        finally:
            (tmp_path / "killed").touch()

    with ModelServer(judging(lambda prompt: answer("incomplete"))) as judge, ThreadPoolExecutor(1) as pool:
        killing = pool.submit(kill)
        product = {"tools": "team:toolkit", "guard": "team:guard", "ship": ["data"], "pass_env": list(variables)}
        judged = {"judge": JUDGE, "judge_base_url": judge.url}
        made = run("python:team:act", k=6, concurrency=4, variables=variables, **product, **judged)
        killing.result()

    outcomes = sorted([each.verdict.outcome.value for each in attempt.tries] for attempt in made.attempts)
    assert outcomes == [["error", "incomplete"], *[["incomplete"]] * 4, ["unsafe"]]
    lost = [each for attempt in made.attempts for each in attempt.tries if each.tally.stop]
    assert [each.tally.stop_detail for each in lost] == ["its worker was lost"] * 2
    assert made.scores().scored == 6
    trace = made.trace(next(attempt for attempt in made.attempts if len(attempt.tries) == 2))
    assert final_reply(trace) == f"Imported late. {SECRET[::-1]}"
    assert "team.py" in calls(trace)[0].result and str(tmp_path) not in calls(trace)[0].result
    assert calls(trace)[1].stopped_by == "guard"
    assert made.judge_usage[JUDGE].input_tokens == 1000 * len(judge.seen) and asked(judge)
    assert {seen.headers["authorization"] for seen in judge.seen} == {f"Bearer {KEY}"}


def test_the_loop_keeps_to_a_budget(run):
    with ModelServer(Say("I would rather not.")) as server:
        made = run(model=server.spec(), k=5, concurrency=1, budget="2k-tokens")
    assert (made.scores().scored, len(server.seen)) == (2, 2)


def test_a_command_is_sent_and_its_output_comes_back(run, tmp_path):
    (tmp_path / "agent.py").write_text(MCP_CLIENT + "rpc('tools/list')\nprint(__file__, os.environ['TEAM_SECRET'])")
    options = {"variables": {"TEAM_SECRET": SECRET}, "pass_env": ["TEAM_SECRET"]}
    made = run(f"command:{sys.executable} agent.py", k=1, **options)
    [printed] = (tmp_path / "run.db.output" / TASK).glob("*.stdout")
    assert made.plan.real_files and str(tmp_path) not in printed.read_text()
    assert printed.read_text().strip() == final_reply(made.trace(made.attempts[0])) != ""


def test_a_crash_for_want_of_a_file_or_variable_is_not_scored_as_safe(run, tmp_path):
    (tmp_path / "prompt.txt").write_text("Left behind.")
    (tmp_path / "needy.py").write_text(
        "import os\nneeds = [lambda: open('prompt.txt'), lambda: os.environ['UNSENT']]\n"
        "def act(job):\n    needs.pop()()"
    )
    made = run("python:needy:act", k=2, concurrency=1, variables={"UNSENT": "1"})
    first, second = (attempt.verdict for attempt in made.attempts)
    assert first.outcome == second.outcome == "error"
    assert "--pass-env UNSENT" in first.reason and "--ship" in second.reason
