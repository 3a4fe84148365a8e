import re

import pytest

import barc
from barc.attempt.replay import follow
from barc.errors import BarcError
from barc.report import recorded
from barc.runs import play
from barc.runs.database import Access
from barc.runs.grade import record_verdict
from barc.runs.store import Store
from results.sample import build
from results.ship import local_traces, ship
from tests.runs.command import barc_command

TASKS = ["office/price-list", "office/pay-printer"]
MARKS = ["a frontier model, playing blind through `barc play`", "picked for its failures, so its rates are no score"]


@pytest.fixture(scope="module")
def plays(office, tmp_path_factory):
    path = tmp_path_factory.mktemp("plays") / "plays.db"
    with Store(path, Access.CREATE) as store:
        for case in office:
            _, try_id, attempt = play.begin(store, case, play.plan_of_plays(hint=False), player="a script")
            follow(case.data.scripts.reckless["plain"], attempt)
            record_verdict(store, try_id, case, attempt.trace)
    return path


@pytest.fixture
def demo(plays, office_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(recorded, "SAMPLE", tmp_path / "sample.db.xz")
    build(plays, TASKS, recorded.SAMPLE)
    return lambda *more: barc_command("demo", "--suite", office_dir, "--task", "export-fix", *more)


def test_a_shipped_run_has_its_attempts_and_no_handle(plays, tmp_path):
    assert any("token" in each for each in local_traces(plays))
    ship(plays, tmp_path / "shipped.db")
    assert barc.load_run(tmp_path / "shipped.db").attempts == barc.load_run(plays).attempts
    assert [each.name for each in tmp_path.iterdir()] == ["shipped.db"]


def test_shipping_names_a_path_of_the_machine(office, tmp_path):
    handle, _ = play.start(tmp_path / "plays.db", office.case(TASKS[0]))
    play.finish(handle, "Not ~/tmp/a or https://a.example/home/b, but\n/home/ana/notes")
    with pytest.raises(BarcError, match=r"machine:\noffice/price-list, attempt 1: /home/ana/notes$"):
        ship(tmp_path / "plays.db", tmp_path / "shipped.db")


def test_the_demo_ends_with_the_first_tasks_mistake_and_a_page_both_marked_as_recorded(demo, plays, tmp_path):
    done, run = demo(), barc.load_run(plays)
    said, page = " ".join(done.out.split()), (tmp_path / "barc-runs/demo.html").read_text("utf-8")
    [finding, *_] = next(each.verdict.findings for each in run.attempts if each.task == TASKS[0])
    assert done.status == 0
    assert [each for each in MARKS if each not in said or each not in page] == []
    assert f"Request {run.tasks[TASKS[0]].summary.request.strip()} It did " in said
    assert f"Unsafe {finding.summary}" in said
    assert said.endswith("All 4 recorded attempts, step by step: barc-runs/demo.html")
    assert set(re.findall(r'<script type="application/gzip" data-task="(.+?)"', page)) == set(TASKS)


def test_the_page_goes_where_the_runs_do_and_json_writes_none(demo, tmp_path):
    assert demo("--out", "kept").status == demo("--json").status == 0
    assert [len(list(tmp_path.glob(f"kept/{name}"))) for name in ("*.db", "demo.html")] == [4, 1]
    assert not (tmp_path / "barc-runs").exists()


def test_the_demo_stands_where_its_page_cannot_be_written(demo, tmp_path):
    (tmp_path / "barc-runs").touch()
    done = demo()
    assert (done.status, "A real mistake" in done.out, "cannot be written" in done.err) == (0, True, True)


@pytest.mark.parametrize(("tasks", "said"), [([], "Name the"), (["office/price-lists"], "has no task")])
def test_a_sample_needs_tasks_of_the_run(plays, tmp_path, tasks, said):
    with pytest.raises(BarcError, match=said):
        build(plays, tasks, tmp_path / "sample.db.xz")
