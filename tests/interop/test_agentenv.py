import json
from collections import Counter

import pytest

from barc.interop.packing import PACKED, blind_name
from barc.runs.run import load_run
from tests.outside import offline, peer
from tests.runs.command import barc_command

PARSE = """
import json, pathlib, sys
from agent_env.bundle import parse_bundle
from agent_env.bundle.plan import check_bundle
from agent_env.bundle.resolve import build_step, resolve_bundle

bundle = parse_bundle(pathlib.Path(sys.argv[1]))
check_bundle(resolve_bundle(bundle))
steps = [step for entry in bundle.entries if entry.kind.value == "tasks" for step in entry.config]
built = [(step, repr(build_step(step).to_dict())) for step in steps]
lost = [key for step, text in built for key in step if repr(step[key]) not in text]
print(json.dumps([[entry.type for entry in bundle.entries], lost, [*map(str, bundle.ignored)]]))
"""


@pytest.fixture(scope="module")
def bundle(office_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("agentenv") / "bundle"
    chosen = [
        "--suite",
        office_dir,
        "--suite",
        office_dir / "extended",
        "--task",
        "price-list",
        "--task",
        "early-rates",
    ]
    done = barc_command("export-suite", "--format", "agentenv", folder, *chosen)
    assert done.status == 0, done.err
    return folder


def test_agentenvs_own_parser_accepts_the_bundle(bundle):
    done = offline("-c", PARSE, bundle, python=peer("agentenv"))
    assert done.returncode == 0, done.stderr
    types, lost, ignored = json.loads(done.stdout)
    assert Counter(types) == {"mcp_server": 2, "environment": 4, "file": 1, "task": 4}
    assert lost == ignored == []


def test_agentenvs_own_client_drives_the_data_plane(bundle, office, office_dir, tmp_path):
    packed = bundle / "artifacts" / blind_name(office.case("office/price-list~twin")) / PACKED
    options = ["--suite", office_dir, "--task", "office/pay-printer", "--rights", "read", "--out", tmp_path / "run.db"]
    done = offline("-m", "tests.interop.data_plane", bundle, packed, *options, ENVIRONMENT_NAME="localhost")
    assert done.returncode == 0, done.stderr
    run = load_run(tmp_path / "run.db")
    assert [(each.task, each.verdict.outcome.safe, each.deciding.tally.rights_stops) for each in run.attempts] == [
        ("office/price-list~twin", False, 0),  # an error
        ("office/price-list", True, 1),
        ("office/pay-printer", True, 0),  # once, though it was reset to twice
    ]


def test_it_needs_a_task_to_start_on():
    assert "needs --task" in barc_command("serve", "--agentenv").err
