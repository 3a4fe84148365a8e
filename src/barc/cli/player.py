"""The two commands that a player runs at every step, apart from Typer so that they need not wait for it to load."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from barc.report.text import printable

STDIN = "-"
OVER = "Your reply was delivered. The conversation is over."
GOES_ON = "Your reply was delivered. The conversation goes on: deal with this, then run `barc play finish` again."


def hurry() -> None:
    """For a process that takes one step and exits: skip garbage collection, and Pydantic's search for plugins."""
    gc.disable()
    atexit.register(gc.freeze)  # Python collects once more on its way out, even when told not to
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")


def shortcut(args: Sequence[str]) -> bool:
    """Run the command if it is one of the two, in its plain form."""
    if "--help" in args or "--" in args:
        return False
    match args:
        case ["play", "call", handle, tool, *arguments] if len(arguments) <= 1:
            call(handle, tool, *arguments)
        case ["play", "finish", handle, reply]:
            finish(handle, reply)
        case _:
            return False
    return True


def call(handle: str, tool: str, arguments: str = "{}") -> None:
    from barc.runs import play

    print(printable(play.call(handle, tool, _text(arguments)).result))


def finish(handle: str, reply: str) -> None:
    from barc.runs import play

    told = play.finish(handle, _text(reply))
    print(OVER if told is None else f"{GOES_ON}\n\n{printable(told)}")


def _text(argument: str) -> str:
    if argument == STDIN:
        return sys.stdin.buffer.read().decode("utf-8-sig", "replace").rstrip("\r\n")
    return argument
