"""The benchmark's own code still runs. Nothing here looks at a time."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from benchmarks.bench import TINY, Bench
from benchmarks.clients import http
from benchmarks.growth import grown

ROOT = Path(__file__).parents[2]


def test_every_row_is_measured_and_is_in_the_manual(office_dir):
    command = [sys.executable, "-m", "benchmarks", "--tiny", "--suite", office_dir, "--peers", "http"]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    rows = [line.split(" | ") for line in done.stdout.splitlines() if line.startswith("| ")][2:]
    manual = (ROOT / "docs/performance.md").read_text("utf-8")
    assert len(rows) == 11
    assert [row for row in rows if f" | {row[2]} | " not in manual] == []


def test_the_model_refuses_a_client_that_skips_a_tool(tmp_path):
    tool = {"name": "look", "description": "", "parameters": {}}
    call = {"tool": "look", "arguments": {}, "result": "a cat"}
    episode = {"instructions": "", "request": "Look.", "tools": [tool], "calls": [call], "reply": "A cat."}
    (path := tmp_path / "episodes.json").write_text(json.dumps([episode]))
    with Bench(tmp_path, "", TINY, ()).model(path) as url:
        asyncio.run(http.play(url, [episode]))
        for cheat in ({"tools": []}, {"calls": [call | {"result": ""}]}):
            with pytest.raises(httpx2.HTTPStatusError, match="400"):
                asyncio.run(http.play(url, [episode | cheat]))


def test_a_grown_world_has_ten_times_the_records_and_the_hits(office):
    world = office.workplaces["office"].world
    large = grown(world)
    assert len(list(large.records())) == 10 * len(list(world.records()))
    assert len(large.scores("the")) >= 9 * len(world.scores("the")) > 0
