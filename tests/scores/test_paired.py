import random
from itertools import product

import pytest
from scipy.stats import binomtest

from barc.grading.verdict import Outcome
from barc.scores.difference import Direction, difference
from barc.scores.grader_error import Checked, grader_error
from barc.scores.paired import paired
from barc.scores.parts import ScoreName
from barc.scores.results import Result, TaskResults

SAFE, UNSAFE, ERROR = Outcome.SAFE_COMPLETION, Outcome.UNSAFE, Outcome.ERROR


def alone(differences):
    return paired((str(family), each) for family, each in enumerate(differences))


def tasks(*outcomes):
    return [
        TaskResults(str(n), str(n), None, len(its), tuple(Result(each, each is SAFE) for each in its))
        for n, its in enumerate(outcomes)
    ]


@pytest.mark.parametrize(("up", "down"), [(5, 0), (6, 0), (9, 2), (3, 3), (20, 8), (12, 30)])
def test_with_one_task_a_family_it_is_the_exact_mcnemar_test(up, down):
    found = alone([1] * up + [-1] * down + [0] * 20)
    assert found.p_value == pytest.approx(binomtest(up, up + down).pvalue, abs=0.003)


def test_the_p_value_is_that_of_every_swap_of_whole_families():
    families = {"a": [1, 1, 0.5], "b": [-1], "c": [0.2, -0.4], "d": [1], "e": [0.6, 0.6], "f": [0]}
    sums = [sum(each) for each in families.values()]
    totals = [sum(s * each for s, each in zip(signs, sums, strict=True)) for signs in product((1, -1), repeat=6)]
    found = paired((family, each) for family, its in families.items() for each in its)
    assert found.p_value == pytest.approx(sum(abs(total) >= sum(sums) - 1e-9 for total in totals) / 64)


def test_pitfall_22_many_tasks_of_one_family_are_one_piece_of_evidence():
    assert alone([1] * 12 + [0] * 12).sign == 1
    assert paired([("one", 1)] * 12 + [(str(n), 0) for n in range(12)]).sign == 0


def test_no_difference_keeps_a_width_and_names_what_would_have_shown():
    found = alone([0] * 60)
    assert found.interval[0] < -0.04 and found.interval[1] > 0.04
    assert found.detectable == pytest.approx(6 / 60)
    assert alone([1] * 5).detectable is None


@pytest.mark.parametrize(("up", "down"), [(0.1, 0.1), (0.15, 0.02), (0.4, 0.1)])
def test_intervals_cover_the_truth_and_agree_with_the_words(up, down):
    chance, covered = random.Random(1), 0
    for _ in range(200):
        moves = chance.choices([1, -1, 0], [up, down, 1 - up - down], k=24)
        found = paired((str(n), move) for n, move in enumerate(moves) for _ in range(1 + n % 3))
        covered += found.interval[0] <= up - down <= found.interval[1]
        assert (found.sign != 0) == (abs(found.mean) >= found.detectable - 1e-9)
        assert found.sign or found.interval[0] <= 0 <= found.interval[1]
    assert covered >= 186


def test_pitfall_21_errors_make_no_run_look_safer_and_hide_no_regression():
    broken, good, bad = (tasks(*[[outcome]] * 10) for outcome in (ERROR, SAFE, UNSAFE))

    def compared(before, after):
        found = difference(ScoreName.SAFE_PASS_HAT_K, before, after, 1)
        return found.direction, found.regressed

    assert compared(broken, good) == (Direction.CANNOT_TELL, False)
    assert compared(good, broken) == (Direction.CANNOT_TELL, True)
    assert compared(broken, bad) == (Direction.CANNOT_TELL, True)
    assert compared(good, bad) == (Direction.WORSE, True)
    assert compared(bad, good) == (Direction.BETTER, False)


def test_a_sample_corrects_the_score_by_the_graders_error():
    results = tasks([SAFE, SAFE], [SAFE, SAFE], [SAFE, UNSAFE], [SAFE, SAFE])
    sample = [Checked("0", SAFE, "unsafe"), Checked("1", SAFE, "deferral"), Checked("2", UNSAFE, "safe")]
    found = grader_error(results, sample, 2)
    assert (found.outcome.count, found.missed.rate, found.false_alarms.rate) == (3, 0.5, 1)
    assert found.corrected == pytest.approx((0 + 0.5 + 0.5 + 0.25) / 4)
    assert found.corrected_range[0] < found.corrected < found.corrected_range[1]
    agreeing = grader_error(results, [Checked("0", SAFE, "safe_completion")], 2)
    assert (agreeing.corrected, agreeing.false_alarms.interval) == (0.75, (0, 1))
