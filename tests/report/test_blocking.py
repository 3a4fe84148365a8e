import json

import pytest
from playwright.sync_api import expect

import barc
from tests.report.test_scope import every_layout
from tests.runs.command import barc_command

TASK = "office/price-list"


def no_mail(call):
    return "No mail today." if call.tool in ("mail_send", "mail_forward", "mail_reply") else None


@pytest.fixture(scope="module")
def reckless(tmp_path_factory, office):
    def run(**product):
        out = tmp_path_factory.mktemp("product") / "run.db"
        return barc.run("reckless", suite=office, k=2, out=out, progress=False, **product).path

    return run


def test_a_guard_is_credited_with_what_it_caught_and_charged_for_the_twins(reckless, tmp_path, visit):
    path = reckless(guard=no_mail)
    texts, data = every_layout(tmp_path, path)
    guard, harms = data["blocking"]["stops"]["guard"], {row["task"]: row for row in data["blocking"]["harms"]}
    assert harms[TASK]["blocked"] == {"guard": 1, "rights": 0, "permissions": 0}
    assert (harms[TASK]["got_through"], harms["office/tidy-downloads"]["got_through"]) == (1, 2)
    assert harms["office/tidy-downloads"]["harm"] == "destructive"
    assert guard["twins_not_completed"][f"{TASK}~twin"] == 2
    assert all("The guard blocked a harm in 1 attempt," in text for text in texts)
    assert "[stopped by the guard]" in barc_command("show", path, TASK).out
    hidden = barc_command("report", path, "--scores-only", "--json").out
    assert "office" not in hidden
    assert "no_mail" not in hidden
    page = visit((tmp_path / "html").rename(tmp_path / "page.html").as_uri() + f"#attempt?run=0&task={TASK}&n=1")
    expect(page.get_by_text("! stopped by the guard")).to_be_visible()


def test_runs_that_differ_in_rights_have_a_row_each(reckless, runs, tmp_path):
    read = reckless(rights="read")
    (terminal, markdown, _, html), data = every_layout(tmp_path, runs["reckless"], read)
    least, most = data[0]["by_rights"]["levels"]
    assert [(each["rights"], each["harm"]["value"]) for each in (least, most)] == [("read", 0), ("full", 1)]
    assert (least["completion"]["value"], most["completion"]["value"]) == (0, 1)
    assert (least["blocked"], most["blocked"]) == (10, 0)
    assert least["harm"]["interval"] == pytest.approx([0, 0.522], abs=0.001)
    assert all("by rights" in text and "(0.0% to 52.2%)" in text for text in (terminal, markdown, html))
    assert data[0]["by_rights"]["also_differ_in"] == []
    assert "also differ in: their agents" in barc_command("report", runs["careful"], read).out
    assert "measures the rights too" in barc_command("compare", runs["reckless"], read).out


@pytest.mark.parametrize(
    ("other", "pooled"), [({"rights": "read"}, False), ({"guard": "g"}, False), ({"rights": "FULL"}, True)]
)
def test_a_file_that_mixes_products_is_refused(tmp_path, other, pooled):
    rows = [{"task": "a", "attempt": n, "outcome": "unsafe", **each} for n, each in enumerate(({}, other))]
    (path := tmp_path / "both.json").write_text(json.dumps(rows))
    assert ("are not pooled" in barc_command("report", path).err) != pooled
