"""barc's command line, in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest

from barc.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


def barc_command(*args):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err, pytest.raises(SystemExit) as end:
        main([str(arg) for arg in args])
    return Done(end.value.code, out.getvalue(), err.getvalue())
