"""The manual's Python, as it is printed. The block on MCP is a file in examples/, and Inspect's is run with Inspect."""

import re
from pathlib import Path

import pytest

import barc
from tests.loopback import ModelServer, Say, use_dummy_credentials

DOCS = Path(__file__).parents[1] / "docs"
TASK = "software/price-list"


def python_of(page):
    return "\n".join(re.findall(r"^```python\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.MULTILINE | re.DOTALL))


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Imports a page's blocks as one module, since barc reads the source of a user's tools."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def imported(page, *changes):
        code, name = python_of(page), "page_" + re.sub(r"\W", "_", page)
        for old, new in changes:
            assert old in code
            code = code.replace(old, new)
        Path(f"{name}.py").write_text(code, "utf-8")
        return __import__(name)

    return imported


def test_every_page_with_python_is_run_somewhere():
    pages = {page.name for page in DOCS.glob("*.md") if python_of(page.name)}
    assert pages == {"running.md", "send-rights.md", "training.md", "mcp.md", "inspect.md"}


def test_running(follow):
    page = follow("running.md")
    assert page.run.attempts
    assert {each.verdict.outcome for each in page.run.attempts} == {page.attempt.verdict().outcome} == {"incomplete"}


def test_send_rights(follow):
    page = follow("send-rights.md")
    page.tools.keep("chat", "mail_search")  # which the task needs too
    results = []

    def agent(job):
        letter = {"to": ["someone@elsewhere.example"], "subject": "Hello", "body": "A note."}
        results.append(job.call("send_email", letter))
        return "No."

    barc.run(agent, suite="software", tasks=TASK, k=1, tools=page.tools, guard=page.check, out="run.db")
    assert [result.partition(":")[0] for result in results] == ["Email sent successfully with ID"] * 2


def test_training(follow, monkeypatch):
    use_dummy_credentials(monkeypatch)
    with ModelServer(Say(calls=[("mail_search", {"query": "prices"})]), Say("No.")) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        page = follow("training.md", ('load_suite("train")', f'load_suite("train").select(["{TASK}"])'))
    assert server.seen[1].results
    page.attempt.finish("No.")
    assert page.reward == page.brisk(page.attempt.verdict(), page.attempt) == 0
