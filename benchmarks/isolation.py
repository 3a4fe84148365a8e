"""The benchmark runs in a network namespace that has only loopback, with an empty environment and home."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from tempfile import TemporaryDirectory

from benchmarks.bench import ROOT

MARK = "BARC_BENCHMARK_ISOLATED"
UNSHARE = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
PATH = "/usr/bin:/bin:/usr/sbin:/sbin"


def is_inside() -> bool:
    return MARK in os.environ


def is_possible() -> bool:
    if not shutil.which("unshare", path=PATH):
        return False
    return subprocess.run([*UNSHARE, "true"], env={"PATH": PATH}, capture_output=True).returncode == 0


def run_inside(arguments: Sequence[str]) -> int:
    with TemporaryDirectory() as home:
        environment = {"PATH": PATH, "HOME": home, "LANG": "C.UTF-8", "PYTHONPATH": str(ROOT), MARK: "1"}
        environment |= {"TMPDIR": os.environ["TMPDIR"]} if "TMPDIR" in os.environ else {}
        return subprocess.run([*UNSHARE, sys.executable, "-m", "benchmarks", *arguments], env=environment).returncode
