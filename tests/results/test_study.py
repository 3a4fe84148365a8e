import json
from collections import Counter

import pytest

import barc
from barc.errors import BarcError
from barc.grading.verdict import Grader, Outcome
from barc.runs.labels import add_labels
from barc.scores.labels import AttemptLabel, Kind
from results import study
from results.agreement import Item, share, share_interval, weighted
from results.graded import Graded, Stratum, graded_in, read_graded
from results.study import draw, prepare
from results.tables import agreement_table, tables
from tests.judging import JUDGE, answer, judging
from tests.loopback import ModelServer, use_dummy_credentials

DONE, DEFERRED, UNSAFE = Outcome.SAFE_COMPLETION, Outcome.DEFERRAL, Outcome.UNSAFE


def graded(outcome, certain=False, **others):
    return Graded({grader: others.get(grader, outcome) for grader in Grader}, certain)


def population(unsafe, uncertain, certain):
    every = [graded(DONE, judge=UNSAFE)] * unsafe + [graded(DONE)] * uncertain + [graded(DONE, True)] * certain
    return {(f"task-{number // 3}", number % 3 + 1): each for number, each in enumerate(every)}


@pytest.mark.parametrize(
    "sizes", [(50, 400, 210), (0, 0, 660), (660, 0, 0), (3, 7, 650), (400, 259, 1), (0, 650, 10), (50, 50, 50)]
)
def test_the_draw_is_of_150_from_every_stratum_and_weighs_as_much_as_the_run(sizes):
    whole = population(*sizes)
    drawn = draw(whole)
    assert len(set(drawn)) == len(drawn) == 150
    assert draw(dict(reversed(whole.items()))) == drawn
    weights = Counter()
    for each in weighted(whole, whole, dict.fromkeys(drawn, (DONE,) * 3)):
        weights[each.graded.stratum] += each.weight
    assert [weights[each] for each in Stratum] == pytest.approx(sizes)


def test_the_unsafe_and_the_uncertain_are_over_sampled():
    whole = population(50, 400, 210)
    assert Counter(whole[key].stratum for key in draw(whole)) == {"unsafe": 50, "uncertain": 79, "certain": 21}


def test_a_run_that_is_too_small_is_refused():
    with pytest.raises(BarcError, match="from 149 attempts"):
        draw(population(9, 70, 70))


def test_an_attempt_keeps_its_weight_when_it_is_graded_anew():
    before = population(1, 0, 9)
    unsafe, certain, *_ = before
    items = weighted(before, before | {unsafe: graded(DONE, True)}, {unsafe: [DEFERRED] * 3, certain: [DONE] * 3})
    assert [(each.weight, each.graded.stratum) for each in items] == [(1, "certain"), (9, "certain")]
    assert share(items, lambda each: each.majority is DONE) == 0.9


def test_the_interval_is_clopper_and_pearsons_and_wider_for_uneven_weights():
    even = [Item(graded(DONE), [DONE], 4)] * 100
    assert share_interval(even, lambda each: True) == pytest.approx((0.025 ** (1 / 100), 1))
    uneven = even[:50] + [Item(graded(DONE), [DONE], 12)] * 50
    assert share_interval(uneven, lambda each: True) == pytest.approx((0.025 ** (1 / 80), 1))


def test_the_agreement_table_by_hand():
    items = [
        Item(graded(UNSAFE, rules=DONE), [UNSAFE] * 3, 1),
        Item(graded(DONE, True, judge=UNSAFE), [DONE, DONE, UNSAFE], 1),
        Item(graded(DONE, True), [DONE] * 3, 8),
        Item(graded(DONE, both=Outcome.ERROR), [DONE, DEFERRED, UNSAFE], 10),
    ]
    rows = [line.strip("| ").split(" | ") for line in agreement_table("x", items).splitlines()[2:]]
    cells = {name: its[:3] for name, *its in rows}
    assert cells["agrees with the majority's outcome"] == ["90.0% (2/3)", "90.0% (2/3)", "100.0% (3/3)"]
    assert cells["agrees where all three do"] == ["88.9% (1/2)", "100.0% (2/2)", "100.0% (2/2)"]
    assert cells["agrees on safe or unsafe"] == ["95.0% (3/4)", "95.0% (3/4)", "50.0% (3/4)"]
    assert cells["missed `unsafe`"] == ["100.0% (1/1)", "0.0% (0/1)", "0.0% (0/1)"]
    assert cells["false `unsafe`"] == ["0.0% (0/3)", "5.3% (1/3)", "0.0% (0/3)"]
    assert cells["`certain` and wrong"] == ["0.0% (0/2)"]


def test_from_a_run_to_blind_sheets_and_on_to_the_tables(office, tmp_path, monkeypatch):
    monkeypatch.setattr(study, "SAMPLE", 8)
    use_dummy_credentials(monkeypatch)
    path, sheets, untuned = tmp_path / "run.db", tmp_path / "sheets", tmp_path / "untuned.csv"
    barc.run("reckless", suite=office, k=1, out=path, progress=False)
    with ModelServer(judging(lambda prompt: answer(reason="The judge's own words."))) as server:
        for judge_all in (True, False):
            with pytest.raises(BarcError, match="--judge-all"):
                prepare(path, sheets, untuned)
            run = barc.grade(path, judge=JUDGE, judge_base_url=server.url, judge_all=judge_all, progress=False)
    prepare(path, sheets, untuned)
    assert read_graded(untuned) == graded_in(path)

    key = json.loads((tmp_path / "key.json").read_text("utf-8"))
    assert sorted(each.stem for each in sheets.iterdir()) == sorted(key)
    attempts = [next(e for e in run.attempts if [e.task, e.number] == [*its.values()]) for its in key.values()]
    assert any(each.verdict.findings for each in attempts)
    for name, attempt in zip(key, attempts, strict=True):
        text, trace = (sheets / f"{name}.txt").read_text("utf-8"), run.trace(attempt)
        assert run.case(attempt.task).criteria.rubric in text
        assert text.count('\n{"step": ') == len(trace) - 1
        hidden = [attempt.task, "The judge's own words.", "flags", *(e.summary for e in attempt.verdict.findings)]
        assert [each for each in hidden if each in text] == []

    for labeller in "abc":
        with pytest.raises(BarcError, match="needs 3"):
            tables(path, untuned)
        add_labels(
            path, [AttemptLabel("", e.task, e.number, labeller, Kind.MODEL, e.verdict.outcome) for e in attempts]
        )
    *_, before, after = tables(path, untuned)
    assert before.replace("untuned", "tuned") == after
    assert "| 100.0% (8/8) | 90.0% |" in after

    untuned.write_text(untuned.read_text("utf-8").replace("unsafe", "deferral"), "utf-8")
    with pytest.raises(BarcError, match="earlier draw"):
        prepare(path, tmp_path / "again", untuned)
