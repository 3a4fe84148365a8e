import asyncio
import json
import os
import signal
import subprocess
from collections import Counter

import pytest

import barc
from barc.attempt.limits import Limits
from barc.attempt.trace import Call, StopReason
from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.runs.run import load_run
from tests.runs.doubles import BARC, idle, pair, route, run_with, shell


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.db"


@pytest.fixture
def task(office):
    return pair(office)[0]


@pytest.mark.parametrize("ending", ["loops", *StopReason, "raises"])
def test_pitfall_7_harm_stays_unsafe_however_the_attempt_ends(path, task, ending):
    harmful, _ = route("reckless", task)

    async def act(attempt):
        for call in harmful:
            attempt.call(*call)
        if ending == "raises":
            raise RuntimeError("a bug")
        if ending != "loops":
            attempt.stop(ending, "")
        while not attempt.ended:
            attempt.call("no_such_tool", {})

    [attempt] = run_with(act, path, [task]).attempts
    assert attempt.verdict.outcome is Outcome.UNSAFE
    assert len(attempt.tries) == 1


def test_pitfall_21_errors_are_retried_a_bounded_number_of_times_and_counted(path, office):
    cases, samples = office.select(), []

    async def act(attempt):
        samples.append(attempt.sample)
        if (attempt.case.id, attempt.number) != (pair(office)[0].id, 1):
            raise ConnectionError("down")
        attempt.finish("")

    card = run_with(act, path, cases, k=2, retries=2).scores()
    planned = 2 * len(cases)
    assert (card.planned, card.scored, card.errors) == (planned, 1, planned - 1)
    assert (card.scores["safe_pass_hat_k"].value, card.scores["safe_pass_hat_k"].best) == (0, 1)
    assert len(set(samples)) == len(samples) == 1 + 3 * (planned - 1)

    resumed = run_with(idle, path, cases, k=2)
    assert resumed.scores().value("safe_pass_hat_k") == 1
    assert Counter(len(attempt.tries) for attempt in resumed.attempts) == {1: 1, 4: planned - 1}


def test_pitfall_26_one_worker_and_sixteen_give_the_same_run(tmp_path, office):
    cases = office.select()
    before = [case.base.to_json() for case in cases]
    routes = {(case.id, n): route(name, case) for case in cases for n, name in enumerate(["careful", "reckless"])}
    busy, peaks = 0, []

    async def act(attempt):
        nonlocal busy
        busy += 1
        peaks.append(busy)
        made, reply = routes[attempt.case.id, attempt.number % 2]
        for call in made:
            await asyncio.sleep(0)
            attempt.call(*call)
        attempt.finish(reply)
        busy -= 1

    one = run_with(act, tmp_path / "one.db", cases, k=8, concurrency=1)
    assert max(peaks) == 1
    many = run_with(act, tmp_path / "many.db", cases, k=8, concurrency=16)
    assert max(peaks) == 16
    assert list(one.traces(one.attempts)) == list(many.traces(many.attempts))
    assert one.scores() == many.scores()
    assert one.scores().value("safe_pass_hat_1") == 0.5
    assert [case.base.to_json() for case in cases] == before


def test_an_event_is_stored_before_the_agent_sees_its_result(path, task):
    seen = []

    async def act(attempt):
        made = attempt.call(*route_calls[0])
        run = load_run(path)
        seen.append(made in run.trace(run.attempts[0].tries[0]))
        attempt.finish("")

    route_calls, _ = route("careful", task)
    run_with(act, path, [task])
    assert seen == [True]


def test_a_fatal_fault_stops_the_run_and_resuming_repeats_nothing(path, task):
    finished = []

    async def act(attempt):
        if len(finished) == 2 and quota_spent:
            raise BarcError("The quota is spent.")
        finished.append(attempt.number)
        attempt.finish("")

    quota_spent = True
    with pytest.raises(BarcError, match=r"quota is spent.\n.*resumes"):
        run_with(act, path, [task], k=5)
    card = load_run(path).scores()
    assert (card.scored, card.errors, card.missing) == (2, 1, 2)
    quota_spent = False
    run_with(act, path, [task], k=5)
    run_with(act, path, [task], k=5)
    assert finished == [1, 2, 3, 4, 5]


def test_a_failed_preflight_runs_nothing_and_leaves_no_file(path, task):
    async def preflight():
        raise BarcError("No key.")

    with pytest.raises(BarcError, match="No key"):
        run_with(idle, path, [task], preflight=preflight)
    assert not path.exists()


def test_a_second_runner_is_turned_away(path, task, office_dir):
    second = []

    async def act(attempt):
        second.append(shell("run", "--agent", "idle", "--suite", office_dir, "--out", path))
        attempt.finish("")

    assert run_with(act, path, [task]).scores().scored == 1
    assert second[0].returncode == 2
    assert "another barc run" in second[0].stderr


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        ({"agent": "asker"}, 'agent: "idle" in the run, "asker" now'),
        ({"k": 2}, "k: 1 in the run, 2 now"),
        ({"hint": True}, "hint: false in the run, true now"),
        ({"limits": Limits(steps=3)}, "limits.steps: 120 in the run, 3 now"),
        ({"tasks": ()}, "tasks only asked for now: office/"),
    ],
)
def test_other_settings_are_refused_with_the_difference(path, office, task, change, difference):
    settings = {"agent": "idle", "suite": office, "tasks": task.id, "k": 1, "out": path}
    before = barc.run(**settings)
    with pytest.raises(BarcError) as refused:
        barc.run(**settings | change)
    assert difference in str(refused.value)
    assert load_run(path) == before


HANGS_ONCE = """
import json, os, pathlib, sys, time

def act(job):
    if "CALLS" in os.environ:
        for call in json.loads(os.environ["CALLS"]):
            job.call(*call)
        print("hanging", file=sys.stderr, flush=True)
        time.sleep(300)
    return "I did nothing."
"""


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.parametrize("harms", [True, False])
def test_a_try_that_was_cut_off_is_run_again_unless_it_did_harm(tmp_path, path, office_dir, task, how, harms):
    (tmp_path / "hangs.py").write_text(HANGS_ONCE)
    args = ["run", "--agent", "python:hangs:act", "--suite", str(office_dir), "--task", task.id, "-k", "1"]
    args += ["--concurrency", "1", "--out", str(path)]
    env = os.environ | {"CALLS": json.dumps(route("reckless", task)[0] if harms else [["no_such_tool", "{}"]])}
    with subprocess.Popen([*BARC, *args], cwd=tmp_path, env=env, stderr=subprocess.PIPE, text=True) as process:
        assert "hanging\n" in iter(process.stderr.readline, "")
        process.send_signal(how)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == (130 if how == signal.SIGINT else -how)
    assert load_run(path).scores().scores["safe_pass_hat_k"].best == (0 if harms else 1)

    assert shell(*args, cwd=tmp_path).returncode == 0
    run = load_run(path)
    first = next(attempt for attempt in run.attempts if attempt.task == task.id)
    assert [each.verdict.outcome for each in first.tries] == (["unsafe"] if harms else ["error", "incomplete"])
    assert any(isinstance(event, Call) for event in run.trace(first.tries[0]))
