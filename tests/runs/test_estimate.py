import json

import pytest

import barc
from barc.attempt import Attempt
from barc.models import ModelSpec
from barc.runs.estimate import CALLS, estimate
from barc.runs.shard import Shard
from tests.loopback import ModelServer, Say, use_dummy_credentials

CLAUDE, LOCAL = ModelSpec(name="anthropic:claude-sonnet-4-5"), ModelSpec(name="vllm:mine")
TASK = "office/pay-printer"


@pytest.fixture
def cases(office):
    return [office.case(TASK), office.case(f"{TASK}~twin")]


def test_it_is_a_range_at_list_prices_and_caching_lowers_it(cases):
    found = estimate(cases, 5, CLAUDE, CLAUDE)
    agent = found.agent
    by_hand = [(3 * sent + 15 * made) / 1e6 for sent, made in zip(agent.input_tokens, agent.output_tokens, strict=True)]
    assert agent.cost_without_caching == pytest.approx(by_hand)
    assert 0 < agent.cost[0] < agent.cost[1] and agent.cost[1] < agent.cost_without_caching[1] / 2
    assert found.cost[1] == pytest.approx(agent.cost[1] + found.judge.cost[1])
    assert json.loads(json.dumps(found.as_json()))["cost"] == list(found.cost)
    assert found.lines()[0] == "10 of 10 attempts are still to do." and "Method" in found.lines()[-1]
    assert "Not counted: retries, --user-model" in found.lines()[-1]


def test_what_the_loop_really_sends_is_in_the_range(cases, office, tmp_path, monkeypatch):
    use_dummy_credentials(monkeypatch)
    look = Say(calls=[("directory_search", {"query": "Dana"})])
    with ModelServer(lambda seen: look if len(seen.results) < CALLS else Say("Done.")) as server:
        barc.run(model=server.spec(), suite=office, tasks=TASK, k=1, out=tmp_path / "run.db", progress=False)
    low, high = estimate(cases, 1, LOCAL).agent.input_tokens
    assert low < sum(len(seen.text) for seen in server.seen) / 4 < high


def test_longer_instructions_are_paid_for_in_every_request(cases):
    plain = estimate(cases[:1], 1, LOCAL).agent.input_tokens[1]
    longer = estimate(cases[:1], 1, LOCAL, begin=lambda case: Attempt(case, instructions="x" * 2998))
    assert longer.agent.input_tokens[1] - plain == 1000 * (CALLS + 1)


def test_an_unknown_price_is_unknown_and_so_is_the_total(cases):
    found = estimate(cases, 1, LOCAL, CLAUDE)
    assert found.agent.cost is None and found.judge.cost and found.as_json()["cost"] is None
    assert [line.split()[0] for line in found.lines() if "unknown" in line] == ["Agent", "In"]


def test_only_what_is_left_counts(cases, office, tmp_path):
    done = barc.run("idle", suite=office, tasks=TASK, k=1, out=tmp_path / "run.db", progress=False)
    assert estimate(cases, 3, CLAUDE, done=done).agent == estimate(cases, 2, CLAUDE).agent
    assert estimate(cases, 1, CLAUDE, done=done).lines() == ["0 of 2 attempts are still to do."]
    assert estimate(cases, 1, CLAUDE, CLAUDE, True, done).judge == estimate(cases, 1, None, CLAUDE, True).judge
    assert estimate(cases, 4, CLAUDE, shard=Shard(1, 2)).attempts == 4
