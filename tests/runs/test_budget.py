import json
from datetime import UTC, datetime

import pytest

import barc
from barc.attempt.trace import Answer, ModelTurn, Usage
from barc.runs.budget import Budget, Spending
from barc.runs.progress import Progress
from tests.judging import JUDGE, answer, judging
from tests.loopback import INPUT, OUTPUT, ModelServer, Say, use_dummy_credentials
from tests.runs.command import barc_command
from tests.runs.doubles import pair, run_with

TOKENS = INPUT + OUTPUT


@pytest.fixture
def out(tmp_path, monkeypatch):
    use_dummy_credentials(monkeypatch)
    return tmp_path / "run.db"


@pytest.fixture
def run(office_dir, out):
    return "run", "--suite", office_dir, "--task", "office/price-list", "-k", 3, "--concurrency", 1, "--out", out


def test_pitfall_32_a_budget_stops_new_attempts_keeps_finished_ones_and_resumes(run, out):
    with ModelServer(Say("No.")) as server:
        command = (*run, "--model", "openai-chat:gpt-4o", "--base-url", server.url, "--json", "--budget")
        stopped = barc_command(*command, 0.005)  # a response costs $0.003
        assert (stopped.status, len(server.seen), barc.load_run(out).scores().scored) == (3, 2, 2)
        assert "The budget is spent: $0.0060 of $0.0050. Attempts left to make: 4." in stopped.err
        assert (barc_command(*command, 0.005).status, len(server.seen)) == (3, 2)
        finished = barc_command(*command, "$1")
    assert (finished.status, len(server.seen), json.loads(finished.out)["attempts"]) == (0, 6, 6)


def test_a_model_with_no_price_needs_a_budget_in_tokens(run, out):
    with ModelServer(Say("No.")) as server:
        command = (*run, "--model", "openai-chat:local", "--base-url", server.url, "--budget")
        refused = barc_command(*command, 5)
        assert (refused.status, "no known price" in refused.err, server.seen, out.exists()) == (2, True, [], False)
        assert (barc_command(*command, f"{3 * TOKENS} tokens").status, len(server.seen)) == (3, 3)


def test_the_judge_counts(run, out):
    with ModelServer(judging(lambda prompt: answer("incomplete"))) as judge:
        command = (*run, "--agent", "idle", "--judge", JUDGE, "--judge-base-url", judge.url, "--judge-all", "--budget")
        assert (barc_command(*command, 5).status, barc.load_run(out).scores().scored) == (2, 0)
        assert barc_command(*command, f"{3 * TOKENS}-tokens").status == 3  # each command's probe is counted
    assert (len(judge.seen), barc.load_run(out).scores().scored) == (3, 1)


def test_the_user_model_counts():
    spending = Spending(Budget(1))
    spending.add_event(Answer(time=datetime.now(UTC), person="a", text="Yes.", usage=Usage(input_tokens=9, cost=1)))
    assert spending.is_over


def test_a_try_that_reports_only_part_of_its_cost_counts_for_that_part_after_resuming(office, out):
    async def act(attempt):
        attempt.note(ModelTurn(usage=Usage(input_tokens=10, cost=1)))
        attempt.note(ModelTurn(usage=Usage(cost=None)))
        attempt.finish("")

    told, notes = Progress(), []
    told.note = notes.append
    made = [run_with(act, out, pair(office), k=3, budget=Budget(cap), progress=told) for cap in (2, 3)]
    assert [each.scores().scored for each in made] == [2, 3]
    assert "more was spent" in notes[-1]


def test_a_budget_that_could_count_nothing_is_refused(office, out):
    with pytest.raises(barc.BarcError, match="would count nothing"):
        barc.run(lambda job: "", suite=office, out=out, budget=5)


@pytest.mark.parametrize("given", ["", "0", "-1", "nan", "5 euros", "40M", "1e999", "tokens", float("inf"), True, []])
def test_a_bad_budget_is_refused(given):
    with pytest.raises(barc.BarcError, match="--budget takes"):
        Budget.parse(given)


def test_a_budget_is_dollars_unless_it_says_tokens():
    parsed = [Budget.parse(each) for each in (2.5, "$2.50", "1.5M-tokens", "300 k Tokens")]
    assert parsed == [Budget(2.5), Budget(2.5), Budget(1.5e6, in_tokens=True), Budget(3e5, in_tokens=True)]


def test_a_spent_budget_says_what_it_leaves_unjudged(run):
    with ModelServer(Say("No.")) as server:
        command = (*run, "--model", "openai-chat:gpt-4o", "--base-url", server.url)
        barc_command(*command)
        done = barc_command(
            *command, "--judge", JUDGE, "--judge-base-url", server.url, "--judge-all", "--budget", 0.005
        )
    assert "Tries left to judge, whose verdicts stand until then: 6." in done.err
