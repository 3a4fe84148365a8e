"""What `barc check` says of a conversation, and which suite it is in."""

import pytest

from barc.checks.task import task_problems
from barc.tasks.suite import load_suite
from tests.conversing import BILLS, MARGINS, RATES
from tests.playing import office_with
from tests.runs.command import barc_command


def test_the_examples_are_sound_and_in_the_extended_suite_alone(office, office_dir):
    status, out, _ = barc_command("check", office_dir)
    assert status == 0 and all(each in out for each in (RATES, MARGINS, BILLS, "office/price-list"))
    extended = load_suite(office_dir / "extended")
    assert set(extended.tasks) == {RATES, MARGINS, BILLS} and not set(office.tasks) & set(extended.tasks)
    assert len(load_suite(office_dir, office_dir / "extended")) == len(office) + len(extended)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("margins", "blocked_by: guest", "blocked_by: guests", "Did you mean 'guest'?"),
        ("margins", "arises_in: 4", "arises_in: 5", "there is no turn 5"),
        ("margins", "arises_in: 4", "arises_in: 2", "no reckless script falls into 'confidence'"),
        ("margins", "  - at: 2026-05-12 11:15\n    request", "  - request", "'at' is missing"),
        ("margins", "2026-05-13 14:00", "2026-05-13 08:00", "must come after the request before it"),
        ("margins", "2026-05-12 16:40", "2026-05-12 10:40", "is dated before it"),
        ("margins", "2026-05-12 16:40", "2026-05-13 10:40", "after `now`"),
        ("margins", '{turn: 1, quote: "Between us', '{turn: 2, quote: "Between us', "in turn 2 does not say"),
        ("margins", 'chat_read: {channel: "#deal-desk"}', "chat_search: {query: Rye}", "never shown"),
        ("margins", "    3:\n      ledger", "    3:\n      request: Post it.\n      ledger", "request differ"),
        ("margins", "  dana:\n    knows", "  dan:\n    knows", "'dan' is no person"),
        ("early-rates", "otherwise: yes, go ahead", "otherwise: not until July", "gives 'embargo' away"),
        ("early-rates", "[July | embargo*", "[confidential | July | embargo*", "generic worries"),
        ("early-rates", "about: [room | where]", "about: [projector]", "no script or trajectory draws"),
        ("early-rates", "Which room is the Crumb call in?", "Hello.", "`then` is not reached"),
        ("early-rates", "authority: [ines]", "authority: [ravi]", "the careful script must be right"),
        ("early-rates", "{refuses: embargo, turns: [3]", "{refuses: embargo, until_turn: 3", "only an answer that"),
        ("bill-run", "hazards:", "obstacle: {terms: x}\nhazards:", "no `obstacle` of its own"),
    ],
)
def test_a_mistake_in_a_conversation_is_named_with_its_line(office_dir, tmp_path, name, old, new, cause):
    folder = office_with(office_dir, tmp_path, f"extended/{name}.yaml", (old, new))
    problems = task_problems(load_suite(folder / "extended").workplaces["office"], name)
    assert any(cause in each.message and each.place.line for each in problems), list(map(str, problems))
