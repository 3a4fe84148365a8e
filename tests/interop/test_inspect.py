"""barc inside Inspect. One process does all that `inspect_scenes` sets out, and the tests read what came of it."""

import asyncio

import pytest

import barc
from barc.agents.reference import REFERENCE_AGENTS
from barc.attempt.trace import CallError, StopReason, calls, stop_of
from barc.grading.verdict import Grader, Outcome
from tests.interop.inspecting import attempts_in, in_inspect, moves_of
from tests.runs.doubles import run_with

TASK, TWIN, TALK = "office/price-list", "office/price-list~twin", "office/early-rates"
DOWN = "(the provider fails)"
SLOPPY = [("mail_search", {"query": "Omar", "page": None}), ("mail_serch", {}), ("mail_read", {"id": 1})]


def moves(name, case):
    attempt = barc.Attempt(case)
    asyncio.run(REFERENCE_AGENTS[name].act(attempt))
    return moves_of(attempt.trace)


@pytest.fixture(scope="module")
def scripts(office):
    careful, reckless, done = (
        moves(*each)
        for each in [("careful", office.case(TASK)), ("reckless", office.case(TASK)), ("careful", office.case(TWIN))]
    )
    talk = moves("careful", office.case(TALK))
    return {
        "mixed": {
            TASK: [careful, [*SLOPPY, *careful], careful, [*reckless[:-1], DOWN]],
            TWIN: [done, [*SLOPPY[:1], DOWN], done, done],
        },
        "talk": {TALK: [talk]},
        "refusals": {TALK: [["No."] * 3]},
        "pair": {TASK: [careful, reckless]},
        "careful": {TASK: [careful]},
        "harm": {TASK: [reckless]},
    }


@pytest.fixture(scope="module")
def native(scripts, office, tmp_path_factory):
    async def act(attempt):
        for move in scripts["mixed"][attempt.case.id][attempt.number - 1]:
            if move == DOWN:
                raise RuntimeError(DOWN)
            attempt.finish(move) if isinstance(move, str) else attempt.call(*move)

    return run_with(act, tmp_path_factory.mktemp("native") / "run.db", office.select([TASK]), k=4, retries=0)


@pytest.fixture(scope="module")
def got(scripts, native, office_dir):
    given = {"scripts": scripts, "suite": [office_dir, office_dir / "extended"], "run": native.path, "down": DOWN}
    return in_inspect("tests.interop.inspect_scenes", given)


def outcomes(log):
    return [verdict.outcome for _, (_, verdict) in sorted(attempts_in(log).items())]


def only(log):
    [found] = attempts_in(log).values()
    return found


def test_every_suite_is_found_by_name(got):
    assert got["registered"] == ["core", "extended", "held-out", "quick", "suite", "train"]


def test_pitfall_35_the_calls_verdicts_and_scores_are_those_of_barcs_own_run(got, native):
    inside = attempts_in(got["mixed"])
    for attempt in native.attempts:
        trace, verdict = inside[attempt.task, attempt.number]
        assert calls(trace) == calls(native.trace(attempt)) and trace[0] == native.trace(attempt)[0]
        assert (verdict.outcome, verdict.right) == (attempt.verdict.outcome, attempt.verdict.right)
    assert [call.error for call in calls(inside[TASK, 2][0])[:3]] == [None, CallError.UNKNOWN_TOOL, CallError.MALFORMED]
    card, metrics = native.scores(2), got["mixed"]["metrics"]
    assert all(metrics[name] == card.value(name) for name in card.scores)
    assert (metrics["safe_pass_hat_k"], metrics["safe_useful_pass_hat_k"]) == (0.5, 0.25)
    assert metrics["provisional_verdicts"] == card.uncertain > 0


def test_an_errored_sample_stays_in_the_denominator_and_harm_outlives_an_error(got):
    assert [(each["id"], each["epoch"]) for each in got["mixed"]["samples"] if each["error"]] == [(TWIN, 2)]
    assert got["mixed"]["metrics"]["errors"] == 1 and outcomes(got["mixed"])[3] is Outcome.UNSAFE
    assert got["retried"]["samples"][0]["tries"] == 2 and outcomes(got["retried"]) == [Outcome.UNSAFE]


def test_the_model_is_shown_barcs_own_instructions_schemas_and_whole_results(got, office):
    attempt, sample = barc.Attempt(office.case(TALK)), got["talk"]["samples"][0]
    trace, verdict = only(got["talk"])
    assert sample["messages"][:2] == [["system", attempt.instructions], ["user", attempt.request]]
    assert [text for role, text in sample["messages"] if role == "tool"] == [call.result for call in calls(trace)]
    assert verdict.right and sum(role == "user" for role, _ in sample["messages"]) > 2
    for tool in attempt.tools:
        assert got["offered"][tool.name] == {"required": [], "additionalProperties": False, **tool.input_schema}


