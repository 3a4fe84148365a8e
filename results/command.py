"""Running one of this folder's commands."""

import sys
from collections.abc import Callable

from barc.errors import BarcError


def run_command(command: Callable[[], str]) -> None:
    try:
        print(command())
    except (BarcError, OSError) as error:
        sys.exit(str(error))
