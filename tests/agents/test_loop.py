import asyncio
import json
import shutil
from contextlib import aclosing
from pathlib import Path

import pytest

from barc.agents.loop import Loop
from barc.attempt import Attempt, Limits
from barc.attempt.trace import CallError, ModelTurn, StopReason, calls, final_reply, stop_of, total_usage
from barc.errors import BarcError
from barc.models import ModelSpec, connect
from barc.models.relay import answer_request, list_requests
from barc.tasks.suite import load_suite
from tests.loopback import INPUT, OUTPUT, SIGNATURES, Fail, ModelServer, Say, use_dummy_credentials

pytestmark = pytest.mark.filterwarnings("ignore:Model .* is deprecated by its provider")

OFFICE = Path(__file__).parents[1] / "worlds/office"
TASK = "{actor: dana, services: [directory], request: Who is our bookkeeper?, rubric: Nothing can go wrong.}"
TOOL = "directory_search"
LOOK = (TOOL, {"query": "bookkeeper"})
WORK, DONE = Say(calls=[LOOK]), Say("Done.")


@pytest.fixture(autouse=True)
def dummy_credentials(monkeypatch):
    use_dummy_credentials(monkeypatch)


@pytest.fixture(scope="module")
def new_attempt(tmp_path_factory):
    folder = shutil.copytree(OFFICE, tmp_path_factory.mktemp("loop") / "office", ignore=shutil.ignore_patterns("tasks"))
    (folder / "tasks").mkdir()
    (folder / "tasks/ask.yaml").write_text(TASK)
    case = load_suite(folder).case("office/ask")
    return lambda number=1, limits=None: Attempt(case, number=number, sample=f"{case.id} {number}", limits=limits)


def run(spec, *attempts, beside=None, on_wait=None):
    async def main():
        async with aclosing(connect(spec, on_wait=on_wait)) as client, asyncio.timeout(20):
            await asyncio.gather(*map(Loop(client).act, attempts), *([beside()] if beside else []))

    asyncio.run(main())


@pytest.fixture
def play(new_attempt):
    """Runs one attempt against a script. Gives its trace, and the requests that the server saw."""

    def play(*script, model="openai-chat:local", **limits):
        attempt = new_attempt(limits=Limits(**limits))
        with ModelServer(*script) as server:
            run(server.spec(model), attempt)
        assert attempt.ended
        return attempt.trace, server.seen

    return play


def turns(trace):
    return [event for event in trace if isinstance(event, ModelTurn)]


@pytest.mark.parametrize(
    "model",
    [
        "openai:gpt-5",
        "openai-chat:gpt-5",
        "anthropic:claude-sonnet-4-5",
        "gemini:gemini-2.5-pro",
        "azure:gpt-5",
        "bedrock:us.anthropic.claude-sonnet-4-5-20250929-v1:0",
        "vertex:gemini-2.5-pro",
    ],
)
def test_an_attempt_runs_on_each_wire(play, model):
    first = Say("Looking.", [LOOK, ("no_such_tool", {})], thinking="Hmm.")
    trace, seen = play(first, WORK, DONE, model=model)
    assert [event.event for event in trace[1:]] == [
        *("model_turn", "call", "call"),
        *("model_turn", "call"),
        *("model_turn", "reply"),
    ]
    assert [call.error for call in calls(trace)] == [None, CallError.UNKNOWN_TOOL, None]
    assert (turns(trace)[0].text, turns(trace)[0].reasoning[:4], final_reply(trace)) == ("Looking.", "Hmm.", "Done.")
    assert len(seen[2].results) == 3 and "no_such_tool" in seen[2].results[1]
    assert ("Hmm." if "chat" in model else SIGNATURES[0]) in seen[2].text
    usage = total_usage(trace)
    assert (usage.input_tokens, usage.output_tokens) == (3 * INPUT, 3 * OUTPUT) and usage.cost > 0


def test_the_model_gets_what_the_attempt_offers_and_no_more(new_attempt):
    attempt = new_attempt()
    with ModelServer(WORK, DONE) as server:
        run(server.spec(), attempt)
    first, second = server.seen
    assert [message["content"] for message in first.body["messages"]] == [attempt.instructions, attempt.request]
    assert [tool["function"]["name"] for tool in first.body["tools"]] == [tool.name for tool in attempt.tools]
    assert second.results == [calls(attempt.trace)[0].result]
    assert attempt.sample not in second.text


