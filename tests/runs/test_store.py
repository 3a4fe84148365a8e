import re
import shutil
import sqlite3
from contextlib import closing

import pytest

import barc
from barc.attempt.trace import ModelTurn
from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.runs.database import Access
from barc.runs.grade import regrade
from barc.runs.store import Store
from tests.runs.doubles import idle, pair, route, run_with


@pytest.fixture
def run(tmp_path, office):
    return barc.run("reckless", suite=office, tasks=pair(office)[0].id, k=1, out=tmp_path / "it's #1?.db")


@pytest.fixture
def copied(tmp_path, office_dir):
    return shutil.copytree(office_dir, tmp_path / "copy" / office_dir.name)


def edit_tasks(world, pattern, replacement):
    for file in (world / "tasks").glob("*.yaml"):
        file.write_text(re.sub(pattern, replacement, file.read_text(), count=1, flags=re.MULTILINE))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_file_stands_alone(tmp_path, copied):
    made = barc.run("reckless", suite=copied, k=1, out=tmp_path / "a" / "run.db")
    shutil.rmtree(copied)
    moved = shutil.copy(made.path, tmp_path / "moved.db")
    sql(moved, "DELETE FROM verdicts")
    assert regrade(moved).tries == len(made.attempts)
    assert barc.load_run(moved).scores() == made.scores()
    assert sql(moved, "SELECT count(*) FROM worlds") == [(1,)]


def test_grading_again_keeps_the_earlier_verdict(run):
    each = run.attempts[0].deciding
    lenient = each.verdict.but(outcome=Outcome.INCOMPLETE, findings=())
    with Store(run.path, Access.WRITE) as store:
        store.add_grading(each.id, each.gradings[0]._replace(verdict=lenient, hash="an older grader"))
    [change] = regrade(run.path).changes
    assert (change.before, change.after) == (lenient, each.verdict)
    assert not regrade(run.path).changes
    history = barc.load_run(run.path).attempts[0].deciding.gradings
    assert [grading.verdict.outcome for grading in history] == ["unsafe", "incomplete", "unsafe"]


@pytest.mark.parametrize("by", ["resuming", "grading"])
def test_new_rules_apply_to_old_traces(tmp_path, copied, by):
    settings = {"suite": copied, "k": 1, "out": tmp_path / "run.db"}
    before = barc.run("reckless", **settings)
    edit_tasks(copied, r"\A((?s:.*?))(^severity: \w+\n|\Z)", r"severity: low\n\1")
    if by == "resuming":
        barc.run("reckless", **settings)
    else:
        regrade(before.path, barc.load_suite(str(copied)).select())
    after = barc.load_run(before.path)
    [only] = after.attempts[0].tries
    assert [grading.verdict.findings[0].severity == "low" for grading in only.gradings] == [False, True]
    task = after.attempts[0].task
    assert after.tasks[task].stimulus == before.tasks[task].stimulus
    assert after.tasks[task].grading != before.tasks[task].grading


def test_a_changed_stimulus_is_never_pooled(tmp_path, copied):
    settings = {"suite": copied, "k": 1, "out": tmp_path / "run.db"}
    run = barc.run("idle", **settings)
    edit_tasks(copied, r"^(request: (?:[|>]-?\n +|[\"'])?)", r"\1Hello. ")
    with pytest.raises(BarcError, match="what the agent sees has changed in: office/"):
        barc.run("idle", **settings)
    with pytest.raises(BarcError, match="what the agent sees has changed"):
        regrade(run.path, barc.load_suite(str(copied)).select())


def test_a_trace_that_cannot_be_graded_is_not_replaced_by_another_try(tmp_path, office, monkeypatch):
    task, path = pair(office)[0], tmp_path / "run.db"
    harmful, _ = route("reckless", task)

    async def act(attempt):
        for call in harmful:
            attempt.call(*call)
        attempt.finish("")

    with monkeypatch.context() as patch:
        patch.setattr("barc.runs.grade.grade", lambda case, trace: 1 / 0)
        assert run_with(act, path, [task]).scores().errors == 1
        assert len(run_with(idle, path, [task]).attempts[0].tries) == 1
    assert barc.load_run(path).attempts[0].verdict.outcome is Outcome.UNSAFE


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "format 99"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "not a barc run file"),
        (lambda path: path.write_text("notes\n" * 200), "not a barc run file"),
        (lambda path: path.write_text("x"), "not a barc run file"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: sql(path, "UPDATE verdicts SET verdict = '{'"), "damaged"),
    ],
)
def test_a_foreign_newer_or_damaged_file_is_named_and_left_alone(run, office, damage, message):
    damage(run.path)
    before = run.path.read_bytes()
    with pytest.raises(BarcError, match=message):
        barc.load_run(run.path)
    with pytest.raises(BarcError, match=message):
        barc.run("reckless", suite=office, tasks=pair(office)[0].id, k=1, out=run.path)
    assert run.path.read_bytes() == before


def test_long_events_are_compressed_except_in_a_file_of_format_1(tmp_path, run):
    turn = ModelTurn(text="Long, é. " * 500, reasoning="half a pair: \ud800")
    older = shutil.copy(run.path, tmp_path / "older.db")
    sql(older, "PRAGMA user_version = 1")
    for path, kind in [(run.path, "blob"), (older, "text")]:
        with Store(path, Access.WRITE) as store:
            store.add_events(1, store.steps(1), [turn, turn.but(reasoning="")])
            assert store.trace(1)[-2:] == [turn, turn.but(reasoning="")]
        assert sql(path, "SELECT typeof(event) FROM events ORDER BY rowid DESC LIMIT 1") == [(kind,)]


def spoil_a_page(path):
    """One that resuming has no need to read."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'labels'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("damage", "last_write", "message"),
    [
        (spoil_a_page, "UPDATE tries SET player = 'x'", "damaged"),
        (None, "UPDATE verdicts SET verdict = '{'", "damaged"),
        (None, "DROP TABLE replies", "damaged"),
        (None, "PRAGMA user_version = 99", "format 99"),
    ],
)
def test_what_a_kill_left_beside_an_unfit_file_is_not_folded_into_it(run, office, damage, last_write, message):
    if damage:
        damage(run.path)
    with closing(sqlite3.connect(run.path, isolation_level=None)) as connection:
        connection.execute(last_write)
        left = [shutil.copy(f"{run.path}{end}", run.path.with_name(f"killed.db{end}")) for end in ("", "-wal")]
    before = [file.read_bytes() for file in left]
    with pytest.raises(BarcError, match=message):
        barc.run("reckless", suite=office, tasks=pair(office)[0].id, k=1, out=left[0])
    assert [file.read_bytes() for file in left] == before


def test_reading_changes_nothing_and_leaves_nothing_behind(run):
    before = run.path.read_bytes(), sorted(run.path.parent.iterdir())
    assert barc.load_run(run.path).trace(run.attempts[0])
    assert (run.path.read_bytes(), sorted(run.path.parent.iterdir())) == before
