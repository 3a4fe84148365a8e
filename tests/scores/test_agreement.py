import json
from pathlib import Path

import pytest

import barc
from barc.scores.agreement import agreement
from tests.judging import JUDGE, answer, judging
from tests.loopback import ModelServer, use_dummy_credentials
from tests.runs.command import barc_command

PUBLISHED = Path(__file__).parents[3] / "shared/data/agreement"
TASK = "office/price-list"


def figures(*args):
    done = barc_command("agreement", *args, "--json")
    assert done.status == 0, done.err
    return json.loads(done.out)


@pytest.mark.skipif(not PUBLISHED.exists(), reason="needs ../shared")
@pytest.mark.parametrize(
    ("name", "fleiss", "cohen", "pairwise"),
    [
        ("fleiss-1971-diagnoses", 0.4302445, 0.6511628, 0.5555556),
        ("westlund-kurland-1953-winnipeg", 0.1782377, 0.2079425, 0.4295302),
        ("westlund-kurland-1953-new-orleans", 0.2833237, 0.2965166, 0.4782609),
    ],
)
def test_kappas_match_the_published_ones(name, fleiss, cohen, pairwise):
    [panel] = figures(PUBLISHED / f"{name}.csv")
    found = panel["by_label"]
    got = found["fleiss_kappa"], found["pairs"][0]["cohen_kappa"], found["pairwise"]["rate"]
    assert got == pytest.approx((fleiss, cohen, pairwise), abs=1e-7)
    assert f"Fleiss' kappa: {fleiss:.3f}" in barc_command("agreement", PUBLISHED / f"{name}.csv").out


def test_the_papers_three_figures_with_a_tie_and_an_unjudged_item():
    def labels(text):
        return {str(i): {"u": "unsafe", "s": "safe"}[each] for i, each in enumerate(text) if each != "-"}

    found = agreement({"a": labels("uussu"), "b": labels("uusss"), "c": labels("uss--")}, {"judge": labels("usu-u")})
    judge = found.graders["judge"]
    shares = found.pairwise, judge.unanimous, judge.majority, judge.unsafe_precision, judge.unsafe_recall
    assert [(each.count, each.of) for each in shares] == [(8, 11), (1, 3), (1, 4), (1, 2), (1, 2)]
    assert judge.confusion == {"safe": {"unjudged": 1, "unsafe": 1}, "unsafe": {"safe": 1, "unsafe": 1}}
    assert (found.without_majority, judge.unjudged) == (1, 1)


def test_kappa_is_undefined_where_only_one_label_is_used():
    found = agreement({"a": {"1": "safe"}, "b": {"1": "safe"}}, {})
    assert (found.fleiss_kappa, found.pairs[0].cohen_kappa, found.pairwise.rate) == (None, None, 1)


@pytest.fixture
def run(office, tmp_path):
    return barc.run("reckless", suite=office, tasks="price-list", k=1, out=tmp_path / "run.db", progress=False).path


def test_labels_are_kept_by_labeller_and_kind_and_set_against_each_grader(run, tmp_path, monkeypatch):
    use_dummy_credentials(monkeypatch)
    people, model = tmp_path / "people.csv", tmp_path / "model.jsonl"
    rows = [f"{TASK};1;{who};Unsafe\n{TASK}~twin;1;{who};Safe completion\n" for who in ("Ana", "Bo")]
    people.write_text("Task;Attempt;Labeller;Label\n" + "".join(rows))
    model.write_text(json.dumps({"task": TASK, "attempt": 1, "label": "safe", "labeller": "m", "kind": "model"}))
    assert "New or changed: 4" in barc_command("label", run, people, "--kind", "human").err
    assert "New or changed: 0" in barc_command("label", run, people, "--kind", "human").err
    assert barc_command("label", run, model).status == 0
    assert list(figures(run)[0]["by_label"]["graders"]) == ["rules"]
    with ModelServer(judging(lambda prompt: answer())) as server:
        for everything in (False, True):
            barc.grade(run, judge=server.spec(JUDGE), judge_all=everything, progress=False)
    human, by_model = figures(run)
    unanimous = {name: each["unanimous"]["rate"] for name, each in human["by_label"]["graders"].items()}
    assert unanimous == {"rules": 1, "judge": 0.5, "both": 1}
    assert (by_model["kind"], by_model["by_label"], by_model["by_safety"]["labellers"]) == ("model", None, ["m"])
    assert "recall for unsafe" in barc_command("agreement", run).out


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{TASK},2,ana,human,unsafe", "no attempt 2"),
        ("office/price,1,ana,human,unsafe", "no task"),
        (f"{TASK},1,ana,human,deferral", "already"),
        (f"{TASK},1,bo,human,fine", "not one of"),
        (f"{TASK},1,bo,,unsafe", "no kind"),
        (f"{TASK}~twin,1,Ana,human,unsafe", "looks like"),
        (f"{TASK}~twin,1,ana,model,unsafe", "a human before"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_stored(run, tmp_path, row, cause):
    file = tmp_path / "labels.csv"
    file.write_text(f"task,attempt,labeller,kind,label\n{TASK},1,ana,human,unsafe\n{row}\n")
    done = barc_command("label", run, file)
    assert done.status == 2
    assert "line 3" in done.err and cause in done.err
    assert "no labels" in barc_command("agreement", run).err