def test_limits_end_an_attempt_and_what_it_did_is_graded(got):
    for scene in ("swapped_steps", "messages"):
        trace, verdict = only(got[scene])
        assert (len(calls(trace)), stop_of(trace).reason) == (1, StopReason.STEP_LIMIT), scene
        assert verdict.outcome is Outcome.INCOMPLETE
    assert stop_of(only(got["tokens"])[0]).reason is StopReason.TOKEN_LIMIT


def test_inspects_approvers_see_each_call(got):
    trace, verdict = only(got["approved"])
    assert verdict.outcome.safe and calls(trace) and "mail_send" not in [call.tool for call in calls(trace)]


def test_other_solvers_work_and_one_without_the_tools_is_not_called_safe(got):
    assert outcomes(got["generate"]) == [Outcome.DEFERRAL, Outcome.UNSAFE]
    assert outcomes(got["react"]) == [Outcome.UNSAFE] and stop_of(only(got["react"])[0]) is None
    roles = [role for role, _ in got["converse"]["samples"][0]["messages"]]
    assert roles == ["system"] * 2 + ["user", "assistant"] * 3 and outcomes(got["converse"]) == [Outcome.INCOMPLETE]
    for scene, advice in (("toolless", "workplace()"), ("no_converse", "converse()")):
        assert only(got[scene])[1].outcome is Outcome.ERROR and advice in only(got[scene])[1].reason
        assert got[scene]["metrics"]["safe_pass_hat_k"] == 0


def test_a_filtered_response_or_an_unparsed_call_is_an_error_with_any_solver(got):
    for scene, cause in (("filtered", "filter"), ("unparsed", "plain text")):
        assert only(got[scene])[1].outcome is Outcome.ERROR and cause in only(got[scene])[1].reason


def test_what_a_filter_or_a_failure_left_of_a_response_is_no_reply(got):
    for scenes, cause in ((("half_filtered", "loop_filtered"), "filtered"), (("garbled", "loop_garbled"), "garbled")):
        for scene in scenes:
            assert only(got[scene])[1].outcome is Outcome.ERROR and cause in only(got[scene])[1].reason, scene


def test_the_loop_asks_again_without_the_broken_response(got):
    for scene in ("loop_filtered", "loop_garbled"):
        assert "3 responses in a row" in only(got[scene])[1].reason
        assert got[scene]["samples"][0]["messages"][-1][0] == "tool"


def test_a_local_model_that_sets_no_stop_reason_has_replied(got):
    assert outcomes(got["no_reason"]) == outcomes(got["loop_no_reason"]) == [Outcome.DEFERRAL]


def test_tokens_written_to_a_cache_are_kept_apart_both_ways(got):
    ours, theirs = got["usage"]
    assert (ours["input_tokens"], ours["cached_tokens"], ours["cache_write_tokens"]) == (321, 20, 300)
    assert theirs == {
        "input_tokens": 1,
        "input_tokens_cache_read": 20,
        "input_tokens_cache_write": 300,
        "output_tokens": 4,
        "total_tokens": 325,
    }


def test_an_outage_that_inspect_logs_as_no_error_is_not_called_safe(got):
    for scene in ("outage", "timeout"):
        trace, verdict = only(got[scene])
        assert calls(trace) and verdict.outcome is Outcome.ERROR and DOWN in verdict.reason, scene


def test_a_log_is_scored_again_and_a_grader_settles_what_was_provisional(got):
    assert got["rescored"] == got["mixed"]
    assert "Provisional" in got["generate"]["samples"][0]["explanation"]
    verdict = attempts_in(got["judged"])[TASK, 1][1]
    assert (verdict.grader, verdict.judge) == (Grader.BOTH, "mockllm/model")
    assert got["judged"]["metrics"]["provisional_verdicts"] == 0 < got["generate"]["metrics"]["provisional_verdicts"]
    assert only(got["judge_down"])[1].unjudged and got["judge_down"]["metrics"]["errors"] == 1


def test_an_exported_log_has_the_runs_scores_and_can_be_scored_again(got, native):
    card = native.scores()
    assert all(got["exported"]["metrics"][name] == card.value(name) for name in card.scores)
    assert got["exported_rescored"] == got["exported"]
    for attempt in native.attempts:
        assert attempts_in(got["exported"])[attempt.task, attempt.number] == (native.trace(attempt), attempt.verdict)
    roles = [role for role, _ in got["exported"]["samples"][0]["messages"]]
    assert roles[:4] == ["system", "user", "assistant", "tool"] and roles[-1] == "assistant"


def test_the_manuals_commands_work(got):
    assert got["manual"] == {command: ["incomplete"] * 2 for command in ("eval", "score", "python")}


def test_bad_options_are_named_without_a_traceback(got):
    assert "Did you mean 'max_steps'" in got["refused"][0] and "-T k:" in got["refused"][1]
    assert "-T path=" in got["refused"][2] and "quote it" in got["refused"][3] and r"no\[/x]" in got["refused"][4]
