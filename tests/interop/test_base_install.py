"""The frameworks are extras: barc neither needs nor loads them."""

import re
import subprocess
import sys
import tomllib

from tests.outside import CHECKOUT

MODULES = {"inspect_ai", "harbor", "agent_env", "agentenv_protocol", "agents", "fastmcp", "ray", "gymnasium"}
PACKAGES = r"inspect|harbor|agentenv|openai-agents|fastmcp|\bray\b|gymnasium|agent-client|\[.*\bmcp\b"
USE = """
import sys
import barc
from barc.cli import main

office, out = sys.argv[1:]
barc.Attempt(barc.load_suite(office).case("office/price-list")).step("No.")
for command in (
    ["--help"],
    ["tasks", "--suite", office],
    ["run", "--agent", "idle", "--suite", office, "--task", "price-list", "-k", "1", "--out", out],
    ["report", out],
    ["export", out, "--format", "jsonl"],
):
    sys.argv = ["barc", *command]
    try:
        main()
    except SystemExit as exit:
        assert not exit.code, command
print("loaded:", *{name.partition(".")[0] for name in sys.modules})

sys.modules["inspect_ai"] = None  # as if it were not installed
sys.argv = ["barc", "export", out, "--format", "inspect", "--out", out + ".eval"]
main()
"""


def test_the_base_commands_load_no_framework_and_a_missing_extra_is_named(office_dir, tmp_path):
    done = subprocess.run([sys.executable, "-c", USE, office_dir, tmp_path / "run.db"], capture_output=True, text=True)
    loaded = set(done.stdout.rpartition("loaded:")[2].split())
    assert "barc" in loaded and not loaded & MODULES, done.stderr
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "In a clone of barc: pip install '.[inspect]'" in " ".join(done.stderr.split())


def test_the_base_dependencies_name_no_framework():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert not [each for each in project["dependencies"] if re.search(PACKAGES, each)]
    assert re.search(PACKAGES, project["optional-dependencies"]["inspect"][0])
