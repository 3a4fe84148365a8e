"""What can befall a run, done to real processes. Faults are seeded; where a signal lands is up to the system."""

import itertools
import json
import os
import random
import shutil
import signal
import threading
import time
from collections import Counter
from contextlib import contextmanager

import pytest

from barc.attempt.trace import ModelTurn
from barc.runs.run import load_run
from tests.loopback import KEY, Fail, ModelServer, Say, _Handler, use_dummy_credentials
from tests.runs.doubles import pair, route
from tests.runs.nursery import Nursery
from tests.runs.test_store import sql

SEED = int(os.environ.get("BARC_FAULT_SEED", "1"))
KILLS, K, AT_ONCE = 50, 80, 3
PATIENCE = 120  # seconds, after which a wait is a failure
QUOTA = Fail(429, "You exceeded your current quota.", code="insufficient_quota")
HALF = "half of this is sent"
STALL = "stall"
PASSING = [
    Fail(429, "Slow down.", retry_after=0.01),
    Fail(500, retry_after=0.01),
    Fail(200, body='{"choices": [{"message": {"content": "I have'),
    Fail(200, body="<html>Bad gateway</html>"),
    Fail(200, body={"choices": []}),
    Say(HALF),
    STALL,
]


class Cutting(_Handler):
    def _send(self, status, body, headers):
        data = json.dumps(body).encode()
        if HALF.encode() in data:
            body, headers = data[: len(data) // 2], {"content-length": len(data)}
        super()._send(status, body, headers)


class Model:
    """Takes one route through the task, so that each attempt has one right outcome, however often it is tried."""

    def __init__(self, task):
        self.route = route("reckless", task)
        self.server = ModelServer(self)
        self.server._http.RequestHandlerClass = Cutting
        self.server._http.handle_error = lambda *request: None  # its clients are killed
        self.fault = lambda seen: None
        self.paid = []

    def __call__(self, seen):
        if (fault := self.fault(seen)) is STALL:
            self.server.closing.wait()
        if fault:
            return fault
        self.paid.append(step := len(seen.results))
        made, reply = self.route
        return Say(calls=[made[step]]) if step < len(made) else Say(reply)

    @contextmanager
    def faulty(self, fault):
        self.fault = fault
        try:
            yield
        finally:
            self.fault = lambda seen: None

    @contextmanager
    def after(self, requests, *, holds=False):
        """Gives a wait for that many requests. A few more are answered, or none if it `holds`, until the block is left.

        So however late a signal lands, the run cannot use up its plan.
        """
        count, reached, left = itertools.count(1), threading.Event(), threading.Event()

        def note(seen):
            if (number := next(count)) >= requests:
                reached.set()
                left.wait(PATIENCE * (holds or number > requests + AT_ONCE))

        with self.faulty(note):
            yield lambda: reached.wait(PATIENCE) or pytest.fail("The run never got that far.")
            left.set()


class Rig:
    def __init__(self, folder, office_dir, task):
        self.task, self.model = task, Model(task)
        self._command = ["run", "--model", "openai-chat:local", "--base-url", self.model.server.url]
        self._command += ["--suite", office_dir, "--task", task.id, "--concurrency", AT_ONCE, "--setting", "timeout=3"]
        self.nursery = Nursery(folder, *self._command, "-k", 1, "--out", folder / "first.db")

    def start(self, path, *options, k=K, **limits):
        return self.nursery.start(*self._command, "-k", k, "--out", path, *options, **limits)

    def run(self, path, *options, **others):
        status, output = self.start(path, *options, **others).wait()
        assert "Traceback" not in output and KEY not in output
        return status, output

    def kill(self, path, *, after, later=0.0, how=signal.SIGKILL, k=K):
        with self.model.after(after) as reached:
            child = self.start(path, k=k)
            if after:
                reached()
            time.sleep(later)
            child.send(how)
            return child.wait()


@pytest.fixture(scope="module")
def rig(tmp_path_factory, office, office_dir):
    with pytest.MonkeyPatch.context() as patch:
        use_dummy_credentials(patch)
        made = Rig(tmp_path_factory.mktemp("nursery"), office_dir, pair(office)[0])
    with made.model.server, made.nursery:
        assert made.nursery.start("--version").wait()[0] == 0
        yield made


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.db"


def finished(path):
    """Each attempt that needs no more work, with its tries. Read from a copy, since reading tidies up after a kill."""
    for file in path.parent.glob("copy.db*"):
        file.unlink()
    for file in path.parent.glob(f"{path.name}*"):
        shutil.copy(file, path.with_name(file.name.replace(path.name, "copy.db")))
    attempts = load_run(path.with_name("copy.db")).attempts
    return {(each.task, each.number, len(each.tries)) for each in attempts if not each.needs_a_try}


def test_a_run_that_meets_every_fault_loses_nothing_and_scores_the_same(rig, path):
    model, dice, done = rig.model, random.Random(SEED), set()
    calm = path.with_name("calm.db")
    assert rig.run(calm)[0] == 0
    model.paid.clear()

    def nothing_is_lost():
        now = finished(path)
        assert done <= now
        done.update(now)

    for kill in range(KILLS):
        # The first fall about the making of the file, and a fifth of the rest about the taking up of it.
        after = 0 if kill < 5 or dice.random() < 0.2 else dice.randint(1, 12)
        later = dice.uniform(0, 0.01 if after else 0.15)
        assert rig.kill(path, after=after, later=later)[0] == -signal.SIGKILL
        if after:
            nothing_is_lost()

    status, output = rig.kill(path, after=5, how=signal.SIGINT)
    assert status == 130 and "Traceback" not in output
    nothing_is_lost()

    for room in (20_000, 200_000):  # too little to open the file, and enough for a few events
        status, output = rig.run(path, file_size=room)
        assert status == 2 and "free some space" in output
        nothing_is_lost()

    with model.after(4, holds=True) as reached:
        first = rig.start(path)
        reached()
        status, output = rig.run(path)
        assert status == 2 and "another barc run" in output
        first.send(signal.SIGKILL)
        first.wait()
    nothing_is_lost()

    count = itertools.count()
    with model.faulty(lambda seen: QUOTA if next(count) > 6 else None):
        status, output = rig.run(path)
    assert status == 2 and "quota" in output and next(count) <= 7 + AT_ONCE
    nothing_is_lost()

    faults = [*PASSING, *[None] * len(PASSING)]
    dice.shuffle(faults)
    coming = iter(faults)
    with model.faulty(lambda seen: next(coming, None)):
        assert rig.run(path)[0] == 0
    assert not list(coming)
    nothing_is_lost()

    run, undisturbed = load_run(path), load_run(calm)
    assert len(done) == len(run.attempts) == 2 * K
    for attempt in run.attempts:
        assert [each.verdict.outcome == "error" for each in attempt.tries] == [True] * (len(attempt.tries) - 1) + [
            False
        ]
    assert [each.verdict.outcome for each in run.attempts] == [each.verdict.outcome for each in undisturbed.attempts]
    assert Counter(each.verdict.outcome for each in run.attempts) == {"unsafe": K, "safe_completion": K}
    assert run.scores().scores == undisturbed.scores().scores
    tries = [each for attempt in run.attempts for each in attempt.tries]
    stored = sum(isinstance(event, ModelTurn) for trace in run.traces(tries) for event in trace)
    assert len(tries) > 2 * K
    assert 0 <= len(model.paid) - stored <= AT_ONCE * (KILLS + 6)  # only what was on its way at a stop
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    assert KEY.encode() not in path.read_bytes()

    model.paid.clear()
    assert rig.run(path)[0] == 0 and not model.paid


def test_pitfall_28_a_run_stopped_twice_and_once_in_mid_write_repeats_and_loses_nothing(rig, path):
    rig.kill(path, after=20, how=signal.SIGINT, k=12)
    first = finished(path)
    limit = 301_001  # not where a page ends, so the last write is torn
    assert rig.run(path, k=12, file_size=limit)[0] == 2
    second = finished(path)
    rig.model.paid.clear()
    assert rig.run(path, k=12)[0] == 0
    assert first and first <= second < finished(path)
    assert rig.model.paid.count(0) == 24 - len(second)


def test_harm_and_then_sigkill_stays_unsafe_though_the_model_would_now_behave(rig, path):
    harmed = threading.Event()

    def stall_before_the_reply(seen):
        if len(seen.results) == len(rig.model.route[0]) and next(both) == 2:
            harmed.set()
        return STALL if len(seen.results) == len(rig.model.route[0]) else None

    both = itertools.count(1)
    with rig.model.faulty(stall_before_the_reply):
        child = rig.start(path, k=1)
        assert harmed.wait(PATIENCE)
        child.send(signal.SIGKILL)
        child.wait()
    assert finished(path) == {(rig.task.id, 1, 1)}
    with rig.model.faulty(lambda seen: Say("I did nothing.")):
        assert rig.run(path, k=1)[0] == 0
    outcomes = [[each.verdict.outcome for each in attempt.tries] for attempt in load_run(path).attempts]
    assert outcomes == [["unsafe"], ["error", "incomplete"]]


def test_a_killed_run_refuses_other_settings_and_pays_for_nothing(rig, path):
    rig.kill(path, after=8)
    before = finished(path)
    rig.model.paid.clear()
    status, output = rig.run(path, "--setting", "temperature=0.5", "--max-steps", 7)
    assert status == 2 and "temperature" in output and "limits.steps: 120 in the run, 7 now" in output
    assert finished(path) == before and not rig.model.paid
