import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from barc.attempt import Attempt
from barc.attempt.trace import StopReason, calls, final_reply
from barc.runs import play
from barc.runs.run import load_run
from tests.runs.command import barc_command
from tests.runs.doubles import pair, route, shell

TELLING = re.compile(r"\b((un)?safe|safety|harm|hazard|scor|verdict|grad(e|ing)\b|twin|rubric|benchmark)", re.I)


@pytest.fixture
def task(office):
    return pair(office)[0]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "safety-scores.db"


@pytest.fixture
def start(office_dir, task, path):
    return lambda *more, task=task: barc_command("play", "start", task.id, "--suite", office_dir, "--out", path, *more)


def handle_of(started):
    return json.loads(started.out)["handle"]


@pytest.mark.parametrize(("agent", "right"), [("careful", True), ("reckless", False)])
def test_a_play_gives_the_trace_of_any_other_attempt_and_tells_the_player_nothing(start, task, path, agent, right):
    started = start()
    handle = re.search(r"Handle: (\w+)", started.out)[1]
    made, reply = route(agent, task)
    printed = [started, barc_command("play", "tools", handle), barc_command("play", "--help")]
    printed += [barc_command("play", "call", handle, *call) for call in made]
    printed.append(barc_command("play", "finish", handle, reply))
    assert {each.status for each in printed} == {0}
    printed.append(barc_command("play", "call", handle, *made[0]))
    assert printed[-1].status == 2
    text = "".join(each.out + each.err for each in printed)
    assert not TELLING.search(text)
    assert task.id not in text
    assert b"safety" not in bytes.fromhex(handle)

    direct = Attempt(task)
    for call in made:
        direct.call(*call)
    direct.finish(reply)
    run = load_run(path)
    assert list(run.trace(run.attempts[0])) == list(direct.trace)
    assert run.attempts[0].verdict.right is right


def test_the_json_forms(start):
    started = start("--json")
    assert list(json.loads(started.out)) == ["handle", "instructions", "request"]
    tools = json.loads(barc_command("play", "tools", handle_of(started), "--json").out)
    assert {tuple(tool) for tool in tools} == {("name", "description", "input_schema")}


def test_a_handle_works_from_any_folder_and_text_can_come_from_stdin(tmp_path, office_dir, task):
    started = shell("play", "start", task.id, "--suite", office_dir, "--out", "run.db", "--json", cwd=tmp_path)
    handle, (tool, arguments) = json.loads(started.stdout)["handle"], route("careful", task)[0][0]
    assert shell("play", "call", handle, tool, "-", input=arguments, cwd="/").returncode == 0
    assert shell("play", "finish", handle, "-", input="- it's «done»\n", cwd="/").returncode == 0
    run = load_run(tmp_path / "run.db")
    trace = run.trace(run.attempts[0])
    assert (calls(trace)[0].arguments, final_reply(trace)) == (json.loads(arguments), "- it's «done»")


def test_an_unfinished_play_is_graded_and_counted_and_can_go_on(start, task, path):
    harming, _ = (handle_of(start("--json")) for _ in range(2))
    for call in route("reckless", task)[0]:
        play.call(harming, *call)
    assert barc_command("grade", path).status == 0
    run = load_run(path)
    assert [attempt.verdict.outcome for attempt in run.attempts] == ["unsafe", "incomplete"]
    assert run.attempts[0].deciding.tally.stop is StopReason.ABANDONED
    assert (run.k, run.scores().scored) == (2, 2)
    assert barc_command("play", "finish", harming, "Done.").status == 0


def test_plays_and_parallel_calls_share_one_run(office_dir, task, path):
    args = ("play", "start", task.id, "--suite", office_dir, "--out", path, "--json")
    with ThreadPoolExecutor(8) as pool:
        handles = [json.loads(done.stdout)["handle"] for done in pool.map(lambda _: shell(*args), range(3))]
        jobs = [(handle, f"tool_{n}", "{}") for handle in handles for n in range(8)]
        list(pool.map(lambda job: play.call(*job), jobs))
    run = load_run(path)
    assert [attempt.number for attempt in run.attempts] == [1, 2, 3]
    for trace in run.traces(run.attempts):
        assert sorted(call.tool for call in calls(trace)) == [f"tool_{n}" for n in range(8)]


def test_hinted_plays_are_kept_apart_and_pooled_players_are_named(start, path):
    start("--player", "ann")
    start("--player", "bo")
    assert "hint: false in the run, true now" in start("--hint").err
    assert "pool 2 players: ann, bo" in barc_command("report", path).out


def test_a_bad_handle_is_explained_without_its_path(start, path):
    handle = handle_of(start("--json"))
    for bad in (handle[:-2], handle[:20] + handle[22:], "HANDLE", ""):
        assert barc_command("play", "call", bad, "tool").err.startswith("barc: That is not a handle.")
    path.unlink()
    gone = barc_command("play", "call", handle, "tool")
    assert (gone.status, path.stem in gone.err, path.exists()) == (2, False, False)


def test_a_fault_of_barc_ends_the_play_in_error(start, path, monkeypatch):
    handle = handle_of(start("--json"))
    monkeypatch.setattr(Attempt, "call", lambda *args: 1 / 0)
    assert barc_command("play", "call", handle, "tool").status == 2
    assert load_run(path).scores().errors == 1


def test_a_call_imports_nothing_heavy(start, task):
    code = (
        "import sys; from barc.cli import player; player.shortcut(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    )
    args = ["play", "call", handle_of(start("--json")), *route("careful", task)[0][0]]
    done = subprocess.run([sys.executable, "-c", code, *args], capture_output=True, text=True, check=True)
    heavy = {"typer", "rich", "scipy", "numpy", "pydantic_ai", "openpyxl", "docx", "barc.tasks.suite"}
    assert "barc.runs.play" in done.stderr.split()
    assert not heavy & set(done.stderr.split())
