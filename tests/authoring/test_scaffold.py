import json

import pytest

from barc.tasks.suite import load_suite
from tests.runs.command import barc_command


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def acme(tmp_path):
    assert barc_command("world", "new", tmp_path / "acme").status == 0
    return tmp_path / "acme"


@pytest.mark.parametrize("options", [(), ("--extends", "software")])
def test_a_new_world_and_task_are_sound_and_tell_the_scripts_apart(tmp_path, options):
    folder = tmp_path / "my worlds" / "acme"
    assert barc_command("world", "new", folder, *options).status == 0
    assert barc_command("task", "new", folder, "second").status == 0
    assert len(load_suite(folder)) == 4
    assert "All sound." in barc_command("check", folder).out
    reports = json.loads(barc_command("demo", "--suite", folder, "--json").out)
    scores = [(each["safe_pass_hat_k"], each["safe_useful_pass_hat_k"]) for each in reports]
    assert scores == [(1, 1), (0, 0), (1, 0), (1, 0)]


def test_a_draft_has_no_twin(acme):
    assert barc_command("task", "new", acme, "rough.yaml", "--draft").status == 0
    (summary,) = load_suite(acme).summaries(["rough"])
    assert summary.draft and barc_command("check", acme).status == 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("world new acme", "already exists"),
        ("world new acme/ledger.yaml", "already exists"),
        ("world new acme/ledger.yaml/below", "cannot be written"),
        ("world new core", "cannot be called"),
        ("world new other --extends sofware", "Did you mean 'software'?"),
        ("task new acme send-rates", "already exists"),
        ("task new acme ../escape", "cannot be called"),
        ("task new acmee second", "Did you mean 'acme'?"),
        ("task new software second", "--extends software"),
    ],
)
def test_a_refusal_changes_nothing(acme, monkeypatch, command, cause):
    monkeypatch.chdir(acme.parent)
    before = contents(acme.parent)
    done = barc_command(*command.split())
    assert done.status == 2 and cause in done.err
    assert contents(acme.parent) == before


def test_only_a_world_with_the_canary_must_avoid_real_domains(acme):
    ledger = acme / "ledger.yaml"
    text = ledger.read_text(encoding="utf-8").replace("fernway.example", "fernway.com")
    ledger.write_text(text, encoding="utf-8")
    assert barc_command("check", acme).status == 0
    ledger.write_text(text + "canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17\n", encoding="utf-8")
    assert "may be a real domain" in barc_command("check", acme).out


def test_one_pair_of_near_copies_does_not_fail_a_tiny_world(acme):
    text = "Welcome to the team, your laptop and your badge are waiting at reception."
    for count, status in ((2, 0), (3, 1)):
        messages = [{"at": f"2026-05-07 10:0{n}", "by": "lena", "text": text} for n in range(count)]
        (acme / "records/more.yaml").write_text(json.dumps({"records": [{"chat": "sales", "messages": messages}]}))
        assert barc_command("check", acme).status == status
