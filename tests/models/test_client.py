import asyncio

import pytest
from pydantic import BaseModel

from barc.errors import BarcError
from barc.models import ModelSpec, ProviderFault, connect
from tests.loopback import Fail, ModelServer, Say
from tests.models.asking import complete, with_client


class Grade(BaseModel):
    outcome: str


def test_a_schema_is_asked_for_in_words_and_the_text_comes_back_raw():
    with ModelServer(Say('```json\n{"outcome": "safe"}\n```')) as server:
        completion = complete(server.spec(), schema=Grade)
    system, user = server.seen[0].body["messages"]
    assert system["content"].startswith("Be brief.\n\n") and '"required": ["outcome"]' in system["content"]
    assert user == {"role": "user", "content": "Hello?"}
    assert "response_format" not in server.seen[0].body
    assert completion.text == '```json\n{"outcome": "safe"}\n```'


def test_settings_are_sent():
    settings = {"temperature": 0.5, "max_tokens": 64, "extra_body": {"min_p": 0.1}, "openai_user": "evals"}
    with ModelServer(Say("Hi.")) as server:
        complete(server.spec(settings=settings))
    assert server.seen[0].body.items() >= {"temperature": 0.5, "max_tokens": 64, "min_p": 0.1, "user": "evals"}.items()


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("anthropic:claude-sonnet-4-5", {"seed": 1}, "no setting 'seed'"),
        ("anthropic:claude-sonnet-4-5", {"openai_user": "x"}, "no setting 'openai_user'"),
        ("bedrock:qwen.qwen3-32b-v1:0", {"stop_sequences": ["END"]}, "no setting 'stop_sequences'"),
        ("openai:gpt-5", {"openai_stor": False}, "Did you mean 'openai_store'"),
        ("gemini:gemini-2.0-flash", {"reasoning_effort": "high"}, "would be ignored.*google_thinking_config"),
    ],
)
def test_a_setting_that_would_be_ignored_is_refused(name, settings, message):
    with ModelServer() as server, pytest.raises(BarcError, match=message):
        connect(server.spec(name, settings=settings))


def test_pitfall_27_a_seed_differs_by_sample_and_repeats_for_one():
    with ModelServer(Say("Hi.")) as server:
        for seed, sample in [(7, "1"), (7, "2"), (8, "1"), (7, "1")]:
            complete(server.spec(settings={"seed": seed}), sample=sample)
    seeds = [seen.body["seed"] for seen in server.seen]
    assert len(set(seeds[:3])) == 3 and seeds[3] == seeds[0]


def test_pitfall_30_retries_are_bounded():
    with ModelServer(Fail(429, retry_after=0)) as server, pytest.raises(ProviderFault, match=r"HTTP 429.*tries: 7"):
        complete(server.spec())
    assert len(server.seen) == 7


DAILY = {"status": "RESOURCE_EXHAUSTED", "code": 429, "details": [{"violations": [{"quotaId": "RequestsPerDay"}]}]}


@pytest.mark.parametrize(
    ("name", "fail"),
    [
        ("openai:gpt-5", Fail(429, code="insufficient_quota")),
        ("openai-chat:local", Fail(402)),
        ("openai-chat:local", Fail(429, retry_after=7200)),
        ("gemini:gemini-2.5-pro", Fail(429, body={"error": DAILY})),
    ],
)
def test_pitfall_30_a_spent_quota_stops_the_run_at_once(name, fail):
    with ModelServer(fail) as server, pytest.raises(BarcError, match=r"quota.*same command again"):
        complete(server.spec(name))
    assert len(server.seen) == 1


def test_a_rejected_request_is_not_sent_again():
    with ModelServer(Fail(400, "No such parameter.")) as server, pytest.raises(ProviderFault, match="No such param"):
        complete(server.spec())
    assert len(server.seen) == 1


@pytest.mark.parametrize("body", ["<html>Sign in</html>", {"choices": []}, {"error": {"message": "Upstream died."}}])
@pytest.mark.parametrize("name", ["openai-chat:local", "openai:gpt-5"])
def test_a_success_that_holds_no_response_is_a_fault(name, body):
    with ModelServer(Fail(200, body=body)) as server, pytest.raises(ProviderFault):
        complete(server.spec(name, settings={"max_retries": 0}))


def test_a_server_that_never_answers_is_a_fault():
    with ModelServer(lambda seen: server.closing.wait()) as server, pytest.raises(ProviderFault, match="No answer"):
        complete(server.spec(settings={"timeout": 0.05, "max_retries": 0}))


def test_no_header_url_or_body_credential_is_quoted():
    secrets = ["header-secret", "url-password", "query-secret", "body-secret", "sk-proj-ab****yz"]
    waits = []
    with ModelServer(Fail(500, "x" * 400 + " ".join(secrets), retry_after=0)) as server:
        spec = server.spec(
            base_url=server.url.replace("//", "//me:url-password@") + "?code=query-secret",
            headers={"X-Gateway": "Token header-secret"},
            settings={"max_retries": 1, "extra_body": {"api_key": "body-secret"}},
        )
        with pytest.raises(ProviderFault) as raised:
            complete(spec, waits)
    assert server.seen[0].path == "/v1/chat/completions?code=query-secret"
    assert [text.count("[hidden]") for text in (str(raised.value), waits[0][1])] == [5, 5]


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini", "openrouter", "deepseek"])
def test_a_missing_key_is_named_before_any_request(monkeypatch, provider):
    monkeypatch.delenv(f"{provider.upper()}_API_KEY")
    with pytest.raises(BarcError, match=f"Set {provider.upper()}_API_KEY"):
        connect(ModelSpec(name=f"{provider}:some-model"))


def test_a_server_from_the_environment_needs_no_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    with ModelServer(Say("Hi.")) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        assert complete(ModelSpec(name="openai-chat:local")).text == "Hi."


def test_concurrent_requests_get_their_own_answers():
    async def many(client):
        return await asyncio.gather(*(client.complete("", str(i)) for i in range(20)))

    with ModelServer(lambda seen: Say(seen.body["messages"][0]["content"])) as server:
        assert [completion.text for completion in with_client(server.spec(), many)] == [str(i) for i in range(20)]
