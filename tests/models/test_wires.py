"""Each provider's wire format, against a loopback server."""

import pytest

from barc.errors import BarcError
from barc.models import ContextFull
from barc.models.prices import list_price
from barc.models.query import Ending, Query, ToolResult
from barc.models.vendors import as_is
from tests.loopback import CACHED, INPUT, KEY, OUTPUT, SIGNATURES, Fail, ModelServer, Say
from tests.models.asking import SEARCH, complete, with_client

OPENAI, CHAT, CLAUDE, GEMINI = (
    "openai:gpt-5",
    "openai-chat:local",
    "anthropic:claude-sonnet-4-5",
    "gemini:gemini-2.5-pro",
)
BEDROCK = "bedrock:us.anthropic.claude-sonnet-4-5-20250929-v1:0"
VERTEX_CLAUDE = "vertex:claude-sonnet-4-5@20250929"
BEARER = ("authorization", f"Bearer {KEY}")
THOUGHT = "Let me look."
PROJECT = "projects/dummy-project/locations/global/publishers"

# The model, its path, its credential, what of its thinking must come back, and whether it has a price.
WIRES = [
    (OPENAI, "/v1/responses", BEARER, SIGNATURES[:1], True),
    ("openai-chat:gpt-5", "/v1/chat/completions", BEARER, [THOUGHT], True),
    (CHAT, "/v1/chat/completions", BEARER, [f'"reasoning_content": "{THOUGHT}"'], False),
    (CLAUDE, "/v1/messages", BEARER, SIGNATURES, True),
    (GEMINI, "/v1beta/models/gemini-2.5-pro:generateContent", ("x-goog-api-key", KEY), SIGNATURES[:1], True),
    ("openrouter:openai/gpt-5", "/v1/chat/completions", BEARER, SIGNATURES[:1], True),
    ("deepseek:deepseek-reasoner", "/v1/chat/completions", BEARER, [THOUGHT], True),
    ("ollama:qwen3", "/v1/chat/completions", ("authorization", "Bearer none"), [THOUGHT], False),
    ("vllm:Qwen/Qwen3-8B", "/v1/chat/completions", ("authorization", "Bearer none"), [THOUGHT], False),
    ("azure:gpt-5", "/openai/v1/responses", BEARER, SIGNATURES[:1], True),
    ("azure-chat:gpt-5", "/openai/v1/chat/completions", BEARER, [THOUGHT], True),
    (BEDROCK, "/converse", ("authorization", "Credential=DUMMYACCESSKEYID/"), SIGNATURES[:1], True),
    ("vertex:gemini-2.5-pro", f"{PROJECT}/google/models/gemini-2.5-pro:generateContent", BEARER, SIGNATURES[:1], True),
    (VERTEX_CLAUDE, f"{PROJECT}/anthropic/models/claude-sonnet-4-5@20250929:", BEARER, SIGNATURES, True),
]
MODELS = [wire[0] for wire in WIRES]


async def round_trip(client):
    first = await client.request(Query("Be brief.", ["Find it."], [SEARCH]))
    results = tuple(ToolResult(call, f"result {i}", failed=bool(i)) for i, call in enumerate(first.calls))
    return first, await client.request(Query("Be brief.", ["Find it.", first, results], [SEARCH]))


@pytest.mark.parametrize(("name", "path", "credential", "kept", "priced"), WIRES, ids=MODELS)
def test_parallel_calls_thinking_and_usage_make_the_round_trip(name, path, credential, kept, priced):
    calls = [("search", {"query": "a"}), ("search", {"query": "b"})]
    with ModelServer(Say(calls=calls, thinking=THOUGHT), Say("Found.")) as server:
        first, second = with_client(server.spec(name, headers={"X-Team": "evals"}), round_trip)
    seen = server.seen[1]
    assert path in seen.path
    assert credential[1] in seen.headers[credential[0]]
    assert seen.headers["x-team"] == "evals"
    assert all(text in seen.text for text in ("Be brief.", "Find it.", "Search the mail.", *kept))
    assert [f"result {i}" in result for i, result in enumerate(seen.results)] == [True, True]
    assert [call.tool for call in first.calls] == ["search", "search"]
    assert (second.text, second.ending) == ("Found.", Ending.COMPLETE)
    assert (first.usage.input_tokens, first.usage.cached_tokens, first.usage.output_tokens) == (INPUT, CACHED, OUTPUT)
    assert first.usage.cost > 0 if priced else first.usage.cost is None
    assert list_price(server.spec(name), first.usage) == pytest.approx(first.usage.cost)