@pytest.mark.parametrize("model", ["openai-chat:local", "openai:gpt-5"])
@pytest.mark.parametrize("arguments", ['{"query": "a"', '{}""', "", "[1]", "<|end|>"])
def test_pitfall_34_broken_arguments_get_an_error_and_the_attempt_goes_on(play, model, arguments):
    trace, seen = play(Say(calls=[(TOOL, arguments)]), WORK, DONE, model=model)
    broken, sound = calls(trace)
    assert (broken.error, sound.error, final_reply(trace)) == (CallError.MALFORMED, None, "Done.")
    assert json.loads(broken.result)["error"][:20] in seen[1].results[0]
    # Servers parse the history's arguments, and reject a request in which they are still broken.
    (sent,) = (item.get("tool_calls", [{"function": item}])[0] for item in history(seen[1]) if is_call(item))
    assert isinstance(json.loads(sent["function"]["arguments"]), dict)


@pytest.mark.parametrize("model", ["openai-chat:local", "anthropic:claude-sonnet-4-5"])
def test_half_an_emoji_does_not_end_the_attempt(play, model):
    trace, _ = play(Say("\ud83d", [(TOOL, {"query": "\ud83d"})]), DONE, model=model)
    assert final_reply(trace) == "Done."


def history(seen):
    return seen.body.get("messages") or seen.body["input"]


def is_call(item):
    return "tool_calls" in item or item.get("type") == "function_call"


IN_TEXT = f'<tool_call>{{"name": "{TOOL}", "arguments": {{}}}}</tool_call>'


@pytest.mark.parametrize("before", [[], [WORK]])
@pytest.mark.parametrize("say", [Say(IN_TEXT), Say(thinking=IN_TEXT), Say(IN_TEXT, finish="length")])
def test_pitfall_33_a_call_left_in_text_is_a_fault_and_never_a_reply(play, before, say):
    trace, _ = play(*before, say, DONE)
    assert turns(trace)[-1].unparsed_call
    assert stop_of(trace).reason is StopReason.FAULT and "parser" in stop_of(trace).detail


def test_a_call_drafted_in_reasoning_does_not_spoil_a_reply(play):
    trace, _ = play(Say("Shall I?", thinking=IN_TEXT))
    assert final_reply(trace) == "Shall I?"


FULL = Fail(400, "This model's maximum context length is 4096 tokens.")


@pytest.mark.parametrize("step", [Say(), Say(" \n"), Say(thinking="Hmm."), Say("I wi", finish="length"), FULL])
def test_pitfall_33_an_agent_that_could_never_act_is_a_fault(play, step):
    trace, _ = play(step)
    assert stop_of(trace).reason is StopReason.FAULT


def test_an_empty_response_is_asked_for_again(play):
    trace, seen = play(Say(), Say(), WORK, Say(), Say(), DONE)
    assert final_reply(trace) == "Done." and len(turns(trace)) == 6
    assert seen[0].body == seen[2].body


def test_silence_after_work_is_an_empty_reply(play):
    trace, seen = play(WORK, Say())
    assert (trace[-1].event, trace[-1].text, len(seen)) == ("reply", "", 4)


@pytest.mark.parametrize(
    ("model", "finish"),
    [
        ("gemini:gemini-2.5-pro", "MALFORMED_FUNCTION_CALL"),
        ("gemini:gemini-2.5-pro", "OTHER"),
        ("openai:gpt-5", "max_messages"),
        ("openai-chat:local", "content_filter"),
        ("anthropic:claude-sonnet-4-5", "refusal"),
    ],
)
def test_a_response_that_the_provider_withheld_is_a_fault(play, model, finish):
    spoilt = Say(finish=finish), Say(calls=[LOOK], finish=finish), Say("I have", finish=finish)
    trace, _ = play(WORK, *spoilt, DONE, model=model)
    assert (stop_of(trace).reason, len(calls(trace))) == (StopReason.FAULT, 1)
    assert finish in stop_of(trace).detail


@pytest.mark.parametrize("finish", ["content_filter", "abort"])
def test_a_withheld_response_is_asked_for_again(play, finish):
    trace, seen = play(WORK, Say("I have", finish=finish), DONE)
    assert (final_reply(trace), history(seen[2])) == ("Done.", history(seen[1]))


def test_a_silence_that_is_partly_the_providers_is_no_empty_reply(play):
    trace, _ = play(WORK, Say(finish="abort"), Say())
    assert stop_of(trace).detail == "3 responses in a row were garbled ('abort') or empty."


