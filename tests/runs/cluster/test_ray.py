import os
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from barc.runs.cluster import luggage
from tests.outside import offline
from tests.runs.command import barc_command


@pytest.fixture
def ray():
    if not find_spec("ray"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the ray extra is not installed")


def test_on_two_real_nodes(ray):
    tests = Path(__file__).with_name("two_nodes.py")
    done = offline(
        "-m",
        "pytest",
        tests,
        "-p",
        "no:cacheprovider",
        "--show-capture=no",
        programs=["bwrap"],
        RAY_USAGE_STATS_ENABLED="0",
    )
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--ray", "cluster"], "write local, auto, HOST:PORT"),
        (["--ray", "127.0.0.1:{port}"], "nothing answers there"),
        (["--ray", "127.0.0.1:{port}", "--ship", ".."], "in the current folder"),
        (["--ray", "127.0.0.1:{port}", "--judge", "relay:inbox"], "does not go with --ray"),
        (["--ship", "."], "needs --ray"),
    ],
)
def test_what_cannot_work_is_refused_before_a_file_is_made(ray, office_dir, tmp_path, monkeypatch, options, complaint):
    monkeypatch.chdir(tmp_path)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        options = [each.format(port=deaf.getsockname()[1]) for each in options]
        done = barc_command("run", "--agent", "idle", "--suite", office_dir, "--out", "run.db", *options)
    assert (done.status, complaint in done.err, Path("run.db").exists()) == (2, True, False)


def test_a_package_travels_whole_and_hidden_files_stay(tmp_path, monkeypatch):
    for name in ("sent_team/__init__.py", "sent_team/inner/late.py", "data/prompt.txt", "data/.env", "other/x.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    __import__("sent_team")
    found = dict([*luggage.own_code(), *luggage.named_files([Path("data")])])
    del sys.modules["sent_team"]
    ours = {name for name, path in found.items() if path.absolute().is_relative_to(tmp_path)}
    assert ours == {"sent_team/__init__.py", "sent_team/inner/late.py", "data/prompt.txt"}
    assert not any(name.startswith(("barc/", "pydantic/", "json/")) for name in found)
