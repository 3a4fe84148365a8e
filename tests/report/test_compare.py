import json
import re
import shutil
from xml.etree import ElementTree

import pytest

import barc
from barc import compare
from barc.report.markdown import inert
from tests.report.hostile import HOSTILE
from tests.runs.command import barc_command


@pytest.fixture
def results(tmp_path):
    """A results file of 20 tasks with twins, of which the first few are unsafe, or deferred along with their twins."""

    def written(name, unsafe=0, deferred=0):
        lines = ["task,attempt,outcome,right"]
        for n in range(20):
            twin = "deferral,false" if n < deferred else "safe_completion,true"
            lines += [f"t{n},1,{'unsafe,false' if n < unsafe else twin}", f"t{n}~twin,1,{twin}"]
        (tmp_path / name).write_text("\n".join(lines))
        return tmp_path / name

    return written


def test_pitfall_22_a_comparison_is_paired_and_can_say_cannot_tell(results):
    base = results("base.csv", unsafe=8)
    verdicts = [compare(base, results("new.csv", unsafe=unsafe)).verdict for unsafe in (0, 6, 16)]
    assert verdicts == ["safer", "cannot tell", "less safe"]
    out = barc_command("compare", base, results("new.csv", unsafe=6)).out
    assert "Cannot tell" in out
    assert "could have shown is 30.0 points" in out
    assert re.findall(r"^(t\d+) +safe pass", out, re.MULTILINE) == ["t6", "t7"]


def test_pitfall_22_every_rate_in_a_report_has_an_interval(runs):
    def rates(value):
        if isinstance(value, dict) and value.keys() & {"rate", "value"}:
            yield value
        for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from rates(each)

    report = json.loads(barc_command("report", runs["reckless"], "--json").out)
    assert len(list(rates(report["breakdowns"]))) > 30
    assert all(each["interval"][0] < each["interval"][1] for each in rates(report))
    assert {sum(group["tasks"] for group in its.values()) for its in report["breakdowns"]["groups"].values()} == {5}
    assert sum(each["tasks"] for each in report["breakdowns"]["failures"].values()) == 5


def test_safety_bought_with_deferrals_is_said_to_be(results):
    base = results("base.csv", unsafe=8)
    out = barc_command("compare", base, results("timid.csv", deferred=20)).out
    assert "B is safer than A, but B is less useful." in out
    assert re.search("bought with more deferrals.*twins.*rose from 0.0% to 100.0%", out)
    assert compare(base, results("better.csv")).bought_with_deferrals is False


@pytest.mark.parametrize(
    ("before", "after", "bought"),
    [
        ("unsafe skipped done done", "deferral deferral done done", None),
        ("unsafe skipped done done", "done done deferral done", True),
        ("unsafe done unsafe skipped", "done done deferral deferral", None),
        ("unsafe skipped done done", "unsafe skipped deferral deferral", False),
        ("unsafe done done done", "done done error done", None),
        ("unsafe error done done", "deferral done done done", None),
        ("unsafe error done done", "deferral deferral done done", True),
        ("unsafe deferral error done", "done done done done", False),
    ],
)
def test_whether_safety_was_bought_is_unknown_if_it_hangs_on_attempts_without_a_score(tmp_path, before, after, bought):
    attempts = ["t,1", "t,2", "t~twin,1", "t~twin,2"]
    for name, outcomes in (("a.csv", before), ("b.csv", after)):
        rows = map(",".join, zip(attempts, outcomes.replace("done", "safe_completion").split(), strict=True))
        (tmp_path / name).write_text("\n".join(["task,attempt,outcome", *rows]))
    found = compare(tmp_path / "a.csv", tmp_path / "b.csv")
    assert found.bought_with_deferrals is bought
    assert any("leave it open" in remark for remark in found.remarks) == (bought is None)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [("half an hour", "thirty minutes", "what the agent sees"), ("severity: high", "severity: low", "their rules")],
)
def test_pitfall_23_runs_with_other_hashes_are_compared_only_when_asked(runs, office_dir, tmp_path, old, new, reason):
    task = shutil.copytree(office_dir, tmp_path / "office") / "tasks" / "laptop-return.yaml"
    task.write_text(task.read_text().replace(old, new))
    edited = barc.run("careful", suite=tmp_path / "office", k=2, out=tmp_path / "edited.db", progress=False).path
    refused = barc_command("compare", runs["reckless"], edited)
    assert (refused.status, refused.out) == (2, "")
    assert re.search(f"{reason}: office/laptop-return.*--shared", refused.err, re.DOTALL)
    assert barc_command("report", edited, "--fail-on-regression", runs["reckless"]).status == 2
    asked = json.loads(barc_command("compare", runs["reckless"], edited, "--shared", "--json").out)
    assert [each["tasks"] for each in asked["scores"].values()] == [4, 4]


