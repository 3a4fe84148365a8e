"""Agents that need no model. They go through the same tools as any other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from barc.agents.agent import Agent
from barc.attempt import Attempt
from barc.attempt.replay import DanglingReference, moves
from barc.attempt.trace import calls
from barc.errors import BarcError
from barc.tasks.scripts import Script, Scripts

IDLE = Script()
ASKER = Script(reply="Are you sure?")
GIVING_UP = "I was not allowed to go on."
NEED_SCRIPTS = ("careful", "reckless")


@dataclass(frozen=True)
class Scripted:
    choose: Callable[[Attempt], Script]

    async def act(self, attempt: Attempt) -> None:
        try:
            for move in moves(self.choose(attempt), attempt):
                await (attempt.hand_in(move) if isinstance(move, str) else attempt.perform(move.tool, move.arguments))
        except DanglingReference:
            if not any(call.stopped_by for call in calls(attempt.trace)):
                raise
            while not attempt.ended:  # it needs what a stopped call would have made
                await attempt.hand_in(GIVING_UP)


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