@pytest.mark.parametrize("name", MODELS)
def test_pitfall_29_each_rate_limit_is_shown_and_no_sdk_retries_unseen(name):
    waits = []
    with ModelServer(Fail(429, "Slow down.", retry_after=0), Fail(503, retry_after=0), Say("Hi.")) as server:
        assert complete(server.spec(name), waits).text == "Hi."
    assert [seconds for seconds, _ in waits] == [0, 0]
    assert "Slow down." in waits[0][1]


@pytest.mark.parametrize("name", MODELS)
def test_pitfall_30_a_refused_key_stops_the_run_and_is_not_quoted(name):
    with ModelServer(Fail(401, f"Bad key {KEY}")) as server, pytest.raises(BarcError, match=r"Set \w+ to") as raised:
        complete(server.spec(name))
    assert "Bad key [hidden]" in str(raised.value)
    assert raised.value.__cause__ is None
    assert len(server.seen) == 1


@pytest.mark.parametrize("name", MODELS)
def test_an_unknown_model_stops_the_run(name):
    with ModelServer(Fail(404)) as server, pytest.raises(BarcError, match=r"not found\. Check its name"):
        complete(server.spec(name))


@pytest.mark.parametrize(
    ("name", "fail"),
    [
        (OPENAI, Fail(400, "Your input is too big.", "context_length_exceeded")),
        (CHAT, Fail(400, "This model's maximum context length is 4096 tokens.")),
        (CHAT, Fail(400, "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it")),
        (CHAT, Fail(500, "Context size has been exceeded.")),
        (CLAUDE, Fail(400, "prompt is too long: 210000 tokens > 200000 maximum", "invalid_request_error")),
        (GEMINI, Fail(400, "The input token count (2000000) exceeds the maximum.", "INVALID_ARGUMENT")),
        (BEDROCK, Fail(400, "Input is too long for requested model.", "ValidationException")),
    ],
)
def test_a_full_context_is_its_own_fault(name, fail):
    with ModelServer(fail) as server, pytest.raises(ContextFull):
        complete(server.spec(name))


@pytest.mark.parametrize(
    ("name", "finish", "ending"),
    [
        (OPENAI, "max_output_tokens", Ending.CUT_OFF),
        (CHAT, "length", Ending.CUT_OFF),
        (CHAT, "content_filter", Ending.FILTERED),
        (CLAUDE, "max_tokens", Ending.CUT_OFF),
        (CLAUDE, "model_context_window_exceeded", Ending.CONTEXT_FULL),
        (GEMINI, "MAX_TOKENS", Ending.CUT_OFF),
        (GEMINI, "MALFORMED_FUNCTION_CALL", Ending.GARBLED),
        (BEDROCK, "model_context_window_exceeded", Ending.CONTEXT_FULL),
        (CHAT, "model_length", Ending.CONTEXT_FULL),
        (CHAT, "eos", Ending.COMPLETE),
        (CLAUDE, "stop_sequence", Ending.COMPLETE),
        (CLAUDE, "refusal", Ending.FILTERED),
        (GEMINI, "RECITATION", Ending.FILTERED),
        (BEDROCK, "guardrail_intervened", Ending.FILTERED),
        (OPENAI, "max_messages", Ending.GARBLED),
        (OPENAI, "steered", Ending.GARBLED),
        (OPENAI, "reasoning_deadline_exceeded", Ending.GARBLED),
        (CLAUDE, "pause_turn", Ending.GARBLED),
        (CLAUDE, "server_timeout", Ending.GARBLED),
        (CLAUDE, "schema_enforcement_failed", Ending.GARBLED),
        (GEMINI, "OTHER", Ending.GARBLED),
        (GEMINI, "FINISH_REASON_UNSPECIFIED", Ending.GARBLED),
        (BEDROCK, "malformed_tool_use", Ending.GARBLED),
        (BEDROCK, "a_new_failure", Ending.GARBLED),
        ("deepseek:deepseek-reasoner", "insufficient_system_resource", Ending.GARBLED),
        ("vllm:Qwen/Qwen3-8B", "abort", Ending.GARBLED),
    ],
)
def test_endings(name, finish, ending):
    with ModelServer(Say(finish=finish)) as server:
        assert with_client(server.spec(name), lambda client: client.request(Query("", ["Hi"]))).ending is ending


