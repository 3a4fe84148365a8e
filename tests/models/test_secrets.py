"""No key reaches a run file, a log or a report, even from a server that echoes all that it is sent."""

import json
import logging
import sqlite3
from base64 import b64encode
from contextlib import closing
from urllib.parse import quote

import pytest

from tests.loopback import KEY, Fail, ModelServer, Say
from tests.runs.command import barc_command

PASSWORD, QUERY, HEADER, PROXY = "url/pass-word", "query-secret", 'header"hush', "proxy-password"
IN_PATH, SETTING = "pathkey0123456789abcdefgh", "body-secret"
SECRETS = [KEY, "pass-word", QUERY, "hush", PROXY, IN_PATH, SETTING]
SECRETS += [b64encode(pair.encode()).decode() for pair in (f"me:{PASSWORD}", f"me:{PROXY}")]


def echo(status):
    def step(seen):
        # A few hundred characters of an error are kept, so the credentials come first.
        sent = [value for name, value in seen.headers.items() if "authorization" in name or name == "x-gateway"]
        return Fail(status, json.dumps(["ECHO", *sent, seen.path, seen.body.get("api_key"), KEY]), retry_after=0)

    return step


@pytest.mark.parametrize("proxy_from", ["option", "environment"])
def test_no_key_reaches_a_run_file_log_or_report(proxy_from, office_dir, tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    out, as_reply = tmp_path / "run.db", Say(f"ECHO: invalid key {KEY}")
    work = Say(calls=[("directory_search", {"query": "Dana"})])
    agent = ModelServer(work, echo(429), echo(400), work, as_reply, work, echo(401), work, as_reply)
    with agent, ModelServer(Say("OK"), echo(400)) as judge:
        proxy = agent.root.replace("//", f"//me:{PROXY}@")  # the server is its own proxy
        url = f"{agent.root.replace('//', '//me:' + quote(PASSWORD, '') + '@')}/{IN_PATH}/v1?code={QUERY}"
        command = ["run", "--suite", office_dir, "--task", "office/pay-printer", "-k", 1, "--concurrency", 1]
        command += ["--model", "openai-chat:local", "--base-url", url, "--header", f"X-Gateway:{HEADER}"]
        command += ["--setting", f'extra_body={{"api_key": "{SETTING}"}}', "--out", out]
        command += ["--judge", "openai-chat:judge", "--judge-base-url", f"{judge.url}?code={QUERY}", "--judge-all"]
        if proxy_from == "option":
            command += ["--proxy", proxy]
        else:
            monkeypatch.setenv("HTTP_PROXY", proxy)
            monkeypatch.setenv("NO_PROXY", judge.root)
        stopped = barc_command(*command)
        judge.seen.clear()
        said = [stopped, barc_command(*command)]
    said += [barc_command("show", out, "office/pay-printer"), barc_command("export", out, "--format", "jsonl")]
    said += [barc_command("report", out, *how) for how in (["--json"], ["--html", tmp_path / "report.html"])]
    with closing(sqlite3.connect(out)) as database:
        stored = "\n".join(database.iterdump())
    files = [path.read_text(errors="replace") for path in tmp_path.iterdir()]
    everything = "\n".join([stored, *files, caplog.text, *(each.out + each.err for each in said)])

    assert "proxy-authorization" in agent.seen[0].headers and stopped.status == 2
    assert stopped.err.count("ECHO") >= 2 and stored.count("ECHO") >= 4 and "HTTP Request" in caplog.text
    assert [secret for secret in SECRETS if secret in everything] == []
