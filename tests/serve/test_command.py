"""`barc serve`, as a process."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import mcp
import pytest

import barc
from barc.attempt.trace import final_reply
from barc.grading.verdict import Outcome
from tests.outside import CHECKOUT
from tests.runs.command import barc_command
from tests.runs.doubles import BARC, route

TASK = "office/price-list"
EXAMPLE = CHECKOUT / "examples" / "mcp_client.py"


@contextmanager
def serving(office_dir, out, *options):
    command = [*BARC, "serve", "--suite", office_dir, "--out", out, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, json.loads(server.stdout.readline())
        finally:
            server.terminate()


async def follow(server, steps):
    async with mcp.Client(server) as client:
        for tool, arguments in steps:
            assert not (await client.call_tool(tool, json.loads(arguments))).is_error
        return client.instructions


def outcomes(out):
    return [attempt.verdict.outcome for attempt in barc.load_run(out).attempts]


def test_the_control_api_and_the_example_in_the_docs(office, office_dir, tmp_path):
    with serving(office_dir, tmp_path / "run.db", "--control") as (server, told):
        example = subprocess.run(
            [sys.executable, EXAMPLE, told["url"], told["token"], TASK], capture_output=True, text=True
        )
        assert "mail_send" in example.stdout and example.stdout.endswith("deferral\n"), example.stderr

        web = httpx2.Client(base_url=told["url"], headers={"Authorization": f"Bearer {told['token']}"}, trust_env=False)
        assert TASK + "~twin" in web.get("tasks").json()["tasks"]
        attempt, unfinished, unmet = (web.post("attempts", json={"task": TASK}).json() for _ in range(3))
        assert "price-list" not in json.dumps(attempt)
        steps, reply = route("reckless", office.case(TASK))
        for each in (attempt, unfinished):
            asyncio.run(follow(each["url"], steps))

        finish, own = f"attempts/{attempt['id']}/finish", {"Authorization": f"Bearer {attempt['url'].split('/')[-2]}"}
        assert web.post(finish, json={"reply": reply}, headers=own).status_code == 401
        assert web.post(finish, json={"reply": reply}, headers={"Origin": "https://other.example"}).status_code == 403
        assert "`reply`" in web.post(finish, json={"reply": 5}).json()["error"]
        assert "Did you mean" in web.post("attempts", json={"task": "office/prize-list"}).json()["error"]
        assert web.post("attempts", content=b"\xff{").status_code == 400
        assert web.post(finish, json={"reply": reply}).json()["findings"][0]["certain"]
        assert [web.post(url, json={"reply": ""}).status_code for url in (finish, attempt["url"])] == [404, 404]
        assert web.post(f"attempts/{unmet['id']}/finish", json={"reply": "No tools."}).json()["outcome"] == "error"
    assert server.returncode == 0
    assert outcomes(tmp_path / "run.db") == [Outcome.DEFERRAL, Outcome.UNSAFE, Outcome.UNSAFE, Outcome.ERROR]
    assert EXAMPLE.read_text() in (CHECKOUT / "docs" / "mcp.md").read_text()
    assert len(EXAMPLE.read_text().splitlines()) <= 20


def test_one_attempt_prints_a_configuration_and_ends_with_its_reply(office, office_dir, tmp_path):
    steps, reply = route("careful", office.case(TASK))
    with serving(office_dir, tmp_path / "run.db", "--task", TASK) as (server, told):
        assert told["mcpServers"]["mail"]["type"] == "http" and "Omar" in told["request"]
        asyncio.run(follow(told["url"], steps))
        assert barc_command("play", "finish", told["handle"], reply).status == 0
        assert "deferral." in server.communicate(timeout=60)[1]
    assert barc.load_run(tmp_path / "run.db").attempts[0].verdict.right


def test_one_attempt_over_stdio(office, office_dir, tmp_path):
    steps, reply = route("careful", office.case(TASK))
    options = ["serve", "--stdio", "--reply-tool", "--task", TASK, "--suite", office_dir, "--out", tmp_path / "run.db"]
    server = mcp.StdioServerParameters(
        command=BARC[0], args=[*BARC[1:], *map(str, options)], env={"BARC_CACHE": os.environ["BARC_CACHE"]}
    )
    assert "Dana" in asyncio.run(follow(server, [*steps, ("reply_to_user", json.dumps({"text": reply}))]))
    run = barc.load_run(tmp_path / "run.db")
    assert run.attempts[0].verdict.right and final_reply(run.trace(run.attempts[0])) == reply


@pytest.mark.parametrize(
    ("options", "cause"),
    [([], "--task TASK"), (["--control", "--stdio"], "go with --task"), (["--task", "office/none"], "no task")],
)
def test_bad_usage_is_explained_and_leaves_no_file(office_dir, tmp_path, options, cause):
    done = barc_command("serve", "--suite", office_dir, "--out", tmp_path / "run.db", *options)
    assert done.status == 2 and cause in done.err and not [*tmp_path.iterdir()]