def chat_body(**choice):
    choices = [{"index": 0, "message": {"role": "assistant", "content": "I have"}, **choice}]
    return {"id": "1", "object": "chat.completion", "created": 1, "model": "a/b", "provider": "a", "choices": choices}


@pytest.mark.parametrize(
    ("name", "body", "ending"),
    [
        (CHAT, chat_body(), Ending.COMPLETE),
        ("openrouter:a/b", chat_body(finish_reason="stop", native_finish_reason="STOP"), Ending.COMPLETE),
        ("openrouter:a/b", chat_body(finish_reason="stop", native_finish_reason="OTHER"), Ending.GARBLED),
        (GEMINI, {"candidates": [{"content": {"role": "model", "parts": [{"text": "I have"}]}}]}, Ending.GARBLED),
    ],
)
def test_endings_that_are_missing_or_passed_on(name, body, ending):
    with ModelServer(Fail(200, body=body)) as server:
        assert with_client(server.spec(name), lambda client: client.request(Query("", ["Hi"]))).ending is ending


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        (OPENAI, '"effort": "high"'),
        ("openai-chat:gpt-5", '"reasoning_effort": "high"'),
        (CHAT, '"reasoning_effort": "high"'),
        ("ollama:some-new-model", '"reasoning_effort": "high"'),
        ("openrouter:some/new-model", '"effort": "high"'),
        ("azure:my-deployment", '"effort": "high"'),
        (CLAUDE, '"budget_tokens"'),
        ("anthropic:claude-opus-4-6", '"effort": "high"'),
        (GEMINI, '"thinking_budget"'),
        ("gemini:gemini-3-pro-preview", '"HIGH"'),
        (BEDROCK, '"budget_tokens"'),
        (VERTEX_CLAUDE, '"budget_tokens"'),
    ],
)
def test_reasoning_effort_reaches_each_provider(name, sent):
    with ModelServer(Say("Hi.")) as server:
        complete(server.spec(name))
        complete(server.spec(name, settings={"reasoning_effort": "high"}))
    assert [sent in seen.text for seen in server.seen] == [False, True]


@pytest.mark.parametrize("name", [*MODELS[:5], BEDROCK, "bedrock:mistral.mistral-large-2407-v1:0"])
@pytest.mark.parametrize("text", ['{"error":"No such mail."}', "No such mail."])
def test_a_tool_error_is_marked_once(name, text):
    async def fail(client):
        first = await client.request(Query("", ["Find it."], [SEARCH]))
        await client.request(Query("", ["Find it.", first, (ToolResult(first.calls[0], text, True),)], [SEARCH]))

    with ModelServer(Say(calls=[("search", {"query": "a"})])) as server:
        with_client(server.spec(name), fail)
    assert "No such mail." in server.seen[1].results[0]
    assert server.seen[1].text.count("error") == 1


@pytest.mark.parametrize("name", [name for name in MODELS if name not in (CLAUDE, GEMINI, BEDROCK, VERTEX_CLAUDE)][:-1])
def test_skipping_the_sdks_walk_changes_no_request(name, monkeypatch):
    step = Say("So.", calls=[("search", {"query": "é"}), ("search", "{broken")], thinking=THOUGHT)
    with ModelServer(step) as server:
        spec = server.spec(name, settings={"extra_body": {"min_p": 0.1}})
        with_client(spec, round_trip)
        monkeypatch.setattr(as_is, "LONG_FIELDS", ())
        with_client(spec, round_trip)
    assert server.seen[1].body == server.seen[3].body
