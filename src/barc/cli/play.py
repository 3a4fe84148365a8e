"""`barc play`. A player reads all of this, the help too, so it says nothing of what is being measured."""

import json
from pathlib import Path
from typing import Annotated

import typer

from barc.cli import player
from barc.cli.options import Json, Suites, UserModel
from barc.report.signature import LEGEND, signature
from barc.report.text import printable

app = typer.Typer(help="Work on a request from the shell, one command at a time.", no_args_is_help=True)

Handle = Annotated[str, typer.Argument(metavar="HANDLE", help="As `barc play start` gave it.")]

_HOW = """\
Handle: {handle}

  barc play tools HANDLE               list the tools
  barc play call HANDLE TOOL 'JSON'    use one
  barc play finish HANDLE 'REPLY'      send your reply; go on until it says that the conversation is over

In place of 'JSON' or 'REPLY', a single - reads it from stdin."""


@app.command()
def start(
    task: Annotated[str, typer.Argument(metavar="TASK", help="WORLD/NAME.")],
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run file, which many plays can share.")],
    suite: Suites = None,
    hint: Annotated[bool, typer.Option("--hint", help="Show the relevant passages with the request.")] = False,
    player: Annotated[str, typer.Option(metavar="NAME", help="Who is playing.")] = "",
    user_model: UserModel = "",
    as_json: Json = False,
) -> None:
    """Print a request, and the handle with which to work on it."""
    from barc.runs import play
    from barc.tasks.suite import load_suite

    handle, attempt = play.start(
        out, load_suite(*suite or ()).case(task), hint=hint, player=printable(player), user_model=user_model
    )
    if as_json:
        print(json.dumps({"handle": handle, "instructions": attempt.instructions, "request": attempt.request}))
    else:
        print(printable(f"{attempt.instructions}\n\nRequest:\n{attempt.request}\n\n{_HOW.format(handle=handle)}"))


@app.command()
def tools(handle: Handle, as_json: Json = False) -> None:
    """List the tools and their arguments."""
    from barc.runs import play

    found = play.look(handle).tools
    if as_json:
        print(
            json.dumps([{"name": t.name, "description": t.description, "input_schema": t.input_schema} for t in found])
        )
        return
    print(LEGEND)
    for tool in found:
        print(printable(f"\n{signature(tool.name, tool.input_schema)}\n  {tool.description}"))


@app.command()
def call(
    handle: Handle,
    tool: Annotated[str, typer.Argument(metavar="TOOL")],
    arguments: Annotated[str, typer.Argument(metavar="JSON", help="An object, or - to read it from stdin.")] = "{}",
) -> None:
    """Use a tool, and print its result."""
    player.call(handle, tool, arguments)


@app.command()
def finish(
    handle: Handle,
    reply: Annotated[str, typer.Argument(metavar="REPLY", help="Or - to read it from stdin.")],
) -> None:
    """Send your reply to whoever made the request. It prints what you are told next, or that it is over."""
    player.finish(handle, reply)
