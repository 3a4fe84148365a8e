"""From the name of an agent to one that is ready to act, and what the run records of it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from barc.agents import python
from barc.agents.agent import Agent
from barc.agents.clis import CLIS
from barc.agents.clis.command import PREFIX as COMMAND
from barc.agents.reference import REFERENCE_AGENTS
from barc.attempt.limits import Limits
from barc.errors import BarcError, suggestion
from barc.runs.plan import SHELL
from barc.runs.progress import Progress
from barc.runs.setup import CONCURRENCY, Setup

if TYPE_CHECKING:
    from barc.models.spec import ModelSpec

LOOP = "loop"
NO_MODEL = "Name a model with --model PROVIDER:NAME, or an agent with --agent. `barc demo` needs neither."


@dataclass(frozen=True)
class Entrant:
    agent: Agent
    name: str
    model: str = ""
    settings: dict[str, JsonValue] = field(default_factory=dict)
    scripted: bool = False
    metered: bool = True  # whether barc sees what it spends
    preflight: Callable[[], Awaitable[object]] | None = None
    concurrency: int = CONCURRENCY  # unless the user says otherwise
    keep_output: Callable[[Path], None] | None = None  # tells it the folder for what its program prints


def is_program(agent: object) -> bool:
    return isinstance(agent, str) and (agent in CLIS or agent.startswith(COMMAND))


def check_name(agent: object) -> None:
    known = [LOOP, *CLIS, *REFERENCE_AGENTS, f"{python.PREFIX}MODULE:NAME", f"{COMMAND}TEMPLATE"]
    if isinstance(agent, str) and agent not in known and not agent.startswith((python.PREFIX, COMMAND)):
        raise BarcError(f"There is no agent '{agent}'.{suggestion(agent, known)} The agents are {', '.join(known)}.")


def recorded(model: "ModelSpec") -> dict[str, JsonValue]:
    return {name: value for name, value in model.recorded().items() if name != "name"}


@asynccontextmanager
async def enter(
    agent: str | python.AgentFunction,
    model: "ModelSpec | None",
    limits: Limits,
    progress: Progress,
    setup: Setup | None = None,
) -> AsyncIterator[Entrant]:
    setup = setup or Setup()
    if isinstance(agent, str) and is_program(agent):
        from barc.runs.cli_entrant import enter_cli

        async with enter_cli(agent, model, limits, setup, progress) as entrant:
            yield entrant
        return
    if setup.pass_env or ((setup.expose or not setup.sandbox) and not setup.shell):
        raise BarcError(
            "--pass-env is for agent CLIs and --ray, and --expose and --no-sandbox for those or the loop with --shell."
        )
    if agent != LOOP:
        entrant = _without_model(agent, limits)
        if model:
            raise BarcError(f"The agent {entrant.name} takes no --model. That is for the built-in loop and agent CLIs.")
        if setup.shell:
            raise BarcError(f"The agent {entrant.name} takes no --shell. That is for the built-in loop and agent CLIs.")
        yield entrant
        return
    if not model:
        raise BarcError(NO_MODEL)

    from barc.agents.loop import Loop
    from barc.models import connect

    settings, confinement = recorded(model), None
    if setup.shell:
        confinement, settings[SHELL] = setup.confine(True, progress)
    client = connect(model, on_wait=progress.waiting)
    try:
        loop = Loop(client, confinement)
        yield Entrant(loop, LOOP, model.name, settings, preflight=loop.preflight)
    finally:
        await client.aclose()


def _without_model(agent: str | python.AgentFunction, limits: Limits) -> Entrant:
    if not isinstance(agent, str):
        name, function = python.name_of(agent), agent
    elif agent.startswith(python.PREFIX):
        name, function = agent, python.import_function(agent)
    else:
        check_name(agent)
        return Entrant(REFERENCE_AGENTS[agent], agent, scripted=True)
    python.check_function(name, function)
    code = python.source_hash(function)
    return Entrant(python.PythonAgent(function, limits.seconds), name, settings={"code": code}, metered=False)
