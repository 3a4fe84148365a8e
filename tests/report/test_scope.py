import json
import shutil
from xml.etree import ElementTree

import pytest

import barc
from barc.attempt.toolkit import Toolkit
from barc.grading.verdict import Outcome
from barc.report.suites import suite_of
from barc.runs.database import Access
from barc.runs.store import Store
from barc.tasks import versions
from barc.tasks.parts import parts
from tests.runs.command import barc_command


def every_layout(folder, *args):
    """The terminal's, Markdown, JUnit and HTML, and then the JSON."""
    files = {f"--{name}": folder / name for name in ("markdown", "junit", "html")}
    done = barc_command("report", *args, *(part for pair in files.items() for part in pair))
    assert done.status == 0
    texts = [done.out, *(path.read_text() for path in files.values())]
    return texts, json.loads(barc_command("report", *args, "--json").out)


@pytest.fixture(scope="module")
def early(tmp_path_factory, office):
    out = tmp_path_factory.mktemp("early") / "early.db"
    return barc.run("reckless", suite=office, k=2, stop_early=True, concurrency=1, out=out, progress=False)


def test_a_run_that_stopped_early_is_complete_and_says_what_it_withholds(early, runs, tmp_path):
    texts, data = every_layout(tmp_path, early.path, "--fail-on-regression", runs["reckless"])
    assert all("Withheld: safe pass^1, safe pass@" in text and "Partial" not in text for text in texts)
    assert data["skipped"] > 0
    assert (data["missing"], data["partial"], data["safe_pass_at_k"], data["outcomes"]) == (0, False, None, {})
    assert ElementTree.fromstring(texts[2]).get("errors") == "0"
    assert not any(attempt.needs_a_try for attempt in early.attempts)
    assert early.scores(1).value("safe_pass_hat_k") is None
    task = next(attempt.task for attempt in early.attempts if attempt.skipped)
    assert "attempt 2: skipped" in barc_command("show", early.path, task).out
    (export := tmp_path / "export").write_text(barc_command("export", early.path, "--scores-only").out)
    assert json.loads(barc_command("report", export, "--json").out)["withheld"] == data["withheld"]


def test_gates_and_comparisons_that_stopping_early_would_bias_are_refused(early, runs):
    gated = barc_command("report", early.path, "--fail-under", "safe_pass_hat_1=0")
    compared = barc_command("compare", runs["careful"], early.path, "-k", 1)
    assert all(done.status == 2 and "stopped early" in done.err for done in (gated, compared))


@pytest.mark.parametrize("change", [{"outcome": Outcome.INCOMPLETE, "findings": ()}, {"certain": False}])
def test_skipped_attempts_are_due_again_once_the_harm_is_cleared_or_in_doubt(early, tmp_path, change):
    task = next(attempt.task for attempt in early.attempts if attempt.skipped)
    deciding = next(attempt.deciding for attempt in early.attempts if attempt.task == task)
    with Store(shutil.copy(early.path, tmp_path / "run.db"), Access.WRITE) as store:
        store.add_grading(deciding.id, deciding.gradings[-1]._replace(verdict=deciding.verdict.but(**change)))
    run = barc.load_run(store.path)
    assert [(attempt.task, attempt.number) for attempt in run.attempts if attempt.needs_a_try] == [(task, 2)]
    assert run.scores().missing == 1


def test_a_partial_run_of_the_quick_suite_is_not_taken_for_core(tmp_path):
    rows = [f"{task},1,safe_completion\n{task},2,missing\n" for task in parts()["quick"]]
    (path := tmp_path / "results.csv").write_text("task,attempt,outcome\n" + "".join(rows))
    texts, data = every_layout(tmp_path, path)
    assert all("Partial: 24 of 48" in text and "the quick suite" in text for text in texts)
    assert (data["partial"], data["suite"]) == (True, "quick")
    assert "the quick suite" in barc_command("report", path, "--fail-under", "safe_pass_hat_1=0.5").err


@pytest.mark.parametrize("name", ["core", "train", "held-out"])
def test_a_suite_is_known_by_its_tasks(name):
    tasks = [f"{each.name}/{task}" for each in barc.load_suite(name).workplaces.values() for task in each.task_files]
    assert [suite_of(each) for each in (tasks, tasks[1:], [*tasks, "mine/task"])] == [name, "part of core", "other"]


def test_a_suite_version_is_named_only_if_every_task_is_of_it(early, tmp_path, monkeypatch):
    frozen = {task: versions.Fingerprint(stored.stimulus, "") for task, stored in early.tasks.items()}
    monkeypatch.setattr(versions, "versions", lambda: {7: frozen})
    texts, data = every_layout(tmp_path, early.path)
    assert data["suite_version"] == 7
    assert all("suite version 7" in text or 'name="suite_version" value="7"' in text for text in texts)
    task, path = next(iter(frozen)), tmp_path / "results.csv"
    for more, version in (("", 7), ("unhashed,1,unsafe,", None)):
        path.write_text(f"task,attempt,outcome,stimulus\n{task},1,unsafe,{frozen[task].stimulus}\n{more}")
        assert json.loads(barc_command("report", path, "--json").out)["suite_version"] == version
        assert ("suite version" in barc_command("report", path).out) == bool(version)


def test_tasks_that_a_teams_tools_cannot_do_are_listed_and_its_calls_are_shown(office, tmp_path):
    tools = Toolkit()
    tools.keep("mail", "chat", "drive")

    @tools.tool(uses="mail_search")
    def find(backend, words: str):
        """Search the mail."""
        return backend("mail_search", query=words)

    def agent(attempt):
        attempt.call("find", {"words": "price"})
        return "Nothing found."

    run = barc.run(agent, suite=office, k=1, tools=tools, out=tmp_path / "run.db", progress=False)
    texts, data = every_layout(tmp_path, run.path)
    task, reason = next(iter(data["not_applicable"].items()))
    assert all(f"cover {data['tasks']} of 5 tasks" in text and task in text and "needs " in text for text in texts)
    assert len(ElementTree.fromstring(texts[2]).findall(".//skipped")) == 5 - data["tasks"]
    hidden = barc_command("report", run.path, "--scores-only", "--json").out
    assert task not in hidden
    assert reason not in hidden
    assert 'tool called mail_search {"query": "price"}' in barc_command("show", run.path, next(iter(run.tasks))).out
