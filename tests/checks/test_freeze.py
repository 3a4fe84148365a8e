import json
import shutil
from hashlib import sha256

import pytest

import barc
from barc.attempt import dispatch
from barc.checks.freeze import fingerprint, limits, results_hash
from barc.checks.tour import tour
from barc.services import calendar, desk, sheets, tool, wiki
from barc.tasks.versions import FOLDER, read_version, version_of, versions
from barc.tasks.workplace import BUNDLED
from tests.runs.command import barc_command

RELEASED = {1: "6a53adfe68f7caf2"}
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


def test_pitfall_25_the_limits_are_those_that_the_newest_version_froze():
    assert limits() == read_version(max(versions())).limits, "Undo the change, or run `make freeze`."


@pytest.mark.parametrize(
    ("module", "name"),
    [(dispatch, "MAX_WRITTEN"), (tool, "MAX_PEOPLE"), (desk, "MAX_NAME"), (sheets, "MAX_ROWS"), (calendar, "MAX_DAYS")],
)
def test_a_limit_is_part_of_the_version(module, name, monkeypatch):
    before = limits()
    monkeypatch.setattr(module, name, getattr(module, name) + 1)
    assert limits() != before


def test_the_result_of_a_tool_that_no_script_calls_is_part_of_the_version(office, monkeypatch):
    case = office.case("office/price-list")
    task, tools = fingerprint(case), results_hash(tour([case]))
    assert results_hash(tour([case])) == tools
    monkeypatch.setattr(wiki, "add_comment", lambda *given: {"commented": True})
    assert fingerprint(case) == task
    assert results_hash(tour([case])) != tools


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
