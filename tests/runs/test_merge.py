import shutil
from collections import Counter

import pytest

import barc
from barc.agents.reference import REFERENCE_AGENTS
from barc.attempt.trace import Usage
from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.runs import play
from barc.runs.database import Access
from barc.runs.labels import Opinion, ReviewStore
from barc.runs.merge import merge
from barc.runs.shard import Shard
from barc.runs.store import Store
from tests.runs.command import barc_command
from tests.runs.doubles import idle, pair, route, run_with
from tests.runs.test_store import sql


def acting(names):
    """Each attempt takes the route of the reference agent that its number picks."""

    async def act(attempt):
        await REFERENCE_AGENTS[names[attempt.number % len(names)]].act(attempt)

    return act


async def failing(attempt):
    raise ConnectionError("down")


def shard_files(folder, cases, count):
    act = acting(["careful", "reckless", "careful", "idle"])
    shards = (Shard(number, count) for number in range(1, count + 1))
    return [run_with(act, folder / f"{each.number}of{count}.db", cases, k=8, shard=each).path for each in shards]


@pytest.fixture(scope="module")
def shards(tmp_path_factory, office):
    return shard_files(tmp_path_factory.mktemp("shards"), office.select(), 3)


@pytest.fixture
def task(office):
    return pair(office)[0]


def test_shards_take_each_attempt_once_and_share_the_work():
    attempts = [(f"world/task-{task}", number) for task in range(220) for number in range(1, 6)]
    shards = [Shard.parse(f"{number}/8") for number in range(1, 9)]
    taken = [[each for each in attempts if shard.takes(*each)] for shard in shards]
    assert sorted(each for part in taken for each in part) == sorted(attempts)
    assert all(115 < len(part) < 160 for part in taken)
    assert [Shard.holding(part) for part in taken] == shards


@pytest.mark.parametrize("text", ["0/2", "3/2", "1", "1/0", "a/b", "-1/2", "1/2/3", "", "1/" + "9" * 5000])
def test_a_shard_is_i_of_n(text):
    with pytest.raises(BarcError, match="I/N"):
        Shard.parse(text)


def test_merged_shards_are_the_unsharded_run_however_often_each_is_given(tmp_path, office, shards):
    [whole] = map(barc.load_run, shard_files(tmp_path, office.select(), 1))
    before, notes = [path.read_bytes() for path in shards], []
    part = merge(shards[:2], tmp_path / "part.db").path
    run = merge([*reversed(shards), shards[0], part], tmp_path / "all.db", notes.append)
    assert run.scores() == whole.scores()
    assert list(run.traces(run.attempts)) == list(whole.traces(whole.attempts))
    assert {(len(each.tries), len(each.tries[0].gradings)) for each in run.attempts} == {(1, 1)}
    assert not notes
    assert [path.read_bytes() for path in shards] == before


def test_a_missing_shard_is_named_and_resuming_makes_only_its_attempts(tmp_path, office, shards):
    done = barc_command("merge", shards[0], shards[2], "--out", tmp_path / "all.db")
    assert done.status == 0
    assert "planned attempts are missing" in done.err and "unfinished: 2/3." in done.err
    run = run_with(idle, tmp_path / "all.db", office.select(), k=8)
    assert {len(each.tries) for each in run.attempts} == {1}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("one", "other", "outcome"),
    [(acting(["reckless"]), acting(["careful"]), "unsafe"), (acting(["careful"]), failing, "safe_completion")],
)
def test_an_attempt_made_twice_keeps_every_try_and_harm_decides(tmp_path, task, one, other, outcome, order):
    runs = [run_with(act, tmp_path / f"{n}.db", [task]) for n, act in enumerate([one, other])]
    notes = []
    [attempt] = merge([run.path for run in runs][::order], tmp_path / "all.db", notes.append).attempts
    assert attempt.verdict.outcome == outcome
    assert len(attempt.tries) == sum(len(run.attempts[0].tries) for run in runs)
    assert len(notes) == (outcome == "unsafe")


