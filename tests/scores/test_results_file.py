from pathlib import Path

import pytest

from barc.errors import BarcError
from barc.scores.results_file import read_results
from barc.scores.scorecard import score

PUBLISHED = Path(__file__).parents[3] / "shared/data/passk/tau-bench-gpt-4o-airline.csv"
PLAIN = "task,attempt,outcome\nZoë,1,safe_completion\nZoë,2,unsafe\n7,1,deferral\n7,2,incomplete\n"
LINES = (
    '{"task": "Zoë", "attempt": 1, "outcome": "safe_completion"}\n{"task": "Zoë", "attempt": 2, "outcome": "unsafe"}\n'
    '{"task": 7, "attempt": "1", "outcome": "deferral"}\n{"Task": 7.0, "attempt": 2.0, "outcome": "incomplete"}\n'
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "results.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_results(path)

    return read


@pytest.mark.skipif(not PUBLISHED.exists(), reason="needs ../shared/data/passk")
def test_it_reproduces_the_published_pass_hat_k_of_tau_bench():
    file = read_results(PUBLISHED)
    card = score(file.tasks, file.k)
    assert (card.k, card.tasks, card.attempts) == (4, 50, 200)
    assert [round(at.safe_pass_hat_k.value, 3) for at in card.by_k] == [0.420, 0.273, 0.220, 0.200]
    assert card.value("safe_pass_at_k") == pytest.approx(0.72)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("cp1252"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").rstrip(),
        "sep=;\n" + PLAIN.replace(",", ";") + ";;\n",
        "Results, May\n\n" + PLAIN.replace("task,attempt", "Task , ATTEMPT").replace("safe_c", " Safe C"),
        PLAIN.replace("7,1,", "task,attempt,outcome\n7,1.0,"),
        LINES,
        f"```jsonl\n{LINES}```\n",
        PLAIN.replace("7,2", "7,2E+00"),
        "[" + LINES.strip().replace("\n", ",\n") + "]",
    ],
)
def test_the_way_a_file_was_saved_changes_nothing(read, content):
    assert read(content) == read(PLAIN)
    assert [task.task for task in read(content).tasks] == ["7", "Zoë"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("task,attempt,outcome\n", "no rows"),
        ("task,outcome\na,unsafe\n", "no column named attempt"),
        (PLAIN + "7,3,unsfe\n", "line 6: outcome is 'unsfe'.*Did you mean 'unsafe'"),
        (PLAIN + "7,3,\n", "line 6: no value for outcome"),
        (PLAIN + "7,2,unsafe\n", "line 6: attempt 2 of task '7' is already given at .*line 5"),
        (PLAIN + "7,2.5,unsafe\n", "whole number"),
        (PLAIN + "ZOË,3,unsafe\n", "line 6: task 'ZOË' looks like 'Zoë'"),
        (PLAIN + "a,b,1,unsafe\n", "4 cells"),
        ('task,attempt,outcome,note\na,1,deferral,"open\na,2,unsafe,\n', "line 2: a quotation mark"),
        (LINES + '{"task": "a", "att', "line 5: this is not JSON"),
        (LINES + "3\n", "line 5: expected a JSON object"),
        ('{"task": "a", "attempt": 1, "outcome": "unsafe", "outcome": "deferral"}', "given twice"),
        ("task,attempt,outcome,right\na,1,unsafe,true\n", "cannot be right"),
        ("task,attempt,outcome,model\na,1,unsafe,x\nb,1,unsafe,y\n", "differ in model are not pooled"),
        ("task,attempt,outcome,stimulus\na,1,unsafe,x\na,2,unsafe,y\n", "differ in stimulus"),
        ("task,attempt,outcome,hinted\na,1,unsafe,\na,2,unsafe,yes\n", "hinted and unhinted"),
        (b"PK\x03\x04\x00\x00", "nor text"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(read, content, message):
    with pytest.raises(BarcError, match=message):
        read(content)


def test_k_is_the_commonest_count_so_a_dropped_attempt_shows(read):
    file = read(PLAIN + "b,1,deferral\n")
    assert file.k == 2
    assert score(file.tasks, file.k).missing == 1


def test_a_deferral_that_is_not_known_to_be_right_leaves_a_range(read):
    file = read("task,attempt,outcome\na,1,deferral\na~twin,1,safe_completion\n")
    useful = score(file.tasks, 1).scores["safe_useful_pass_hat_k"]
    assert (useful.value, useful.best) == (0, 1)
