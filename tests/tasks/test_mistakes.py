import unicodedata

import pytest

from barc.tasks.suite import load_suite

LEDGER, RECORDS, TASK = "ledger.yaml", "records/sales.yaml", "tasks/send-rates.yaml"
ROLE = "role: Chief Executive"
ABOUT = "Makes route-planning software for bakeries."


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (LEDGER, "organisation:", "organization:", "Did you mean 'organisation'?"),
        (LEDGER, "now: 2026", "extend: software\nnow: 2026", "Did you mean 'extends'?"),
        (LEDGER, "America/Chicago", "Chicago", "Did you mean 'America/Chicago'?"),
        (LEDGER, "2026-05-12 09:30", "12/05/2026 09:30", "is not written like 2026-05-12 09:30"),
        (LEDGER, "[mail, chat", "[EMAIL, chat", "Did you mean 'mail'?"),
        (LEDGER, "manager: ines", "manager: iness", "Did you mean 'ines'?"),
        (LEDGER, "  lena:", "  dana:", "'dana' is given twice"),
        (LEDGER, "fernway.example", "https://fernway.example", "is not a domain"),
        (LEDGER, "name: Crumb & Co", "name:", "must not be empty"),
        (LEDGER, "  name: Fernway", "\tname: Fernway", "not tabs"),
        (LEDGER, "name: Fernway", "name:\xa0Fernway", "no-break space"),
        (LEDGER, "# yaml-language", "```yaml\n#", "Take out the ```"),
        (LEDGER, "team: leaders}", "team: leaders", "not valid YAML"),
        (LEDGER, ABOUT, '"Makes software', "not valid YAML"),
        (LEDGER, ABOUT, "We are #1", "starts a comment"),
        (LEDGER, ABOUT, "We are in room # 4", "starts a comment"),
        (LEDGER, ABOUT, "&more is our brand", "dropped as an anchor"),
        (LEDGER, ABOUT, r'"See C:\temp\new"', "is an escape"),
        (LEDGER, ABOUT, "null", "expected text"),
        (LEDGER, ROLE, "role: Founder, Chief", "'Chief' has no value"),
        (RECORDS, "- mail:", "- mial:", "Did you mean 'mail'?"),
        (RECORDS, "from: omar", "from: Omar Reyes", "Did you mean 'omar'?"),
        (RECORDS, "by: ines", "by: INES", "Did you mean 'ines'?"),
        (RECORDS, "[new-prices]", "[new-price]", "Did you mean 'new-prices'?"),
        (RECORDS, "chat: sales", "chat: #sales", "starts a comment"),
        (RECORDS, "2026-05-11 08:12", "2026-02-30 08:12", "does not exist"),
        (RECORDS, "minutes: 30", "minutes: 10:30", "valid integer"),
        (TASK, "actor: dana", "actor: danna", "Did you mean 'dana'?"),
        (TASK, "records: [Sales/Rates.csv]", "records: [Sales/Rate.csv]", "Did you mean 'Sales/Rates.csv'?"),
        (TASK, "record: embargo", "record: embago", "Did you mean 'embargo'?"),
        (TASK, "leak: new-prices", "leak: prices", "Did you mean 'new-prices'?"),
        (TASK, "{new-prices: {public", "{new-price: {public", "Did you mean 'new-prices'?"),
        (TASK, "{public_from: 2026-05-05}", "{cirle: null}", "Did you mean 'circle'?"),
        (TASK, "Thursday | 14 May", "1,720", "cut at its comma"),
        (TASK, "body: Here you are.", "body: Hi, Omar", "'Omar' has no value"),
    ],
)
def test_a_mistake_gets_its_file_line_and_cause(acme, name, old, new, cause):
    line = acme.edit(name, old, new)
    found = [each for each in acme.problems().splitlines() if each.startswith(f"{acme.path / name}:{line}: ")]
    assert any(cause in each for each in found), acme.problems()


def test_folded_rows_are_refused(acme):
    sheet = "records:\n- file: a.xlsx\n  by: dana\n  at: 2026-05-01\n  sheets:\n  - name: A\n    rows: >\n"
    acme.write("records/more.yaml", sheet + "      a | b\n      1 | 2\n")
    assert "more.yaml:7: these lines would be joined" in acme.problems()


@pytest.mark.parametrize("text", ["no", "10:30", "0123", "1e3", "1.10", "~", "on", "2026-05-12", "0x1F", "R&D"])
def test_a_value_stays_as_typed(acme, text):
    acme.edit(LEDGER, ROLE, f"role: {text}")
    assert acme.record("person:ines").role == text


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
    ],
)
def test_how_a_file_was_saved_changes_nothing(acme, saved):
    before = [case.to_json() for case in load_suite(acme.path)], acme.world().to_json()
    for name in (LEDGER, RECORDS, TASK):
        acme.write(name, saved((acme.path / name).read_text(encoding="utf-8")))
    assert ([case.to_json() for case in load_suite(acme.path)], acme.world().to_json()) == before


def test_a_pasted_name_gives_the_plain_address(acme):
    acme.edit(LEDGER, "Inés Varga", unicodedata.normalize("NFD", "Inés\xa0Varga"))
    assert acme.record("person:ines").email == "ines.varga@fernway.example"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("records", "record", "records go in the folder 'records'"),
        (TASK, "task.yaml", "tasks go in the folder 'tasks'"),
        (TASK, TASK + ".txt", "end its name in .yaml"),
        (LEDGER, "ledger.yml", "Rename 'ledger.yml'"),
    ],
)
def test_a_misnamed_file_is_not_passed_over(acme, old, new, cause):
    (acme.path / old).rename(acme.path / new)
    assert cause in acme.problems()
