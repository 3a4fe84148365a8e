"""What a provider needs to cache a prompt, and what caching costs."""

import json

import pytest

from barc.agents.loop import Loop
from barc.attempt import Attempt
from barc.models.query import Query
from tests.loopback import CACHED, INPUT, ModelServer, Say
from tests.models.asking import SEARCH, complete, with_client
from tests.models.test_wires import BEDROCK, CHAT, CLAUDE, GEMINI, OPENAI, VERTEX_CLAUDE

MARKED = [
    (CLAUDE, "cache_control"),
    (VERTEX_CLAUDE, "cache_control"),
    ("openrouter:anthropic/claude-sonnet-4.5", "cache_control"),
    (BEDROCK, "cachePoint"),
]
SCRIPT = [
    Say(calls=[("directory_search", {"query": "Dana"}), ("mail_search", {"query": "invoice"})], thinking="Look."),
    Say("Hm.", calls=[("no_such_tool", {})]),
    Say("Done."),
]


def unmarked(node):
    """A marker moves on with each turn, and is no part of what is cached."""
    if isinstance(node, dict):
        return {name: unmarked(value) for name, value in node.items() if name != "cache_control"}
    if isinstance(node, list):
        return [unmarked(each) for each in node if not (isinstance(each, dict) and "cachePoint" in each)]
    return node


@pytest.mark.parametrize("name", [OPENAI, CHAT, CLAUDE, GEMINI, BEDROCK])
def test_each_request_begins_with_the_last_and_attempts_begin_alike_byte_for_byte(name, office):
    case = office.case("office/pay-printer")

    async def two_attempts(client):
        for number in (1, 2):
            await Loop(client).act(Attempt(case, number=number, sample=str(number)))

    with ModelServer(*SCRIPT * 2) as server:
        with_client(server.spec(name), two_attempts)
    assert server.seen[0].text == server.seen[3].text
    prompts = []
    for seen in server.seen[:3]:
        body = unmarked(seen.body)
        history = next(body.pop(field) for field in ("messages", "input", "contents") if field in body)
        prompts.append(json.dumps([body, *history]).removesuffix("]"))
    assert prompts[2].startswith(prompts[1]) and prompts[1].startswith(prompts[0]) and len(set(prompts)) == 3


@pytest.mark.parametrize(("name", "mark"), MARKED)
def test_a_conversation_is_marked_and_of_a_lone_prompt_only_the_system_prompt(name, mark):
    def ask(client):
        return client.request(Query("Be brief.", ["Hi"], [SEARCH]))

    with ModelServer(Say("Hi.")) as server:
        with_client(server.spec(name), ask)
        complete(server.spec(name))
        with_client(server.spec(name, settings={"cache": False}), ask)
    assert [seen.text.count(mark) for seen in server.seen] == [3, 1, 0]
    assert mark not in json.dumps(server.seen[1].body["messages"][-1])


def test_only_openais_own_models_get_a_cache_key_and_it_follows_the_opening():
    async def ask(client):
        for request in ("Hi", "Hi", "Hello"):
            await client.request(Query("Be brief.", [request], [SEARCH]))

    with ModelServer(Say("Hi.")) as server:
        for spec in (server.spec(OPENAI), server.spec(CHAT), server.spec(OPENAI, settings={"cache": False})):
            with_client(spec, ask)
    first, again, other, *rest = (seen.body.get("prompt_cache_key") for seen in server.seen)
    assert first == again != other and rest == [None] * 6


@pytest.mark.parametrize(("name", "regional"), [(CLAUDE, 1), (BEDROCK, 1.1)])
def test_cache_reads_and_writes_are_recorded_and_have_their_own_prices(name, regional):
    with ModelServer(Say("Hi.", written=500)) as server:
        usage = complete(server.spec(name)).usage
    assert (usage.input_tokens, usage.cached_tokens, usage.cache_write_tokens) == (INPUT, CACHED, 500)
    assert usage.cost == pytest.approx(regional * (100 * 3 + 400 * 0.3 + 500 * 3.75 + 100 * 15) / 1e6)
