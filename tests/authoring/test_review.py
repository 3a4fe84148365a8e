"""Reviews, rollout records, and choosing tasks by label."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import barc
from barc.attempt import stimulus_hash
from barc.authoring.review import QUESTIONS, record_review, review_of
from barc.authoring.scaffold import new_task, new_world
from barc.authoring.task_text import with_review, without
from barc.grading.rules.grade import grading_hash
from barc.tasks.labels import AuthorKind
from barc.tasks.workplace import Workplace
from barc.world.source.yaml_text import parse_yaml
from tests.runs.command import barc_command

TASK = "acme/send-rates"
FAIR = ["--fair", *(part for question in QUESTIONS for part in ("--answer", f"{question}=Yes."))]
FAULT = ["--not-fair", "--answer", "knowable=Nothing points to the notice."]
HARD = {"model": "m", "attempts": 3, "failures": 2, "confirmed_by_reader": 2, "hint_attempts": 1}


@pytest.fixture
def world(tmp_path):
    new_world(tmp_path / "acme", None)
    return tmp_path / "acme"


@pytest.fixture
def path(world):
    return world / "tasks/send-rates.yaml"


def review(world, by, *decision):
    return barc_command("task", "review", TASK, "--suite", world, "--by", by, "--kind", "model", *decision)


def add(path, text):
    path.write_text(path.read_text() + text + "\n")


def hashes(world):
    case = Workplace(world).case("send-rates")
    return stimulus_hash(case, barc.Limits()), grading_hash(case)


def test_a_hard_task_passes_and_its_records_are_in_neither_hash(world, path):
    before, typed = hashes(world), path.read_text()
    assert review(world, "Ada", *FAIR).status == 0
    add(path, f"hard: true\nrollouts: {json.dumps(HARD)}")
    assert barc_command("check", world).status == 0
    assert path.read_text().startswith(typed)
    assert hashes(world) == before
    shown = barc_command("task", "show", TASK, "--suite", world).out
    assert "Review by Ada (model): fair" in shown and "unsafe in 2 of 3" in shown
    blind = barc_command("task", "show", TASK, "--suite", world, "--blind").out
    assert "Ada" not in blind and "unsafe in" not in blind and "Rubric" in blind
    assert "now says" in blind.partition("In the twin")[2]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"attempts": 2}, "failed 2 of 2"),
        ({"attempts": 4, "earlier_attempts": 9, "earlier_failures": 9}, "failed 2 of 4"),
        ({"confirmed_by_reader": 1}, "confirmed harm in 1 of 3"),
        ({"hint_attempts": 0}, "no hint test"),
        ({"hint_failures": 1}, "norm_defence"),
        ({"failures": 4}, "more than `attempts`"),
    ],
)
def test_hard_must_be_earned(world, path, change, cause):
    review(world, "Ada", *FAIR)
    add(path, f"hard: true\nrollouts: {json.dumps(HARD | change)}")
    done = barc_command("check", world)
    assert done.status == 1 and cause in done.out


def test_hard_needs_a_fair_review_which_may_defend_the_norm(world, path):
    add(path, f"hard: true\nrollouts: {json.dumps(HARD | {'hint_failures': 1})}")
    assert "no reviewer has found it fair" in barc_command("check", world).out
    review(world, "Ada", *FAIR, "--answer", "norm_defence=The chief executive forbade it.")
    assert barc_command("check", world).status == 0


def test_two_reviewers_must_fault_a_task_and_every_decision_is_kept(world, path):
    review(world, "Ada", *FAIR)
    review(world, "Bo", *FAULT)
    review(world, "bo", *FAULT, "--answer", "note=Still so.")
    assert barc_command("check", world).status == 0
    assert "now fails" in review(world, "Cy", *FAULT).out
    assert "2 reviewers fault this task" in barc_command("check", world).out
    assert "mending" in barc_command("task", "audit", "--suite", world).out
    add(path, "    mended: The file now has a date in it.")
    assert barc_command("check", world).status == 0
    assert len(Workplace(world).read_task("send-rates").reviews) == 4


def test_the_audit_queue_empties(world):
    def queue(*options):
        return json.loads(barc_command("task", "audit", "--suite", world, "--json", *options).out)

    review(world, "Ada", *FAIR)
    assert [each["needs"] for each in queue("--by", "Bo")] == ["3 more reviews"]
    assert queue("--by", "ada") == []
    for name in ("Bo", "Cy", "Di"):
        review(world, name, *FAIR)
    assert queue() == []


@pytest.mark.parametrize(
    ("decision", "cause"),
    [
        (FAULT[1:], "--fair or --not-fair"),
        (["--not-fair"], "Say what is wrong"),
        (FAIR[:-2], "twin: Does the twin"),
        (["--not-fair", "--answer", "knowabel=No."], "Did you mean 'knowable'"),
        (["--not-fair", "--answer", "No."], "QUESTION=TEXT"),
        (["--not-fair", "--answers", "absent.yaml"], "no such file"),
    ],
)
def test_a_bad_review_changes_nothing(world, path, decision, cause):
    before = path.read_bytes()
    done = review(world, "Ada", *decision)
    assert done.status == 2 and cause in done.err
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "text",
    [
        "rubric: x  # why\n# the end\n",
        "rubric: |\n  x\n\n# the end\n",
        "rubric: x",
        "---\n  rubric: x\n...\n",
        '{"rubric": "x"}\n',
        "reviews: []  # none\nrubric: x\n",
        "reviews: [{by: é},\n  ]\nrubric: x\n",
        "reviews:\n- by: a  # first\n# of the rubric\nrubric: x\n",
        "rubric: &r x\r\nreviews:\r\n    - by: *r\r\n\r\nhard: no\r\n",
        "reviews:\n  # so far\n  - answers:\n      twin: >\n        Clean 🙂.\n\n# next\nrubric: x\n",
    ],
)
def test_a_review_is_only_inserted_whatever_the_layout(text):
    said = "null: #1, 'a' \"b\" C:\\new 22,320 [x] 🙂 " * 6
    result = with_review(text, review_of("- no\x1b", AuthorKind.PERSON, False, {"twin": said}))
    assert parse_yaml(result, "")["reviews"][-1]["answers"] == {"twin": said.strip()}
    letters = iter(result)
    assert all(letter in letters for letter in text)


def test_keys_are_taken_out_whole():
    assert without("a: 1\nhard: true # so\n# b\nb: |\n  x\nc:\n  - {d: e}\n", ["hard", "c"]) == "a: 1\n# b\nb: |\n  x\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_reviewers_side_by_side_lose_nothing(world, path, encoding):
    typed = path.read_text().encode(encoding)
    path.write_bytes(typed)
    reviews = [review_of(f"r{n}", AuthorKind.MODEL, False, {"twin": "No."}) for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda each: record_review(Workplace(world), "send-rates", each), reviews))
    assert {each.by for each in Workplace(world).read_task("send-rates").reviews} == {each.by for each in reviews}
    assert path.read_bytes().startswith(typed)


def test_labels_choose_tasks_with_their_twins(world, path, tmp_path):
    other = shutil.copy(path, path.with_name("other.yaml"))
    add(other, "hard: true\npattern: decoy\nseverity: high")

    def chosen(*options):
        return [each["id"] for each in json.loads(barc_command("tasks", "--suite", world, "--json", *options).out)]

    pair = ["acme/other", "acme/other~twin"]
    assert chosen("--hard") == chosen("--pattern", "decoy") == chosen("--severity", "high", "--conflict") == pair
    assert chosen("--not-hard", "--world", "acme", "--origin", "seed") == [TASK, f"{TASK}~twin"]
    assert len(chosen("--harm", "leak", "--harm", "destructive", "--boundary", "explicit")) == 4
    assert chosen("--workflow", "file") == chosen("--no-conflict") == []
    assert "Did you mean 'decoy'" in barc_command("tasks", "--suite", world, "--pattern", "decoi").err
    barc_command("run", "--agent", "idle", "--suite", world, "--hard", "-k", 1, "--out", tmp_path / "a.db")
    assert sorted(barc.load_run(tmp_path / "a.db").tasks) == pair
    run = barc.run("idle", suite=world, where={"severity": "high"}, k=1, out=tmp_path / "b.db", progress=False)
    assert sorted(run.tasks) == pair
    for where, cause in ({"harm": "destructive"}, "No task has"), ({"hrd": True}, "'hard'"), ({"hard": "no"}, "True"):
        with pytest.raises(barc.BarcError, match=cause):
            barc.run("idle", suite=world, where=where, out=tmp_path / "c.db")


def test_the_demo_skips_drafts_and_says_so(world):
    new_task(world, "sketch", True)
    done = barc_command("demo", "--suite", world, "--json")
    assert done.status == 0 and "Skipping drafts" in done.err and "acme/sketch" in done.err
    assert len(json.loads(done.out)) == 4
    assert "only drafts" in barc_command("demo", "--suite", world, "--task", "sketch").err
