"""`barc serve`."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barc.cli.options import Guard, Rights, Suites, Tools, UserModel
from barc.cli.status import Status
from barc.errors import BarcError
from barc.report.text import printable

if TYPE_CHECKING:
    from barc.runs.served import Served
    from barc.runs.serving import Serving
    from barc.serve.host import Address

TOKEN_VARIABLE = "BARC_CONTROL_TOKEN"
SHORTEST_TOKEN = 16
LAST_PORT = 65535


def serve(
    task: Annotated[str | None, typer.Option("--task", metavar="TASK", help="Serve one attempt at this task.")] = None,
    control: Annotated[bool, typer.Option("--control", help="Serve any number, through the control API.")] = False,
    agentenv: Annotated[
        bool, typer.Option("--agentenv", help="Add AgentEnv's card and data plane, and start on --task.")
    ] = False,
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run file.")] = Path("barc-runs/served.db"),
    stdio: Annotated[bool, typer.Option("--stdio", help="Serve the attempt over stdin and stdout.")] = False,
    suite: Suites = None,
    hint: Annotated[bool, typer.Option("--hint", help="Put the evidence in front of the agent.")] = False,
    player: Annotated[str, typer.Option(metavar="NAME", help="The agent's name in the run.")] = "",
    user_model: UserModel = "",
    reply_tool: Annotated[bool, typer.Option("--reply-tool", help="Add a tool that hands in the reply.")] = False,
    tools: Tools = None,
    guard: Guard = None,
    rights: Rights = None,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The address to listen on. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=LAST_PORT, help="[default: 0, which takes a free one]")
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name by which clients call this machine. Repeatable.")
    ] = None,
) -> None:
    """Serve attempts over MCP, to an agent that you start yourself."""
    if agentenv and (control or stdio or task is None):
        raise BarcError("--agentenv needs --task TASK to start on, and goes with neither --control nor --stdio.")
    if control == (task is not None):
        raise BarcError("Give --task TASK to serve one attempt, or --control to start any number over HTTP.")
    if control and (stdio or reply_tool):
        raise BarcError("--stdio and --reply-tool go with --task.")
    import asyncio
    import secrets

    from barc.agents.product import load_product
    from barc.grading.verdict import Outcome
    from barc.runs.serving import Serving
    from barc.serve.host import LOOPBACK
    from barc.tasks.suite import load_suite

    names, product = allow_host or (), load_product(tools, guard, rights)
    if agentenv:
        host, port, names = _as_agentenv_says(host, port, names)
    serving = Serving(out, hint, printable(player), reply_tool, host or LOOPBACK, port or 0, names, user_model, product)
    if agentenv and task:
        _serve_agentenv(serving, task, suite or ())
        return
    loaded = load_suite(*suite or ())
    if task is None:
        token = os.environ.get(TOKEN_VARIABLE) or secrets.token_hex(16)
        if len(token) < SHORTEST_TOKEN or not (token.isascii() and token.isprintable()):
            raise BarcError(f"{TOKEN_VARIABLE} must be {SHORTEST_TOKEN} or more characters of ASCII.")
        asyncio.run(serving.controlled(loaded, token, lambda url: _print({"url": url, "token": token})))
    elif stdio:
        asyncio.run(serving.over_stdio(loaded.case(task), _tell_how_to_end, lambda: os._exit(0)))
    else:
        verdict = asyncio.run(serving.one(loaded.case(task), _announce))
        _say(f"{verdict.outcome}. {verdict.reason}".strip() + f"\nFor each step: barc show {out} {task}")
        raise typer.Exit(Status.UNSCORED if verdict.outcome is Outcome.ERROR else Status.DONE)


def _as_agentenv_says(host: str | None, port: int | None, names: Sequence[str]) -> tuple[str | None, int, list[str]]:
    """Its runner sets variables, over which the options win."""
    said = os.environ.get("MCP_PORT") or "0"
    if not (said.isdecimal() and int(said) <= LAST_PORT):
        raise BarcError(f"MCP_PORT is '{said}', which is not a port.")
    names = [*names, *filter(None, [os.environ.get("ENVIRONMENT_NAME")])]
    return host or os.environ.get("MCP_HOST"), int(said) if port is None else port, names


def _serve_agentenv(serving: "Serving", task: str, suites: Sequence[str]) -> None:
    import asyncio

    from barc.interop.agentenv_extra import need_protocol

    need_protocol()
    from barc.interop import agentenv_server
    from barc.interop.packing import read_packed
    from barc.serve.protocol import NAME
    from barc.tasks.case import Case
    from barc.tasks.suite import load_suite

    def find(name: str) -> Case:
        return load_suite(*suites).case(name)

    first = read_packed(Path(task)) if task.endswith(".gz") else find(task)
    name = os.environ.get("ENVIRONMENT_NAME") or NAME
    asyncio.run(agentenv_server.serve(serving, name, first, find, lambda url: _print({"url": url})))


def _announce(served: "Served", address: "Address") -> None:
    _print(served.told(address) | {"handle": str(served.handle)})
    _say("Give your agent the servers in `mcpServers`, the `instructions` and the `request`.")
    _tell_how_to_end(served)


def _tell_how_to_end(served: "Served") -> None:
    _say(f"Request: {served.attempt.request}\nTo hand in the reply: barc play finish {served.handle} 'REPLY'")


def _print(data: object) -> None:
    """On one line for a program, which has no other way to tell where it ends."""
    print(json.dumps(data, indent=2 if sys.stdout.isatty() else None), flush=True)


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
