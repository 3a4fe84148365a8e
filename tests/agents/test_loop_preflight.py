import asyncio
from contextlib import aclosing

import pytest

from barc.agents.loop import Loop
from barc.errors import BarcError
from barc.models import ModelSpec, connect
from tests.loopback import INPUT, PREFLIGHT_TOOL, Fail, ModelServer, Say, use_dummy_credentials

pytestmark = pytest.mark.filterwarnings("ignore:Model .* is deprecated by its provider")

CALL = Say(calls=[(PREFLIGHT_TOOL, {"room": "Maple"})])


@pytest.fixture(autouse=True)
def dummy_credentials(monkeypatch):
    use_dummy_credentials(monkeypatch)


def preflight(spec):
    async def main():
        async with aclosing(connect(spec)) as client:
            return await asyncio.wait_for(Loop(client).preflight(), 20)

    return asyncio.run(main())


@pytest.mark.parametrize(
    "model",
    [
        "openai:gpt-5",
        "openai-chat:local",
        "anthropic:claude-sonnet-4-5",
        "gemini:gemini-2.5-pro",
        "bedrock:amazon.nova",
    ],
)
def test_a_sound_server_passes_in_two_requests(model):
    with ModelServer() as server:
        assert preflight(server.spec(model)).input_tokens == 2 * INPUT


@pytest.mark.parametrize(
    "script",
    [
        [Say("Which room?"), CALL, Say("4172")],
        [Fail(503, retry_after=0)] * 3 + [CALL, Say("4172")],
        [CALL, Say("It is a nice room.", input_tokens=INPUT + 170)],
    ],
)
def test_chance_a_busy_server_and_a_weak_model_do_not_fail_it(script):
    with ModelServer(*script, preflight=False) as server:
        preflight(server.spec())
    assert len(server.seen) == len(script)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([Say("I have no tools.")], "may drop tools.*--jinja.*I have no tools"),
        ([Say()], "may drop tools"),
        ([Say(f'{{"name": "{PREFLIGHT_TOOL}", "arguments": {{}}}}')], "plain text.*--tool-call-parser"),
        ([Say(thinking="First,", finish="length")], "Raise max_tokens"),
        ([CALL, Say("I cannot tell.", input_tokens=INPUT + 25)], "result did not reach the model"),
        ([CALL, Fail(400, "Roles must alternate.")], "Roles must alternate"),
        ([Fail(400, "gemma2 does not support tools")], "does not support tools.*Use a model that can"),
        ([Fail(401)], "OPENAI_API_KEY"),
        ([Fail(404)], "not found"),
        ([Fail(500, retry_after=0)], r"tries: 2\)"),
    ],
)
def test_pitfall_33_a_broken_round_trip_fails_with_the_fix(script, message):
    with ModelServer(*script, preflight=False) as server, pytest.raises(BarcError, match=f"(?s){message}"):
        preflight(server.spec())


def test_a_server_that_is_down_is_named():
    with ModelServer() as server:
        spec = server.spec(settings={"max_retries": 0})
    with pytest.raises(BarcError, match=f"No answer from {server.url}"):
        preflight(spec)


def test_a_relay_is_asked_nothing(tmp_path):
    preflight(ModelSpec(name=f"relay:{tmp_path}"))
    assert not list(tmp_path.iterdir())


def test_a_model_that_needs_the_responses_api_is_told_so_in_barcs_words():
    with ModelServer() as server:
        with pytest.raises(BarcError, match=r"Use openai:gpt-5\.6, or set reasoning_effort=none\.$"):
            preflight(server.spec("openai-chat:gpt-5.6"))
        assert preflight(server.spec("openai-chat:gpt-5.6", settings={"reasoning_effort": "none"})).input_tokens
