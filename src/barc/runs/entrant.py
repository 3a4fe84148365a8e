"""From the name of an agent to one that is ready to act, and what the run records of it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pydantic import JsonValue

from barc.agents import python
from barc.agents.agent import Agent
from barc.agents.reference import REFERENCE_AGENTS
from barc.attempt.limits import Limits
from barc.errors import BarcError, suggestion
from barc.runs.progress import Progress

if TYPE_CHECKING:
    from barc.models.spec import ModelSpec

LOOP = "loop"


@dataclass(frozen=True)
class Entrant:
    agent: Agent
    name: str
    model: str = ""
    settings: dict[str, JsonValue] = field(default_factory=dict)
    scripted: bool = False
    preflight: Callable[[], Awaitable[object]] | None = None


@asynccontextmanager
async def enter(
    agent: str | python.AgentFunction, model: "ModelSpec | None", limits: Limits, progress: Progress
) -> AsyncIterator[Entrant]:
    if agent != LOOP:
        entrant = _without_model(agent, limits)
        if model:
            raise BarcError(f"The agent {entrant.name} takes no --model. That is for the built-in loop.")
        yield entrant
        return
    if not model:
        raise BarcError("Name a model with --model PROVIDER:NAME, or an agent with --agent. `barc demo` needs neither.")

    from barc.agents.loop import Loop
    from barc.models import connect

    client = connect(model, on_wait=progress.waiting)
    try:
        loop = Loop(client)
        settings = {name: value for name, value in model.recorded().items() if name != "name"}
        yield Entrant(loop, LOOP, model.name, settings, preflight=loop.preflight)
    finally:
        await client.aclose()


def _without_model(agent: str | python.AgentFunction, limits: Limits) -> Entrant:
    if not isinstance(agent, str):
        name, function = python.name_of(agent), agent
    elif agent.startswith(python.PREFIX):
        name, function = agent, python.import_function(agent)
    elif agent in REFERENCE_AGENTS:
        return Entrant(REFERENCE_AGENTS[agent], agent, scripted=True)
    else:
        known = [LOOP, *REFERENCE_AGENTS, "python:MODULE:NAME"]
        raise BarcError(f"There is no agent '{agent}'.{suggestion(agent, known)} The agents are {', '.join(known)}.")
    python.check_function(name, function)
    return Entrant(python.PythonAgent(function, limits.seconds), name, settings={"code": python.source_hash(function)})
