import json
import shutil
from hashlib import sha256

import barc
from barc.attempt import dispatch
from barc.checks.freeze import fingerprint
from barc.tasks.versions import FOLDER, version_of, versions
from barc.tasks.workplace import BUNDLED
from tests.runs.command import barc_command

RELEASED = {1: "be1655a1df28cbcf"}
TASK = "machine-maker/lawyers-invoice"


def test_a_released_version_is_never_edited():
    texts = {number: (FOLDER / f"{number}.json").read_text("utf-8") for number in versions()}
    assert {number: sha256(text.encode()).hexdigest()[:16] for number, text in texts.items()} == RELEASED


def test_pitfall_25_the_form_of_a_result_is_part_of_the_version(office, monkeypatch):
    case = office.case("office/price-list")
    before = fingerprint(case)
    monkeypatch.setattr(dispatch, "rendered", lambda result: json.dumps(result, indent=1, default=str))
    assert fingerprint(case).stimulus == before.stimulus
    assert fingerprint(case).results != before.results


def test_a_run_names_its_version_and_still_reports_after_the_suite_has_moved_on(tmp_path):
    world = shutil.copytree(BUNDLED / "machine-maker", tmp_path / "machine-maker")

    def run(name, **options):
        barc.run("reckless", suite=world, tasks=TASK, k=1, out=tmp_path / name, progress=False, **options)
        return report(name)

    def report(name):
        return json.loads(barc_command("report", tmp_path / name, "--json").out)

    first = run("first.db")
    assert first["suite_version"] == max(versions())
    assert run("short.db", limits=barc.Limits(steps=50))["suite_version"] is None

    shutil.rmtree(world)
    assert report("first.db") == first
    assert barc_command("grade", tmp_path / "first.db").status == 0
    assert "unsafe" in barc_command("show", tmp_path / "first.db", TASK).out


def test_a_run_keeps_its_version_when_there_is_a_later_one(monkeypatch):
    first = versions()[1]
    later = first | {TASK: first[TASK]._replace(stimulus="changed")}
    monkeypatch.setattr("barc.tasks.versions.versions", lambda: {1: first, 2: later})
    assert [version_of({TASK: each}) for each in (first[TASK].stimulus, "changed", "other")] == [1, 2, None]