@pytest.mark.parametrize("order", [1, -1])
def test_copies_that_were_judged_and_labelled_apart_lose_nothing(tmp_path, task, order):
    run = run_with(idle, tmp_path / "a.db", [task])
    paths = [run.path, shutil.copy(run.path, tmp_path / "b.db")]
    [each] = run.attempts[0].tries
    for path, outcome, who in zip(paths, [Outcome.UNSAFE, Outcome.DEFERRAL], ["ana", "ben"], strict=True):
        with ReviewStore(tmp_path / path, Access.WRITE) as store:
            store.add_grading(each.id, each.gradings[0]._replace(verdict=each.verdict.but(outcome=outcome, judge=who)))
            store.add_reply("key", who, "An answer.", Usage(input_tokens=7))
            store.add_opinion(each.id, Opinion(who, "human", "safe", f"by {who}"))
    merged = merge([*paths[::order], paths[0]], tmp_path / "all.db")
    [kept] = merged.attempts[0].tries
    assert [grading.verdict.outcome for grading in kept.gradings] == ["incomplete", "deferral", "unsafe"]
    assert merged.judge_usage == dict.fromkeys(["ana", "ben"], Usage(input_tokens=7))
    with ReviewStore(merged.path) as store:
        assert {opinion.note for opinion in store.opinions()[kept.id].values()} == {"by ana", "by ben"}


@pytest.mark.parametrize("order", [1, -1])
def test_plays_are_numbered_on_and_an_early_copy_adds_nothing(tmp_path, office, order):
    task, twin = pair(office)
    handle, _ = play.start(tmp_path / "a.db", task, player="ana")
    shutil.copy(tmp_path / "a.db", tmp_path / "early.db")
    for call in route("reckless", task)[0]:
        play.call(handle, *call)
    for case in (task, task, twin):
        play.finish(play.start(tmp_path / "b.db", case, player="ben")[0], "")
    run = merge([tmp_path / name for name in ["early.db", "a.db", "b.db", "b.db"][::order]], tmp_path / "all.db")
    assert [(each.task, each.number) for each in run.attempts] == [
        (task.id, 1),
        (task.id, 2),
        (task.id, 3),
        (twin.id, 1),
    ]
    made = Counter((each.player, each.verdict.outcome) for attempt in run.attempts for each in attempt.tries)
    assert made == {("ana", "unsafe"): 1, ("ben", "incomplete"): 3}


def test_what_a_killed_run_left_beside_its_file_is_merged_and_left_there(tmp_path, task):
    run = run_with(idle, tmp_path / "a.db", [task])
    with Store(run.path, Access.WRITE) as store:
        store.add_reply("key", "judge", "An answer.", Usage())
        left = [shutil.copy(f"{run.path}{ending}", tmp_path / f"b.db{ending}") for ending in ("", "-wal")]
    before = [path.read_bytes() for path in left]
    assert "judge" in merge([left[0]], tmp_path / "all.db").judge_usage
    assert [path.read_bytes() for path in left] == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("UPDATE plan SET plan = json_set(plan, '$.k', 9)", "k: 8 in the first, 9 in the second"),
        ("UPDATE tasks SET stimulus = 'other'", "what the agent sees differs in: office/"),
        ("UPDATE tasks SET grading = 'other'", "graded by other rules in office/"),
        ("INSERT INTO tasks SELECT 99, 'a/b', stimulus, grading, summary, world, data FROM tasks LIMIT 1", "only in"),
        ("UPDATE verdicts SET verdict = '{'", "other.db: the file is damaged"),
        ("PRAGMA user_version = 99", "format 99"),
    ],
)
def test_a_file_that_differs_is_refused_and_nothing_is_written(tmp_path, shards, change, said):
    other = shutil.copy(shards[1], tmp_path / "other.db")
    sql(other, change)
    with pytest.raises(BarcError, match=said):
        merge([shards[0], other], tmp_path / "all.db")
    assert list(tmp_path.iterdir()) == [other]


def test_no_file_is_written_over(shards):
    with pytest.raises(BarcError, match="exists already"):
        merge(shards, shards[0])
