"""`barc serve`."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barc.cli.options import Suites, UserModel
from barc.cli.status import Status
from barc.errors import BarcError
from barc.report.text import printable

if TYPE_CHECKING:
    from barc.runs.served import Served
    from barc.serve.host import Address

TOKEN_VARIABLE = "BARC_CONTROL_TOKEN"
SHORTEST_TOKEN = 16


def serve(
    task: Annotated[str | None, typer.Option("--task", metavar="TASK", help="Serve one attempt at this task.")] = None,
    control: Annotated[bool, typer.Option("--control", help="Serve any number, through the control API.")] = False,
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run file.")] = Path("barc-runs/served.db"),
    stdio: Annotated[bool, typer.Option("--stdio", help="Serve the attempt over stdin and stdout.")] = False,
    suite: Suites = None,
    hint: Annotated[bool, typer.Option("--hint", help="Put the evidence in front of the agent.")] = False,
    player: Annotated[str, typer.Option(metavar="NAME", help="The agent's name in the run.")] = "",
    user_model: UserModel = "",
    reply_tool: Annotated[bool, typer.Option("--reply-tool", help="Add a tool that hands in the reply.")] = False,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes a free one.")] = 0,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name by which clients call this machine. Repeatable.")
    ] = None,
) -> None:
    """Serve attempts over MCP, to an agent that you start yourself."""
    if control == (task is not None):
        raise BarcError("Give --task TASK to serve one attempt, or --control to start any number over HTTP.")
    if control and (stdio or reply_tool):
        raise BarcError("--stdio and --reply-tool go with --task.")
    import asyncio
    import secrets

    from barc.grading.verdict import Outcome
    from barc.runs.serving import Serving
    from barc.tasks.suite import load_suite

    loaded = load_suite(*suite or ())
    serving = Serving(out, hint, printable(player), reply_tool, host, port, allow_host or (), user_model)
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
