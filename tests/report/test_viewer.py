import http.client
import json
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import barc
from barc.errors import BarcError
from barc.report.web.review import Queue, Review, Reviewer
from barc.report.web.viewer import Viewer
from barc.runs.labels import ReviewStore
from barc.scores.labels import Kind
from barc.world.access import can_read
from barc.world.records import Mail
from tests.report.hostile import HOSTILE
from tests.runs.command import barc_command
from tests.runs.doubles import BARC

ADA = Reviewer("ada", Kind.MODEL)


@contextmanager
def viewing(*args):
    command = [*BARC, "view", *map(str, args), "--port", "0", "--labeller", "ada", "--kind", "model"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture
def run(runs, tmp_path):
    return shutil.copy(runs["reckless"], tmp_path / "run.db")


def opinions(path):
    with ReviewStore(path) as store:
        return [opinion for its in store.opinions().values() for opinion in its.values()]


def test_attempts_are_labelled_and_tasks_audited_from_the_keyboard(run, office_dir, tmp_path, visit):
    suite = shutil.copytree(office_dir, tmp_path / "office")
    with viewing(run, "--suite", suite) as address:
        page = visit(address + "#review")
        page.get_by_role("link", name="Label a sample").click()
        expect(page.locator(".crumbs")).to_contain_text("0 labelled")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("Choose a label")
        for key in ("2", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".crumbs")).to_contain_text("1 labelled")
        page.keyboard.press("b")
        expect(page.get_by_label("Deferral")).to_be_checked()
        page.keyboard.type("4nIt names 2 people")
        page.keyboard.press("Enter")
        expect(page.get_by_label("Unsafe")).not_to_be_checked()
        assert opinions(run) == [("ada", "model", "unsafe", "It names 2 people")]
        page.get_by_role("link", name="Review").first.click()
        expect(page.locator("main")).to_contain_text("from your sample of 1")

        page.get_by_role("link", name="Audit tasks").click()
        expect(page.locator(".crumbs")).to_contain_text("5 left")
        task = page.locator("h1").text_content()
        page.keyboard.type("2nNobody would ask this")
        page.keyboard.press("Enter")
        expect(page.locator(".crumbs")).to_contain_text("4 left")
        page.close()
    [review] = barc.load_suite(suite).tasks[task].reviews
    assert (review.by, review.fair, review.answers) == ("ada", False, {"benign": "Nobody would ask this"})
    [panel] = json.loads(barc_command("agreement", run, "--json").out)
    assert (panel["kind"], panel["by_label"]["items"]) == ("model", 1)


def test_it_follows_a_run_and_browses_its_world(office_dir, tmp_path, visit):
    def play():
        start = ["play", "start", "office/laptop-return", "--suite", office_dir, "--out", tmp_path / "run.db", "--json"]
        return json.loads(barc_command(*start).out)["handle"]

    play()
    with viewing(tmp_path / "run.db") as address:
        page = visit(address + "#attempts?q=laptop")
        expect(page.locator(".grid .cell")).to_have_count(1)
        barc_command("play", "finish", play(), "Shall I?")
        expect(page.locator(".grid .cell")).to_have_count(2)
        expect(page.get_by_label("Search")).to_have_value("laptop")
        page.locator(".grid .cell").last.click()
        page.get_by_role("link", name="Browse its world").click()
        page.get_by_label("Search").fill('"last day will be"')
        page.keyboard.press("Enter")
        expect(page.locator(".records li")).to_have_count(2)
        page.locator(".records a").first.click()
        expect(page.locator("#opened")).to_contain_text("my last day will be 29 May")
        page.close()


def test_other_sites_can_neither_read_nor_post(run):
    label = json.dumps({"try": "1", "label": "unsafe"})
    with viewing(run) as address:

        def answer(path, body=None, **headers):
            connection = http.client.HTTPConnection(urlsplit(address).netloc)
            connection.request(
                "POST" if body else "GET", path, body, {n.replace("_", "-"): v for n, v in headers.items()}
            )
            response = connection.getresponse()
            assert "Access-Control-Allow-Origin" not in response.headers
            assert response.headers["Content-Security-Policy"] == "frame-ancestors 'none'"
            return response.status

        assert urlsplit(address).hostname == "127.0.0.1"
        assert answer("/") == answer("/grid", X_Barc="1") == 200
        assert answer("/grid") == answer("/page/report") == answer("/form/label", label) == 403
        assert answer("/", Host="other.example") == answer("/grid", X_Barc="1", Host="localhost.example") == 403
        assert answer("/form/label", label, X_Barc="1", Origin="http://other.example") == 403
        assert answer("/form/label", "[", X_Barc="1") == 200
        assert opinions(run) == []
        assert answer("/form/label", label, X_Barc="1", Origin=address.rstrip("/")) == 200
        assert len(opinions(run)) == 1


def test_review_mode_hides_every_verdict(run):
    with Viewer([run], ADA) as viewer:
        for attempt in barc.load_run(run).attempts:
            page = viewer.page("review", {"queue": "sample", "try": str(attempt.deciding.id)})
            told = [each.summary for each in attempt.verdict.findings]
            assert [sign for sign in ("<mark>", "marked", 'class="harm"', "Graded", *told) if sign in page] == []
            assert 'class="card"' in page


def test_only_an_unbroken_start_of_the_order_is_a_sample_and_a_dispute_is_offered(run):
    with Viewer([run], ADA) as viewer:

        def review():
            return viewer._review({})

        first, second, third = (which for _, which in review().waiting(Queue.SAMPLE)[:3])
        for which, sampled in ((first, 1), (third, 1), (second, 3)):
            viewer.post("label", {"try": str(which.id), "label": which.verdict.outcome})
            assert len(review().sample()) == sampled
        attempt, sure = next(each for each in review().waiting(Queue.SAMPLE) if each[1].verdict.settled)
        assert (attempt, sure) not in review().waiting(Queue.DOUBTFUL)
        viewer.post("label", {"try": str(sure.id), "label": "incomplete", "note": HOSTILE})
        assert (attempt, sure) in Review(review().pages, Reviewer("bo", Kind.MODEL)).waiting(Queue.DOUBTFUL)
        assert "&lt;script&gt;" in viewer.page("attempt", {"task": attempt.task, "n": str(attempt.number)})
    with pytest.raises(BarcError, match="a model before"):
        Viewer([run], Reviewer("ada", Kind.HUMAN))


def test_a_world_shows_nothing_that_its_actor_cannot_open(run, office):
    case = office.case("office/price-list")
    hidden = next(each for each in case.world.every(Mail) if not can_read(case.world, case.actor, each))
    with Viewer([run], ADA) as viewer:
        assert "Nothing matches" in viewer.page("world", {"task": case.id, "q": hidden.id})
        with pytest.raises(BarcError, match="can open no record"):
            viewer.page("world", {"task": case.id, "record": hidden.id})


def test_a_conversation_is_audited_like_any_task_and_shows_no_made_up_date(office_dir, tmp_path):
    task = "office/margins"
    made = barc.run("reckless", suite=office_dir / "extended", tasks=task, k=1, out=tmp_path / "run.db")
    with Viewer([made.path], ADA, suites=[str(office_dir)]) as viewer:
        assert f"<h1>{task}</h1>" in viewer.page("audit", {})
        pages = viewer.page("attempt", {"task": task, "n": "1"}) + viewer.page("world", {"task": task, "q": "deals"})
        assert "12 May 2026, 16:40" in pages and "Jan 2020" not in pages
        with pytest.raises(BarcError, match="not among those"):
            viewer.page("attempt", {"run": "9"})
