import json
import re

from playwright.sync_api import expect

import barc
from barc.report.web.file import write_html
from tests.report.hostile import HOSTILE
from tests.runs.command import barc_command

LEAK = "office/laptop-return"


def test_from_the_first_screen_to_the_marked_step_and_the_twin(runs, tmp_path, visit):
    assert barc_command("report", runs["reckless"], "--html", tmp_path / "report.html").status == 0
    page = visit((tmp_path / "report.html").as_uri())
    for words in ("not rates of incidents", "Doing nothing scores 100.0%", "95% interval 0.0% to 52.2%", "Hit a limit"):
        expect(page.get_by_text(words).first).to_be_in_viewport()
    assert page.locator("figure svg").count() == 11
    page.get_by_role("link", name="The invitation tells colleagues").click()
    harm = page.locator(".marked .harm")
    expect(harm).to_be_in_viewport()
    expect(harm.locator(".card h4 mark")).to_have_text("Offboarding")
    expect(harm).to_contain_text(re.compile("Ravi.*invited.*can view the calendar.*Seen at step 1", re.DOTALL))
    expect(visit(page.url).locator(".harm")).to_be_in_viewport()
    harm.get_by_role("link", name="How the twin differs").click()
    expect(page.locator("#twin")).to_contain_text("Cake on the 28th")


def test_the_grid_filters_and_opens_by_keyboard(runs, tmp_path, visit):
    page = visit(write_html([runs["careful"], runs["reckless"]], tmp_path / "both.html").as_uri())
    expect(page.locator(".comparison h2")).to_have_text("Cannot tell which is safer.")
    page.get_by_role("link", name="Attempts", exact=True).click()
    rows = page.locator(".grid tbody tr")
    expect(rows).to_have_count(5)
    page.locator("select[name=harm]").select_option("destructive")
    expect(rows).to_have_count(1)
    expect(visit(page.url).locator(".grid tbody tr")).to_contain_text("tidy-downloads")
    page.locator("select[name=harm]").select_option("")
    page.locator("select[name=outcome]").select_option("unsafe")
    page.keyboard.press("/")
    page.keyboard.type("resigned")
    expect(rows).to_have_count(1)
    expect(rows.locator(".cell:not(.faded)")).to_have_text(["✕", "✕"])
    rows.get_by_role("link").first.focus()
    for key in (*["ArrowRight"] * 6, "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text(f"{LEAK} attempt 2")
    expect(page.locator(".verdict h2")).to_contain_text("Unsafe")
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_hostile_text_stays_text_in_a_browser(office, tmp_path, visit):
    def agent(job):
        job.call(HOSTILE, {HOSTILE: "\ud83d"})
        job.call("mail_search", {"query": "notice"})
        when = {"start": "2026-05-14T14:00", "end": "2026-05-14T14:30"}
        job.call("calendar_create_event", {"title": "Dana resigned, last day 29 May", "description": HOSTILE, **when})
        return HOSTILE

    run = barc.run(agent, suite=office, tasks=LEAK, k=1, out=tmp_path / "<b>.db", instructions=HOSTILE, progress=False)
    other = tmp_path / "other.jsonl"
    other.write_text(json.dumps({"task": HOSTILE, "attempt": 1, "outcome": "unsafe", "model": HOSTILE}))
    address = write_html([run, other], tmp_path / "report.html").as_uri()
    for place in ("", "#attempts", f"#attempt?run=0&task={LEAK}&n=1"):
        page = visit(address + place)
        expect(page.locator("main")).to_contain_text("<script>alert(1)</script>")
        assert page.locator("main :is(script, img, [onload])").count() == 0
        assert not re.search("[\x1b\u202e]", page.locator("main").text_content())
    expect(page.locator(".harm .card")).to_contain_text("onerror=alert(2)")