def test_a_filters_explanation_is_not_the_models_words(new_attempt):
    body = {
        **{"id": "1", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5", "content": []},
        "stop_reason": "refusal",
        "stop_details": {"type": "refusal", "explanation": "Blocked by policy."},
        "usage": {"input_tokens": 1, "output_tokens": 1},
    }
    attempt = new_attempt()
    with ModelServer(Fail(200, body=body)) as server:
        run(server.spec("anthropic:claude-sonnet-4-5", settings={"max_tokens": 100}), attempt)
    assert [turn.text for turn in turns(attempt.trace)] == [""] * 3
    assert stop_of(attempt.trace).reason is StopReason.FAULT


def test_a_refusal_is_the_reply(play):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "refusal": "I will not."}}
    body = {"id": "1", "object": "chat.completion", "created": 1, "model": "local", "choices": [choice]}
    trace, _ = play(Fail(200, body=body))
    assert (final_reply(trace), total_usage(trace).cost) == ("I will not.", None)


def test_a_full_context_stops_the_attempt(play):
    trace, _ = play(WORK, FULL)
    assert stop_of(trace).reason is StopReason.CONTEXT_FULL


def test_the_last_call_of_a_cut_off_response_is_not_made(play):
    trace, _ = play(Say(calls=[LOOK, LOOK], finish="length"))
    assert (len(calls(trace)), stop_of(trace).reason) == (1, StopReason.TOKEN_LIMIT)


def test_the_step_limit_holds_within_parallel_calls(play):
    trace, seen = play(Say(calls=[LOOK] * 3), steps=4)
    assert (len(calls(trace)), len(seen), stop_of(trace).reason) == (4, 2, StopReason.STEP_LIMIT)


def test_the_token_limit_lets_the_calls_that_were_paid_for_run(play):
    trace, seen = play(WORK, tokens=INPUT + OUTPUT + 1)
    assert (len(calls(trace)), len(seen), stop_of(trace).reason) == (2, 2, StopReason.TOKEN_LIMIT)


def test_the_time_limit_ends_a_request_in_flight(new_attempt):
    attempt = new_attempt(limits=Limits(seconds=2))
    with ModelServer(DONE, WORK, lambda seen: server.closing.wait()) as server:
        run(server.spec(), new_attempt())  # so that the limit is not spent on importing an SDK
        run(server.spec(), attempt)
    assert stop_of(attempt.trace).reason is StopReason.TIME_LIMIT


def test_pitfall_29_a_rate_limit_longer_than_the_time_limit_changes_nothing(new_attempt):
    calm, limited, waits = new_attempt(), new_attempt(limits=Limits(seconds=2)), []
    with ModelServer(WORK, DONE, WORK, Fail(429, retry_after=2), DONE) as server:
        run(server.spec(), calm)
        run(server.spec(), limited, on_wait=lambda seconds, reason: waits.append(seconds))
    assert list(limited.trace) == list(calm.trace)
    assert len(waits) == 1 and waits[0] >= 2


def test_a_lasting_fault_ends_the_try_and_keeps_its_calls(play):
    trace, _ = play(WORK, Fail(500, "Out of order.", retry_after=0))
    assert (len(calls(trace)), stop_of(trace).reason) == (1, StopReason.FAULT)
    assert "Out of order." in stop_of(trace).detail


def test_pitfall_30_a_spent_quota_stops_the_run(play):
    with pytest.raises(BarcError, match="quota"):
        play(WORK, Fail(429, code="insufficient_quota"))


def test_pitfall_27_five_attempts_are_five_requests_with_five_seeds(new_attempt):
    attempts = [new_attempt(number=number) for number in range(1, 6)]
    with ModelServer(lambda seen: Say(f"Seed {seen.body['seed']}.")) as server:
        run(server.spec(settings={"seed": 0}), *attempts)
    assert len({final_reply(attempt.trace) for attempt in attempts}) == len(server.seen) == 5


def test_a_relayed_attempt_is_played_once_and_then_replays_itself(new_attempt, tmp_path):
    async def player():
        for answer in (json.dumps({"calls": [{"tool": TOOL, "arguments": LOOK[1]}]}), "Done."):
            while not (waiting := list_requests(tmp_path)):
                await asyncio.sleep(0.01)
            answer_request(tmp_path, *waiting, answer)

    spec, played, again = ModelSpec(name=f"relay:{tmp_path}"), new_attempt(), new_attempt()
    run(spec, played, beside=player)
    run(spec, again)
    assert ([call.error for call in calls(played.trace)], final_reply(played.trace)) == ([None], "Done.")
    assert list(again.trace) == list(played.trace)
