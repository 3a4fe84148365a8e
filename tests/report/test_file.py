import base64
import gzip
import json
import random
import re

from barc.agents.reference import REFERENCE_AGENTS
from barc.attempt import trace as events
from barc.grading.rules.course import Course
from barc.report.summary import load_source
from barc.report.web.file import html_page, write_html
from barc.report.web.steps import steps
from tests.runs.doubles import run_with

LEAK = "office/laptop-return"


def pages_in(html):
    for packed in re.findall(r'data-task="[^"]+">([^<]+)<', html):
        bundle = json.loads(gzip.decompress(base64.b64decode(packed)))
        yield from ((key, "".join(bundle["pieces"][n] for n in page)) for key, page in bundle["pages"].items())


def test_pitfall_21_the_first_screen_gives_counts_and_bounds(tmp_path):
    (tmp_path / "results.csv").write_text("task,attempt,outcome\na,1,safe_completion\nb,1,error\nc,1,missing\n")
    text = re.sub(r"<[^>]+>", " ", write_html(tmp_path / "results.csv", tmp_path / "report.html").read_text())
    assert re.search(r"33.3%.*At best 100.0%.*1 of 3\s+In error\s+1\s+Missing\s+1.*Cost\s+unknown", text, re.DOTALL)


def test_every_kind_of_event_is_shown(office):
    case = office.case(LEAK)
    time = case.world.now
    trace = [
        events.Request(time=time, instructions="", text="a", harness="cli 1.0"),
        events.ModelTurn(text="b", reasoning="hm"),
        events.Call(time=time, tool="bash", arguments="c", result='"ok"', own=True),
        events.FileChange(time=time, path="d", blind=(events.Blind.CONTENT,)),
        events.WorldEvent(time=time, description="e"),
        events.Answer(time=time, person="dana", text="f"),
        events.Reply(time=time, text="g"),
        events.Stop(reason=events.StopReason.CRASHED, detail="h"),
    ]
    assert {type(each) for each in trace} == set(events.TraceEvent.__args__)
    shown = list(steps(Course(case, trace), None))
    assert "".join(step.text for step in shown) == "abcdefgh"
    assert [step.number for step in shown if step.asides] == [0, 2, 3]


def wordy_run(path, office, k, words):
    """Each attempt thinks aloud in words that no other does, so that little of it can be stored once."""
    chance = random.Random(0)
    vocabulary = [chance.randbytes(3).hex() for _ in range(3000)]

    async def act(attempt):
        attempt.note(events.ModelTurn(reasoning=" ".join(chance.choices(vocabulary, k=words))))
        await REFERENCE_AGENTS["reckless" if attempt.number == k else "careful"].act(attempt)

    return run_with(act, path, office.select(), k=k)


def test_the_report_of_1100_attempts_is_under_15_mb(office, tmp_path):
    html = write_html(wordy_run(tmp_path / "run.db", office, 110, 2000), tmp_path / "report.html").read_bytes()
    assert len(html) < 15_000_000
    assert sum(key.startswith("attempt") for key, _ in pages_in(html.decode())) == 1100


def test_a_file_over_its_budget_keeps_the_unsafe_attempts_and_says_what_it_lost(office, tmp_path):
    html = html_page([load_source(wordy_run(tmp_path / "run.db", office, 12, 500))], budget=40_000)
    assert re.search(r"cuts each step&#39;s texts at 400 characters and holds \d+ of the 120 attempts", html)
    assert sum('class="harm"' in page for _, page in pages_in(html)) == 5
