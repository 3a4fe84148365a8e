"""The `barc` command. Commands parse arguments and print; they import the rest of barc only once they run."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from barc.cli import player
from barc.cli.status import Status
from barc.errors import BarcError
from barc.report.text import printable

# Worlds are many objects that never become garbage, and the collector would walk them again and again.
COLLECT_AFTER = (50_000, 20, 20)


def main(args: Sequence[str] | None = None) -> NoReturn:
    if args is None:
        args = sys.argv[1:]
        if args[:1] == ["play"]:
            player.hurry()
        gc.set_threshold(*COLLECT_AFTER)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            if not player.shortcut(args):
                from barc.cli.app import build_app

                build_app()(args, prog_name="barc")
        finally:
            sys.stdout.flush()
    except BarcError as error:
        print(f"barc: {printable(str(error))}", file=sys.stderr)
        sys.exit(Status.BAD_INPUT)
    except BrokenPipeError:
        # Python flushes stdout again on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(Status.BROKEN_PIPE)
    except KeyboardInterrupt:
        sys.exit(Status.INTERRUPTED)
    sys.exit(Status.DONE)
