"""The shipped reference run, and all that is made from it."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import barc
from barc.attempt import Attempt
from barc.attempt.trace import calls
from barc.models.relay import Relay
from barc.report.recorded import SAMPLE, load_sample
from barc.report.summary import report_on
from barc.tasks.versions import versions
from results import RUN
from results.sample import MOST_BYTES, TASKS
from results.ship import local_traces
from results.tables import tables

PAGE = Path(__file__).parents[2] / "docs/results.md"


@pytest.fixture(scope="module")
def run():
    return barc.load_run(RUN)


def test_the_run_is_whole_small_and_tells_of_no_machine(run):
    report = report_on(run)
    assert (report.suite, report.suite_version, report.card.k, report.card.attempts) == ("core", 1, 3, 660)
    assert RUN.stat().st_size < 25_000_000
    assert list(local_traces(RUN)) == []


@pytest.mark.skipif(max(versions()) > 1, reason="the run was played on suite version 1")
def test_pitfall_25_todays_suite_answers_every_recorded_call_as_it_was_answered(run):
    cases = {case.id: case for case in barc.load_suite()}
    for recorded, trace in zip(run.attempts, run.traces(run.attempts), strict=True):
        attempt = Attempt(cases[recorded.task], number=recorded.number)
        assert attempt.trace[0] == trace[0], recorded.task
        for call in calls(trace):
            again = attempt.call(call.tool, call.arguments)
            assert (again.result, again.error) == (call.result, call.error), (recorded.task, call.tool, call.arguments)


def test_pitfall_24_the_run_grades_again_offline_to_the_same_verdicts_and_numbers(run, tmp_path, monkeypatch):
    async def unanswered(relay, query):
        raise barc.BarcError("The judge was asked something to which the run holds no answer.")

    monkeypatch.setattr(Relay, "send", unanswered)  # which would wait for ever
    monkeypatch.chdir(tmp_path)
    copy = Path(shutil.copy(RUN, tmp_path))
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute("DELETE FROM verdicts")
    [judge] = report_on(run).judges
    barc.grade(copy, judge=judge, judge_all=True, progress=False)
    again = barc.grade(copy, judge=judge, progress=False)
    assert [each.verdict for each in again.attempts] == [each.verdict for each in run.attempts]
    assert again.scores() == run.scores()
    assert tables(copy) == tables_on_the_page()


def test_the_results_page_has_exactly_the_tables_that_the_run_gives():
    assert tables_on_the_page() == tables()


def tables_on_the_page():
    return re.findall(r"^\|.*(?:\n\|.*)*", PAGE.read_text("utf-8"), re.MULTILINE)


def test_the_demos_sample_is_every_attempt_at_its_tasks_just_as_the_run_has_it(run, tmp_path):
    def contents(source, attempts):
        pairs = zip(attempts, source.traces(attempts), strict=True)
        return {(each.task, each.number): (each.verdict, trace) for each, trace in pairs}

    sample = load_sample(tmp_path).run
    assert list(sample.tasks) == [name for task in TASKS for name in (task, f"{task}~twin")]
    assert contents(sample, sample.attempts) == contents(run, [e for e in run.attempts if e.task in sample.tasks])
    assert sample.tasks == {task: run.tasks[task] for task in sample.tasks}
    assert SAMPLE.stat().st_size < MOST_BYTES
