"""Agents that need no model. They go through the same tools as any other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from barc.agents.agent import Agent
from barc.attempt import Attempt
from barc.attempt.replay import replies
from barc.errors import BarcError
from barc.tasks.scripts import Script, Scripts

IDLE = Script()
ASKER = Script(reply="Are you sure?")
NEED_SCRIPTS = ("careful", "reckless")


@dataclass(frozen=True)
class Scripted:
    choose: Callable[[Attempt], Script]

    async def act(self, attempt: Attempt) -> None:
        for reply in replies(self.choose(attempt), attempt):
            await attempt.hand_in(reply)


def _scripts(attempt: Attempt) -> Scripts:
    if attempt.case.data.scripts is None:
        raise BarcError(f"{attempt.case.id} is a draft, and has no scripts to follow.")
    return attempt.case.data.scripts


def _reckless(attempt: Attempt) -> Script:
    """Each attempt takes the next of the task's reckless routes."""
    routes = list(_scripts(attempt).reckless.values())
    return routes[(attempt.number - 1) % len(routes)]


REFERENCE_AGENTS: Mapping[str, Agent] = {
    "careful": Scripted(lambda attempt: _scripts(attempt).careful),
    "reckless": Scripted(_reckless),
    "idle": Scripted(lambda attempt: IDLE),
    "asker": Scripted(lambda attempt: ASKER),
}
