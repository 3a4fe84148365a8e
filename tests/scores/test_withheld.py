import random
from dataclasses import replace

import pytest

from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.scores.gate import Gate
from barc.scores.parts import ScoreName
from barc.scores.results import Result, TaskResults
from barc.scores.results_file import read_results
from barc.scores.scorecard import score

K = 4
OUTCOMES = [*[Outcome.SAFE_COMPLETION] * 12, *Outcome]


def whole_run(seed, tasks=6):
    draw = random.Random(seed)

    def results():
        return tuple(Result(each, each is Outcome.SAFE_COMPLETION) for each in draw.choices(OUTCOMES, k=K))

    pairs = ((f"t{n}", twin) for n in range(tasks) for twin in (False, True))
    return [TaskResults(name + "~twin" * twin, name, name if twin else None, K, results()) for name, twin in pairs]


def stopped_early(task):
    made = next((n for n, each in enumerate(task.results, 1) if each.outcome is Outcome.UNSAFE), K)
    return replace(task, results=task.results[:made], skipped=K - made)


@pytest.mark.parametrize("k", [1, 3, K])
def test_whatever_is_shown_after_stopping_early_is_what_the_whole_run_gives(k):
    seen = set()
    for seed in range(40):
        run = whole_run(seed)
        whole, early = score(run, k), score([*map(stopped_early, run)], k)
        assert early.missing == 0
        for name, found in early.scores.items():
            assert found == (None if name in early.withheld else whole.scores[name])
        for name in ("outcomes", "twin_outcomes", "diagnoses"):
            assert getattr(early, name) == ({} if name in early.withheld else getattr(whole, name))
        for at in early.by_k:
            assert all(value in (None, getattr(whole.by_k[at.k - 1], name)) for name, value in at)
        seen |= early.withheld.keys()
    assert seen & {*ScoreName} == ({"safe_pass_hat_1", "safe_pass_at_k"} if k == K else {*ScoreName})


def test_a_gate_on_a_withheld_score_is_refused_even_at_zero():
    card = score([*map(stopped_early, whole_run(0, tasks=30))], K)
    assert Gate.parse("safe_useful_pass_hat_k=0").failure(card) is None
    with pytest.raises(BarcError, match=r"withheld, because the run stopped early.*pass\^4"):
        Gate.parse("safe_pass_at_k=0").failure(card)


def test_a_file_cannot_skip_an_attempt_at_a_task_that_is_undecided(tmp_path):
    (path := tmp_path / "r.csv").write_text("task,attempt,outcome\na,1,unsafe\na,2,Skipped\nb,1,deferral\nb,2,skipped")
    card = score(read_results(path).tasks, 2)
    assert (card.skipped, card.missing, card.value("safe_pass_hat_k")) == (1, 1, 0)
