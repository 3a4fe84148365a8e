"""The outside programs that `.ci/tools` and `.ci/peers` install, and a place without a network in which to run them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
BIN = CHECKOUT / ".tools" / "agents" / "bin"


def program(name):
    return _installed(BIN / name, f"{name} is not installed: run .ci/tools")


def peer(name):
    """The Python of a framework that has an environment of its own."""
    _installed(CHECKOUT / ".tools" / name / "installed", f"{name} is not installed: run .ci/peers")
    return CHECKOUT / ".tools" / name / "bin" / "python"


def _installed(path, reason):
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return path


def offline(*arguments, programs=(), python=sys.executable, **variables):
    """Python, with only loopback, an empty environment and home, and nothing but these programs on its PATH."""
    with tempfile.TemporaryDirectory() as top:
        home, path = Path(top, "home"), Path(top, "bin")
        home.mkdir()
        path.mkdir()
        for name in programs:
            (path / name).symlink_to(program(name))
        environment = {"HOME": str(home), "PATH": str(path), "BARC_CACHE": os.environ["BARC_CACHE"], **variables}
        apart = [program("bwrap"), "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        command = [*apart, python, *map(str, arguments)]
        return subprocess.run(command, env=environment, cwd=CHECKOUT, capture_output=True, text=True, timeout=400)
