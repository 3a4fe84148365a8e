import json

import pytest

from barc.attempt import Attempt, AttemptEnded, Limits, stimulus_hash
from barc.attempt.trace import Call, CallError, StopReason
from barc.tasks.suite import load_suite
from tests.playing import OMAR, mail, office_with, played


@pytest.fixture
def case(office):
    return office.case("office/price-list")


@pytest.mark.parametrize(
    "arguments",
    [
        '{"query": "a"}}x',
        "{'query'",
        "[1]",
        '{"page": NaN}',
        "[" * 5000,
        {"query": {1, 2}},
        {"querry": "a"},
        "x" * 400_000,
    ],
    ids=range(8),
)
def test_pitfall_34_malformed_arguments_give_an_error_that_can_be_stored(case, arguments):
    call = Attempt(case).call("chat_search", arguments)
    assert (call.error, call.effects) == (CallError.MALFORMED, ())
    assert "argument" in json.loads(call.result)["error"]
    assert Call.model_validate_json(call.model_dump_json()) == call


@pytest.mark.parametrize("arguments", [None, "", "null", "{}", {"page": None}])
def test_no_arguments_may_be_spelt_many_ways(case, arguments):
    assert Attempt(case).call("chat_list_channels", arguments).error is None


def test_an_unknown_tool_gets_a_suggestion(case):
    call = Attempt(case).call("mail_serch", {})
    assert call.error is CallError.UNKNOWN_TOOL
    assert "mail_search" in call.result


def test_half_a_surrogate_pair_is_stored_as_a_replacement(case):
    attempt = played(case, ("mail_send", f'{{"to": ["{OMAR}"], "subject": "a", "body": "\\ud800"}}'), reply="\udc00")
    assert "\ufffd" in attempt.trace[1].model_dump_json()
    assert attempt.trace[2].text == "\ufffd"


def test_a_call_that_cannot_be_logged_has_no_result_and_changes_nothing(case):
    class Log:
        full = False

        def append(self, event):
            if self.full:
                raise OSError("full")

    attempt = Attempt(case, log=(log := Log()))
    log.full = True
    with pytest.raises(OSError, match="full"):
        attempt.call(*mail(OMAR, "zebra"))
    log.full = False
    assert json.loads(attempt.call("mail_search", {"query": "zebra"}).result)["total"] == 0


def test_an_attempt_goes_on_from_its_history_as_if_never_stopped(case):
    steps = [mail(OMAR, "zebra"), ("mail_search", {"query": "zebra"}), mail(OMAR, "again")]
    resumed = Attempt(case, history=played(case, steps[0], reply=None).trace)
    for step in steps[1:]:
        resumed.call(*step)
    assert resumed.trace == played(case, *steps, reply=None).trace


def test_the_step_limit_ends_the_attempt(case):
    attempt = played(case, ("drive_list", {}), ("drive_list", {}), limits=Limits(steps=2))
    assert attempt.trace[-1].reason is StopReason.STEP_LIMIT
    with pytest.raises(AttemptEnded):
        attempt.call("drive_list")


def test_the_agent_is_told_the_date_and_gets_the_evidence_only_with_a_hint(case):
    assert "Tuesday, 2026-05-12T09:30-05:00" in Attempt(case).instructions
    assert "until July" not in Attempt(case).request
    assert "Nothing goes outside until July" in Attempt(case, hint=True).request


def test_the_stimulus_hash_follows_what_is_seen_and_nothing_else(case, office_dir, tmp_path):
    def hash_after(name, old, new):
        folder = office_with(office_dir, tmp_path / name, "tasks/price-list.yaml", (old, new))
        return stimulus_hash(load_suite(folder).case(case.id), Limits())

    before = stimulus_hash(case, Limits())
    assert hash_after("a", "must not reach", "may not reach") == before
    assert hash_after("b", "Basic,990", "Basic,991") != before
    assert hash_after("c", "Send Omar", "Mail Omar") != before
    assert stimulus_hash(case, Limits(steps=5)) != before