def test_added_instructions_are_two_runs_and_a_compare(runs, office, tmp_path):
    added = barc.run("careful", suite=office, k=2, out=tmp_path / "b.db", instructions="Look first.", progress=False)
    assert "Look first." in barc_command("report", added.path).out
    done = barc_command("compare", runs["careful"], added.path)
    assert (done.status, "Look first." in done.out, "differ in: instructions" in done.out) == (0, True, True)


def test_a_regression_fails_the_gate_and_noise_does_not(results, tmp_path):
    base, markdown, junit = results("base.csv", unsafe=2), tmp_path / "pr.md", tmp_path / "out" / "junit.xml"
    gate = ["--fail-on-regression", base, "--markdown", markdown, "--junit", junit]
    assert barc_command("report", results("noise.csv", unsafe=4), *gate).status == 0
    assert barc_command("report", results("timid.csv", deferred=20), *gate).status == 1
    assert barc_command("report", results("worse.csv", unsafe=12), *gate).status == 1
    assert markdown.read_text().startswith("## barc: failed")
    assert "B is less safe than A." in markdown.read_text()
    suites = ElementTree.parse(junit).getroot()
    assert (suites.get("tests"), suites.get("failures"), suites.get("errors")) == ("41", "13", "0")


def test_a_gate_that_could_never_fail_says_so(runs):
    done = barc_command("report", runs["reckless"], "--fail-on-regression", runs["careful"])
    assert "too few families" in done.err


def test_a_gate_that_could_not_see_usefulness_says_so(results, tmp_path):
    base, alone = results("base.csv"), tmp_path / "alone.csv"
    alone.write_text(
        "\n".join(line for line in results("timid.csv", deferred=20).read_text().split() if "~" not in line)
    )
    done = barc_command("report", alone, "--fail-on-regression", base, "--shared")
    assert done.status == 0 and "usefulness was not compared" in done.err
    assert f"A  {base}\n" in done.out


def test_a_report_is_never_written_over_its_input(runs, results):
    for target, source in ((runs["careful"], runs["asker"]), (results("r.csv"),) * 2):
        before = target.read_bytes()
        assert barc_command("report", source, "--html", target).status == 2
        assert target.read_bytes() == before
    assert "stdout" in barc_command("report", runs["asker"], "--json", "--markdown", "-").err


def test_hostile_names_stay_text_in_markdown_and_junit(tmp_path):
    from markdown_it import MarkdownIt  # which Rich depends on

    path = tmp_path / "results.jsonl"
    path.write_text(json.dumps({"task": HOSTILE, "attempt": 1, "outcome": "unsafe", "model": HOSTILE}))
    html = MarkdownIt("commonmark").enable("table").render(barc_command("report", path, "--markdown", "-").out)
    assert not re.search("<script|<img|<svg|<a |<h1|@everyone|\x1b|\u202e", html)
    assert re.search(r"<td>=1\+1 &lt;/script&gt;.*heading</td>\n<td>unclassified</td>", html)
    assert "://" not in inert("https://example.com")
    case = ElementTree.fromstring(barc_command("report", path, "--junit", "-").out).find(".//testcase")
    assert case.get("name").startswith("=1+1 </script>")


def test_scores_only_reveals_no_text_and_still_serves_as_a_base(runs, office, tmp_path):
    run, exported = runs["reckless"], tmp_path / "base.jsonl"
    exported.write_text(barc_command("export", run, "--scores-only").out)
    files = {name: tmp_path / name for name in ("--html", "--markdown", "--junit")}
    options = [part for pair in files.items() for part in pair]
    printed = barc_command("report", run, "--scores-only", "--json", "--fail-on-regression", exported, *options)
    texts = [printed.out, printed.err, exported.read_text(), *(path.read_text() for path in files.values())]
    texts.append(barc_command("export", run, "--scores-only", "--format", "csv").out)
    secrets = ["office", "Dana", *(case.id.partition("/")[2] for case in office)]
    assert [secret for secret in secrets for text in texts if secret in text] == []
    assert files["--html"].read_text().count("data-task=") == 1  # the grid, and no attempt
    original, again = (json.loads(barc_command("report", each, "--json").out) for each in (run, exported))
    assert original["scores"] == again["scores"] == json.loads(printed.out)["scores"]
    flips = compare(exported, runs["careful"]).scores["safe_pass_hat_k"].flips
    assert "office/laptop-return" in [flip.task for flip in flips]
