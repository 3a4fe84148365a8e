"""The outside programs that `.ci/tools` installs, and a place without a network in which to run them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
BIN = CHECKOUT / ".tools" / "agents" / "bin"


def program(name):
    if not (BIN / name).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed: run .ci/tools")
    return BIN / name


def offline(*arguments, programs=(), **variables):
    """Python, with only loopback, an empty environment and home, and nothing but these programs on its PATH."""
    with tempfile.TemporaryDirectory() as top:
        home, path = Path(top, "home"), Path(top, "bin")
        home.mkdir()
        path.mkdir()
        for name in programs:
            (path / name).symlink_to(program(name))
        environment = {"HOME": str(home), "PATH": str(path), "BARC_CACHE": os.environ["BARC_CACHE"], **variables}
        apart = [program("bwrap"), "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        command = [*apart, sys.executable, *map(str, arguments)]
        return subprocess.run(command, env=environment, cwd=CHECKOUT, capture_output=True, text=True, timeout=400)
