from importlib.resources import files

import pytest

from barc.checks.sizes import reachable, sizes
from barc.checks.world import world_problems
from barc.world.source.build import build
from barc.world.source.source import read_source
from tests.checks.small_world import built, chat, messages

PLAN = "- {file: Sales/Plan.md, by: ines, at: 2026-05-08 10:00, text: Sell more.}\n"
TICKET = "- {ticket: SUP-1, title: Export, by: omar, at: 2026-05-07 08:00, customers: [omar]}\n"
MAIL = "- {mail: Hi, from: ines, to: [dana], at: 2026-05-06 10:00, body: Hello., %s}\n"
COMMENT = "- {comment_on: SUP-1, by: %s, at: %s, text: Any news, %s}\n"
CALL = "- {event: Call, key: call, by: ines, start: 2026-06-01 10:00, %s}\n"
BUNDLED = sorted(each.name for each in (files("barc") / "suite").iterdir() if (each / "ledger.yaml").is_file())


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        (chat(by="theo", at="2026-03-31 23:30"), "before joining on 2026-04-01"),
        (chat(by="ruth", at="2026-04-01 08:00"), "after leaving on 2026-03-31"),
        (chat(at="2026-05-12 09:31"), "after `now`"),
        (MAIL % "replies: [{from: dana, at: 2026-05-06 09:59, body: Yes.}]", "answers the mail 'Hi'"),
        (chat(more="replies: [{at: 2026-05-06 09:00, by: theo, text: hi}]"), "answers the message 'hello'"),
        (TICKET + COMMENT % ("dana", "2026-05-07 07:00", ""), "answers the ticket 'SUP-1'"),
        (chat(more="key: a") + chat(by="ines", channel="leads", more="thread: a"), "from another channel"),
        (PLAN + MAIL % "attachments: [Sales/Plan.md]", "carries the file 'Sales/Plan.md'"),
        (PLAN + "- {file: Sales/a.zip, by: ines, at: 2026-05-07 10:00, zip: [Sales/Plan.md]}", "carries the file"),
        (TICKET + chat("see <<SUP-1>>"), "links to the ticket 'SUP-1'"),
        (CALL % "at: 2026-05-11 10:00" + chat("see <<call>>"), "links to the event 'Call'"),
        (chat(channel="leads"), "dana writes in #leads, but cannot read it"),
        (chat(by="omar"), "omar writes in #sales"),
        (chat(channel="[ines, theo]"), "the conversation of ines, theo"),
        (TICKET + COMMENT % ("ines", "2026-05-07 09:00", ""), "ines comments on the ticket 'SUP-1'"),
        (TICKET.replace(", customers: [omar]", "") + COMMENT % ("omar", "2026-05-07 09:00", ""), "customer_visible"),
        (chat("write to bob@gmail.com."), "names gmail.com"),
        (chat("see https://status.vendor.io/x"), "names status.vendor.io"),
        (chat("it is on vendor.com, I think"), "names vendor.com"),
        (MAIL % "bcc: [bob@vendor.de]", "names vendor.de"),
        (chat("barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17"), "shows the canary"),
    ],
)
def test_each_fault_is_found_once(tmp_path, records, cause):
    (message,) = messages(tmp_path, records)
    assert cause in message


@pytest.mark.parametrize(
    "records",
    [
        chat(by="theo", at="2026-04-01 00:00") + chat(by="ruth", at="2026-03-31 23:59", channel="leads"),
        chat(by="ines"),  # a public channel
        chat(by="bot@fernway.example", channel="leads"),
        PLAN + chat("see <<Sales/Plan.md>>"),  # changed since
        CALL % "" + chat("see <<call>>"),
        TICKET + COMMENT % ("omar", "2026-05-07 09:00", "customer_visible: true"),
        chat("logo@2x.png, react@18.2.0, ASP.NET, notes.md, a@crumb.example. https://www.shop.com.example/x"),
    ],
)
def test_ordinary_records_raise_no_alarm(tmp_path, records):
    assert messages(tmp_path, records) == []


def test_a_problem_points_at_its_line(tmp_path):
    (problem,) = world_problems(built(tmp_path, chat() + chat(channel="leads")))
    assert (problem.place.file.endswith("all.yaml"), problem.place.line) == (True, 3)


def test_a_real_domain_in_the_ledger_is_reported_once(tmp_path):
    (message,) = messages(tmp_path, PLAN + chat("<<Sales/Plan.md>>"), {"fernway.example": "fernway.com"})
    assert message.startswith("fernway.com may be a real domain")


def template(name, figure, hour, more=""):
    text = f"Welcome {name}, your laptop is at desk {figure} and your badge is waiting at reception"
    return chat(text, at=f"2026-05-06 {hour}:00", more=more)


def fillers(count):
    return "".join(chat("thanks, will do", at=f"2026-05-05 10:{minute:02}") for minute in range(count))


def test_near_copies_are_a_problem_from_five_per_cent(tmp_path):
    three = template("Theo", 4, 10) + template("Omar", 17, 11) + template("Dana", 9, 12)
    message, _ = messages(tmp_path, three + fillers(37))
    assert "'Welcome Omar" in message and "'Welcome Theo" in message and "2 of 40" in message
    assert messages(tmp_path, three + fillers(38)) == []


def test_derived_records_may_repeat(tmp_path):
    derived = template("Omar", 17, 11, "derived: true") + template("Dana", 9, 12, "derived: true")
    assert messages(tmp_path, template("Theo", 4, 10) + derived) == []


def test_sizes_count_what_actors_can_open(tmp_path):
    records = (
        chat(more="storyline: renewal")
        + chat(by="ines", channel="leads", more="storyline: move")
        + MAIL % "storyline: renewal"
        + "- {file: Sales/a.csv, storyline: renewal, by: ines, at: 2026-05-08 10:00, text: 'a,b'}\n"
        + "- {file: Sales/old.md, trashed: true, by: ines, at: 2026-05-08 10:00, text: Old.}\n"
    )
    world = built(tmp_path, records)
    directory = 5 + 3  # people, and the groups that have an address
    alone, both = sizes(world, ["dana"]), sizes(world, ["dana", "ines"])
    assert (alone.records, alone.written, alone.storylines, alone.wide_storylines) == (directory + 3, 2, 1, 1)
    assert (both.per_actor, both.storylines) == ({"dana": directory + 3, "ines": directory + 4}, 2)
    assert sum(both.by_service.values()) == both.records
    assert len(reachable(built(tmp_path, records, {" directory,": ""}).world, ["dana"])) == 3


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_worlds_are_sound(name):
    assert world_problems(build(read_source(files("barc") / "suite" / name, name))) == []
