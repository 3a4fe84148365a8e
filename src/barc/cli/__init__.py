"""The `barc` command. Commands parse arguments and print; they import the rest of barc only once they run."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from barc.cli.status import Status
from barc.errors import BarcError


def main(args: Sequence[str] | None = None) -> NoReturn:
    from barc.cli.app import build_app

    try:
        try:
            build_app()(args, prog_name="barc")
        finally:
            sys.stdout.flush()
    except BarcError as error:
        from barc.report.text import printable

        print(f"barc: {printable(str(error))}", file=sys.stderr)
        sys.exit(Status.BAD_INPUT)
    except BrokenPipeError:
        # Python flushes stdout again on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(Status.BROKEN_PIPE)
    except KeyboardInterrupt:
        sys.exit(Status.INTERRUPTED)
    sys.exit(Status.DONE)
