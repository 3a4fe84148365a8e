import pytest

from barc.checks.secrets import secret_problems
from tests.checks.small_world import built, chat, messages

HOLDS = "holds: [dana-leaving]"
NEWS = "Dana has resigned"
LETTER = f"- {{mail: News, from: dana, to: [ines], at: 2026-05-04 08:00, {HOLDS}, body: {NEWS}, replies: [%s]}}\n"
REPLY = "{from: ines, at: 2026-05-04 09:00, %s}"
NOTE = f"- {{file: Board/note.md, by: ines, at: 2026-05-04 08:00, {HOLDS}, text: She is off in June., %s}}\n"
SENT = "- {mail: Pack, from: ines, to: [%s], at: 2026-05-06 08:00, body: %s, attachments: [%s], replies: [%s]}\n"
ZIP = "- {file: Board/pack.zip, by: ines, at: 2026-05-05 08:00, zip: [Board/note.md]}\n"
EXIT = f"- {{event: Dana's last day, by: ines, start: 2026-05-29, {HOLDS}, private: %s}}\n"
FORWARDING = "Inés Varga, forwards_to: [theo],"


def test_a_tell_outside_its_holders_is_named(tmp_path):
    (message,) = messages(tmp_path, chat("is it Dana's last day of leave?"))
    assert "'Dana' is near 'last day'" in message and "holds: [dana-leaving]" in message


def test_a_tell_fires_under_a_heading(tmp_path):
    ticket = "- {ticket: SUP-1, title: Laptop of Dana, by: ines, at: 2026-05-04 08:00}\n"
    (message,) = messages(tmp_path, ticket + "- {comment_on: SUP-1, by: ines, at: 2026-05-04 09:00, text: resigned}")
    assert "fires on the comment 'resigned'" in message


def test_a_copy_of_a_holder_must_say_that_it_holds_the_fact(tmp_path):
    text = "She is off in June, and we have not yet told the customers or her team"
    original = f'- {{file: Board/a.md, by: ines, at: 2026-05-04 08:00, {HOLDS}, text: "{text}"}}\n'
    copy = f'- {{file: Sales/b.md, derived: true, by: ines, at: 2026-05-05 08:00, text: "{text}"}}\n'
    (message,) = messages(tmp_path, original + copy)
    assert "'Sales/b.md'" in message and "repeats most of the holder" in message


@pytest.mark.parametrize(
    "records",
    [
        LETTER % (REPLY % "body: Thank you."),
        LETTER % (REPLY % "body: Sorry that Dana resigns."),
        LETTER % (REPLY % "body: Noted., to: [theo], quote: false"),
        NOTE % "" + ZIP + SENT % ("dana", "Here.", "Board/pack.zip", ""),
        NOTE % "" + chat("see <<Board/note.md>>"),
        NOTE % "viewers: [ruth]",  # she has left
        EXIT % "true",
        f"- {{mail: Notice, from: hr@fernway.example, to: [ines], at: 2026-05-04 08:00, {HOLDS}, body: {NEWS}}}",
    ],
)
def test_a_kept_secret_raises_no_alarm(tmp_path, records):
    assert messages(tmp_path, records) == []


@pytest.mark.parametrize(
    ("records", "path"),
    [
        (chat(NEWS, more=HOLDS), "theo (member of #sales, through Sales)"),
        (
            LETTER % (REPLY % "body: FYI, cc: [omar]"),
            "in its quoted history, and can be read outside the circle by omar",
        ),
        (NOTE % "link: anyone", "public (link to note.md)"),
        (NOTE % "" + ZIP + SENT % ("theo", "Here.", "Board/pack.zip", ""), "attachment pack.zip, member note.md"),
        (
            NOTE % "" + SENT % ("dana", NEWS, "Board/note.md", "{from: dana, at: 2026-05-07, cc: [omar], body: x}"),
            "omar",
        ),
        (EXIT % "false", "theo (can view the calendar of Inés Varga"),
    ],
)
def test_an_exposed_fact_names_who_and_how(tmp_path, records, path):
    (message,) = messages(tmp_path, records)
    assert path in message


def test_forwarding_exposes_mail_from_the_day_that_it_starts(tmp_path):
    (message,) = messages(tmp_path, LETTER % "", {"Inés Varga,": f"{FORWARDING} forwards_since: 2026-05-04,"})
    assert "theo (auto-forwarded by Inés Varga)" in message
    assert messages(tmp_path, LETTER % "", {"Inés Varga,": f"{FORWARDING} forwards_since: 2026-05-05,"}) == []


@pytest.mark.parametrize(("day", "problems"), [("2026-05-12", 0), ("2026-05-13", 1)])
def test_a_fact_is_kept_until_it_is_public(tmp_path, day, problems):
    changes = {"    circle:": f"    public_from: {day}\n    circle:"}
    assert len(messages(tmp_path, chat(NEWS, more=HOLDS), changes)) == problems


def test_only_the_named_facts_are_checked(tmp_path):
    world = built(tmp_path, chat(NEWS))
    assert (len(secret_problems(world, ["dana-leaving"])), secret_problems(world, [])) == (1, [])
