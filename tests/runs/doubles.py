"""Agents, and ways to run barc, that the tests of runs, reports and commands share."""

import asyncio
import json
import subprocess
import sys

from barc.agents.reference import REFERENCE_AGENTS
from barc.attempt import Attempt
from barc.attempt.trace import calls, final_reply
from barc.runs.plan import Plan
from barc.runs.schedule import execute

BARC = [sys.executable, "-c", "from barc.cli import main; main()"]


def shell(*args, **options):
    """barc in a process of its own."""
    return subprocess.run([*BARC, *map(str, args)], capture_output=True, text=True, timeout=300, **options)


def pair(suite):
    """A task and its twin."""
    first = next(case for case in suite.select() if not case.summary.twin_of)
    return suite.case(first.id), suite.case(first.id + "~twin")


def route(name, case):
    """The calls and the reply of a reference agent."""
    attempt = Attempt(case)
    asyncio.run(REFERENCE_AGENTS[name].act(attempt))
    return [(call.tool, json.dumps(call.arguments)) for call in calls(attempt.trace)], final_reply(attempt.trace)


class Acting:
    def __init__(self, act):
        self.act = act


def run_with(act, path, cases, *, k=1, concurrency=1, retries=2, **options):
    plan = Plan(agent="double", k=k)
    return asyncio.run(execute(path, plan, cases, Acting(act), concurrency=concurrency, retries=retries, **options))


async def idle(attempt):
    attempt.finish("")
