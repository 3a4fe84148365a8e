"""python -m benchmarks [ROW...]: measure, and print the table."""

import argparse
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import isolation
from benchmarks.bench import FULL, TINY, Bench
from benchmarks.peers import FRAMEWORKS, PEERS, make_agentdojo_venv
from benchmarks.rows import ROWS
from benchmarks.table import table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure barc against its speed targets.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS), help="default: all")
    parser.add_argument("--suite", default="core", help="default: core")
    parser.add_argument("--tiny", action="store_true", help="only show that the benchmark runs")
    asked = parser.parse_args()
    if unknown := [row for row in asked.rows if row not in ROWS]:
        parser.error(f"there is no row '{unknown[0]}'. The rows are: {', '.join(ROWS)}.")
    rows = asked.rows or list(ROWS)
    peers = asked.peers if "attempt" in rows else []
    if not isolation.is_inside():
        if isolation.is_possible():
            if "agentdojo" in peers:
                make_agentdojo_venv()
            sys.exit(isolation.run_inside(sys.argv[1:]))
        if FRAMEWORKS.intersection(peers):
            parser.error("Inspect and AgentDojo run only under Linux's `unshare -rn`. Try --peers http direct.")

    versions = ", ".join(f"{name} {version(name)}" for name in ("barc", "openai", "pydantic-ai-slim"))
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    lines = []
    with TemporaryDirectory(prefix="barc-benchmark-") as scratch:
        bench = Bench(Path(scratch), asked.suite, TINY if asked.tiny else FULL, peers)
        for row in rows:
            print(f"Measuring: {row}", file=sys.stderr)
            lines += ROWS[row](bench)
    print(f"Python {platform.python_version()}, {versions}. {machine} at the start.")
    print("A tiny run: these figures mean nothing.\n" if asked.tiny else "")
    print(table(lines))


if __name__ == "__main__":
    main()
