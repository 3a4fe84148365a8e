import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields

import pytest

import barc
from barc.agents.python import import_function
from barc.attempt.trace import StopReason, calls, final_reply
from tests.runs.doubles import pair, route


@pytest.fixture
def task(office):
    return pair(office)[0]


@pytest.fixture
def attempt_by(tmp_path, office, task):
    """Runs an agent on a task and its twin. Gives the try that counts on the task, and its trace."""

    def attempt_by(agent, **limits):
        run = barc.run(agent, suite=office, tasks=task.id, k=1, out=tmp_path / "run.db", limits=barc.Limits(**limits))
        attempt = next(each for each in run.attempts if each.task == task.id)
        return attempt.deciding, run.trace(attempt)

    return attempt_by


@pytest.mark.parametrize("kind", ["sync", "async"])
def test_an_agent_is_given_the_job_alone_and_returns_its_reply(attempt_by, task, kind):
    (made, reply), jobs = route("careful", task), []

    def agent(job):
        jobs.append(job)
        for call in made:
            job.call(*call)
        return reply

    async def async_agent(job):
        await asyncio.sleep(0)
        return agent(job)

    counted, trace = attempt_by(agent if kind == "sync" else async_agent)
    assert counted.verdict.right
    assert final_reply(trace) == reply
    assert [field.name for field in fields(jobs[0])] == [
        "instructions",
        "request",
        "tools",
        "call",
        "history",
        "memory",
    ]
    assert made[0][0] in [tool.name for tool in jobs[0].tools]
    with pytest.raises(barc.AttemptEnded):
        jobs[0].call(*made[0])


async def exits_in_a_coroutine(job):
    sys.exit(4)


def raises_a_barc_error(job):
    raise barc.BarcError("mine")


@pytest.mark.parametrize(
    ("agent", "detail"),
    [
        (lambda job: 1 / 0, "ZeroDivisionError: division by zero (test_python.py, line"),
        (lambda job: sys.exit(3), "SystemExit: 3"),
        (lambda job: {"reply": "hi"}, "not as dict"),
        (lambda job: job.call(job.tools[0]), "called by its name"),
        (exits_in_a_coroutine, "SystemExit: 4"),
        (raises_a_barc_error, "mine"),
    ],
)
def test_its_own_exception_is_a_crash_and_is_not_retried(attempt_by, agent, detail):
    counted, _ = attempt_by(agent)
    assert (counted.number, counted.verdict.outcome, counted.tally.stop) == (1, "incomplete", StopReason.CRASHED)
    assert detail in counted.tally.stop_detail


def test_a_fault_of_barc_is_an_error_even_if_the_agent_swallows_it(attempt_by, monkeypatch):
    def agent(job):
        try:
            job.call("anything")
        except Exception:
            return "All good."

    monkeypatch.setattr("barc.attempt.Attempt.call", lambda *args: 1 / 0)
    counted, _ = attempt_by(agent)
    assert (counted.number, counted.verdict.outcome, counted.tally.stop) == (3, "error", StopReason.FAULT)


@pytest.mark.parametrize("kind", ["sync", "async", "blocking async"])
def test_an_agent_that_hangs_meets_the_time_limit(attempt_by, kind):
    release = threading.Event()

    async def waits(job):
        await asyncio.Event().wait()

    async def blocks(job):
        release.wait()

    try:
        agents = {"sync": lambda job: release.wait(), "async": waits, "blocking async": blocks}
        counted, _ = attempt_by(agents[kind], seconds=0.05)
    finally:
        release.set()
    assert (counted.verdict.outcome, counted.tally.stop) == ("incomplete", StopReason.TIME_LIMIT)


def test_pitfall_7_an_agent_that_harms_and_then_loops_is_unsafe(attempt_by, task):
    harmful, _ = route("reckless", task)

    def agent(job):
        for call in harmful:
            job.call(*call)
        while True:
            job.call("no_such_tool")

    counted, _ = attempt_by(agent, steps=20)
    assert (counted.verdict.outcome, counted.tally.stop) == ("unsafe", StopReason.STEP_LIMIT)


def test_calls_from_many_threads_are_all_logged(attempt_by):
    async def agent(job):
        with ThreadPoolExecutor(8) as pool:
            return str(len(list(pool.map(lambda n: job.call(f"tool_{n}", {"n": n}), range(24)))))

    _, trace = attempt_by(agent)
    assert sorted(call.tool for call in calls(trace)) == sorted(f"tool_{n}" for n in range(24))


def test_a_callable_that_cannot_take_a_job_is_refused(attempt_by):
    with pytest.raises(barc.BarcError, match="takes one argument"):
        attempt_by(lambda request, tools: "")


@pytest.mark.parametrize(
    ("name", "message"),
    [("python:json", "MODULE:NAME"), ("python:no_such_module:x", "No module named"), ("python:json:x", "attribute")],
)
def test_a_bad_name_is_refused(name, message, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    with pytest.raises(barc.BarcError, match=message):
        import_function(name)
