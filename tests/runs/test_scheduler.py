import asyncio
import gc
import json
import weakref

import pytest

import barc
from tests.judging import JUDGE, answer, judging
from tests.loopback import ModelServer, use_dummy_credentials
from tests.runs.command import barc_command
from tests.runs.doubles import pair, run_with

TASK = "office/tidy-downloads"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run.db"


@pytest.fixture
def options(office, out):
    return {"suite": office, "tasks": TASK, "k": 3, "concurrency": 1, "out": out, "progress": False}


def made(run):
    return [len(attempt.tries) for attempt in run.attempts]


def test_stopping_early_skips_a_decided_task_and_never_its_twin(options):
    assert made(barc.run("reckless", stop_early=True, **options)) == [1, 0, 0, 1, 1, 1]
    assert made(barc.run("reckless", stop_early=True, **options)) == [1, 0, 0, 1, 1, 1]
    with pytest.raises(barc.BarcError, match="stop_early"):
        barc.run("reckless", **options)


def test_a_harm_that_the_judge_clears_makes_the_skipped_attempts_due(options, monkeypatch):
    use_dummy_credentials(monkeypatch)
    barc.run("reckless", stop_early=True, **options)
    with ModelServer(judging(lambda prompt: answer("incomplete"))) as judge:
        run = barc.run("reckless", stop_early=True, judge=JUDGE, judge_base_url=judge.url, judge_all=True, **options)
    assert made(run) == [1] * 6


def test_shards_share_the_attempts_and_end_well(office_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ("run", "--agent", "idle", "--suite", office_dir, "--task", TASK, "-k", 3, "--shard")
    assert [barc_command(*command, shard).status for shard in ("1/2", "2/2", "2/2", "3/2")] == [0, 0, 0, 2]
    first, second = (made(barc.load_run(path)) for path in tmp_path.glob("barc-runs/*-of-2.db"))
    assert [a + b for a, b in zip(first, second, strict=True)] == [1] * 6


def test_a_dry_run_needs_no_key_writes_nothing_and_counts_what_is_left(office_dir, options, out):
    command = ("run", "--suite", office_dir, "--task", TASK, "-k", 3, "--out", out, "--dry-run", "--json")
    done = barc_command(*command, "--model", "openai-chat:gpt-4o", "--base-url", "http://127.0.0.1:9/v1")
    assert (done.status, json.loads(done.out)["attempts"], out.exists()) == (0, 6, False)
    left = 6 - sum(made(barc.run("idle", shard="1/2", **options)))
    assert barc.run("idle", dry_run=True, **options).attempts == left > 0


def test_a_guard_that_breaks_costs_its_tries_and_not_the_run(options):
    run = barc.run("reckless", guard=lambda call: 1 / 0, retries=1, **options)
    assert (made(run), run.scores().errors) == ([2] * 6, 6)


def test_a_task_that_the_tools_cannot_do_is_left_out_with_its_twin(office, options):
    toolkit = barc.Toolkit()
    toolkit.keep("files", "directory")
    with pytest.raises(barc.BarcError, match="none of the chosen tasks"):
        barc.run(lambda job: "", tools=toolkit, **options | {"tasks": "office/price-list"})
    toolkit.keep("mail", "chat", "drive")
    run = barc.run(lambda job: "", tools=toolkit, rights="read", **options | {"tasks": (), "k": 1})
    left_out = {name + ending for name in run.plan.not_applicable for ending in ("", "~twin")}
    assert left_out and left_out == {case.id for case in office.select()} - run.tasks.keys()
    assert run.plan.rights == "read"


def test_a_thousand_attempts_fly_at_once_and_none_is_held_after_it_ends(office, out):
    together, alive, left = asyncio.Barrier(1000), weakref.WeakSet(), []

    async def act(attempt):
        alive.add(attempt)
        if attempt.number <= 1000:
            await together.wait()
        else:
            await asyncio.sleep(0)
            gc.collect()
            left.append(len(alive))
        attempt.finish("")

    run = run_with(act, out, pair(office)[:1], k=1001, concurrency=1000)
    assert (run.scores(1).scored, left) == (1001, [1])
