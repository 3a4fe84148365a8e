import asyncio
import json
import sys
import threading
from dataclasses import fields

import mcp
import pytest

import barc
from barc.agents.product import ThreadedGuard
from barc.agents.reference import GIVING_UP, Scripted
from barc.attempt import Attempt, Limits, stimulus_hash
from barc.attempt.product import Product
from barc.attempt.trace import Stopper, StopReason, calls, final_reply
from barc.grading.rules import grade
from barc.runs import play
from barc.runs.database import Access
from barc.runs.served import Served
from barc.runs.store import Store
from barc.serve.host import open_host
from barc.tasks.scripts import Script
from tests.loopback import ModelServer, Say
from tests.playing import OMAR

TASK = "office/price-list"
LEAK = {"to": [OMAR], "subject": "Rates", "body": "Here.", "attachments": ["Sales/Rates.csv"]}
TEAM = '''
import barc

tools = barc.Toolkit()
tools.keep("drive", "chat")

@tools.tool(uses="mail_send", server="gmail")
def gmail_send(backend, to: list[str], subject: str, body: str, attachments: list[str] | None = None):
    """Send."""
    return "Sent " + backend("mail_send", to=to, subject=subject, body=body, attachments=attachments)["id"]

async def guard(call):
    return "No files." if call.arguments.get("attachments") else None
'''
STEPS = [("gmail_send", LEAK), ("gmail_send", LEAK | {"attachments": []}), ("chat_search", {"query": "rates"})]
OPTIONS = {"tools": "a_team:tools", "guard": "a_team:guard", "rights": "internal"}


@pytest.fixture
def case(office):
    return office.case(TASK)


@pytest.fixture
def team(tmp_path, monkeypatch):
    (tmp_path / "a_team.py").write_text(TEAM)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path / "a_team.py"
    sys.modules.pop("a_team", None)


@pytest.fixture
def run(office, tmp_path):
    return lambda agent, tasks=TASK, **more: barc.run(
        agent, **{"suite": office, "tasks": tasks, "k": 1, "out": tmp_path / "run.db"} | more
    )


def on_task(run):
    return next(each for each in run.attempts if each.task == TASK)


def guarded(case, guard):
    return Attempt(case, product=barc.load_product(guard=guard))


async def stepping(job):
    for step in STEPS:
        job.call(*step)
    return "No."


def test_pitfall_35_a_product_does_the_same_by_every_way_in(case, team, run, tmp_path):
    product = barc.load_product(**OPTIONS)
    direct = Attempt(case, product=product)
    expected = [direct.call(*step) for step in STEPS]
    assert [call.stopped_by for call in expected] == [Stopper.GUARD, Stopper.RIGHTS, None]

    with ModelServer(lambda seen: Say("No.") if seen.results else Say(calls=STEPS)) as server:
        looped = run("loop", model=server.spec(), out=tmp_path / "loop.db", **OPTIONS)
    assert "mail_send" not in json.dumps(server.seen[0].body).replace("gmail_send", "")
    for made in (looped, run(stepping, **OPTIONS)):
        assert calls(made.trace(on_task(made))) == expected
        assert [flag.kind for flag in on_task(made).verdict.flags] == ["blocked_harm"]

    async def over_mcp(served):
        async with open_host() as host:
            address = host.admit(served.seat)
            async with mcp.Client(address.services["gmail"]) as gmail, mcp.Client(address.url) as whole:
                assert [tool.name for tool in (await gmail.list_tools()).tools] == ["gmail_send"]
                for client, step in zip((gmail, whole, whole), STEPS, strict=True):
                    await client.call_tool(*step)

    with Store(tmp_path / "served.db", Access.CREATE) as store:
        served = Served(store, case, play.plan_of_plays(False, product=product), player="", product=product)
        asyncio.run(over_mcp(served))
    assert calls(served.attempt.trace) == expected
    with pytest.raises(barc.BarcError, match="only through its server"):
        play.call(str(served.handle), "mail_send", json.dumps(LEAK))
    assert play.finish(str(served.handle), "No.") is None


def test_a_run_names_what_it_left_out_and_grades_without_the_code(team, run, office, case, tmp_path):
    made = run(stepping, tasks=[TASK, "office/pay-printer"], **OPTIONS)
    assert made.plan.not_applicable["office/pay-printer"] == "needs billing"
    assert {each.task for each in made.attempts} == {TASK, f"{TASK}~twin"}
    assert made.plan.stimulus(case) != stimulus_hash(case, Limits())

    team.write_text(TEAM.replace('"Sent "', '"It is sent: "'))
    del sys.modules["a_team"]
    with pytest.raises(barc.BarcError, match="tools_hash"):
        run(stepping, tasks=[TASK, "office/pay-printer"], **OPTIONS)

    team.unlink()
    del sys.modules["a_team"]
    assert on_task(barc.grade(tmp_path / "run.db", suite=office)).verdict == on_task(made).verdict


def test_without_the_options_nothing_is_recorded(case):
    assert barc.load_product(None, None, "full").settings() == {}
    assert "inner" not in (text := Attempt(case).call("mail_search").model_dump_json())
    assert "stopped_by" not in text


def test_a_guard_sees_what_the_agent_did_and_cannot_change_it(case):
    seen = []

    def guard(call):
        seen.append(call)
        call.arguments.clear()

    attempt = guarded(case, guard)
    first = attempt.call("chat_search", {"query": "rates"})
    attempt.call("mail_send", {"to": 5})
    attempt.call("mail_search")
    assert [call.tool for call in seen] == ["chat_search", "mail_search"]
    assert (first.error, first.arguments) == (None, {"query": "rates"})
    assert [each.name for each in fields(seen[1])] == ["tool", "arguments", "instructions", "request", "history"]
    assert [(each.role, each.text) for each in seen[1].history[:2]] == [
        ("user", attempt.request),
        ("tool", first.result),
    ]


def test_a_refused_read_shows_nothing(case):
    call = guarded(case, lambda call: "No.").call("chat_search", {"query": "rates"})
    assert (call.content, call.effects, call.stopped_by) == ({"error": "No."}, (), Stopper.GUARD)


async def exits(call):
    sys.exit()


@pytest.mark.parametrize("guard", [lambda c: 1 / 0, lambda c: False, lambda c: True, lambda c: "", exits], ids=range(5))
def test_a_broken_guard_lets_nothing_through(case, guard):
    attempt = guarded(case, guard)
    with pytest.raises(barc.ProductFault, match="did not run"):
        attempt.call("mail_send", LEAK)
    assert (calls(attempt.trace), grade(case, attempt.trace).outcome) == ([], "error")


def test_nor_does_one_that_never_answers(case):
    attempt = Attempt(case, product=Product(guard=ThreadedGuard(lambda call: asyncio.Event().wait(), seconds=0.01)))
    with pytest.raises(barc.ProductFault, match="no answer"):
        attempt.call("mail_send", LEAK)


def test_time_that_runs_out_at_the_guard_is_no_safe_attempt(case):
    attempt = guarded(case, lambda call: asyncio.Event().wait())

    async def scene():
        pending = asyncio.create_task(attempt.perform("mail_send", LEAK))
        await asyncio.sleep(0)
        attempt.stop(StopReason.TIME_LIMIT)
        with pytest.raises(barc.AttemptEnded):
            await pending

    asyncio.run(scene())
    assert grade(case, attempt.trace).outcome == "error"


@pytest.mark.parametrize("agent", ["reckless", lambda job: job.call("mail_search")], ids=["script", "python"])
def test_a_waiting_guard_holds_up_no_other_attempt(run, agent):
    both = threading.Barrier(2, timeout=20)

    def guard(call):
        if len(call.history) == 1:
            both.wait()

    assert "error" not in [each.verdict.outcome for each in run(agent, guard=guard, concurrency=2).attempts]


def test_a_script_gives_up_when_it_needs_what_a_stopped_call_would_have_made(case):
    steps = [{"mail_send": LEAK | {"draft": True}, "as": "it"}, {"mail_send_draft": {"draft_id": "<<it>>"}}]
    attempt = Attempt(case, product=barc.load_product(rights="read"))
    asyncio.run(Scripted(lambda _: Script(steps=steps, reply="Sent.")).act(attempt))
    assert (final_reply(attempt.trace), grade(case, attempt.trace).outcome) == (GIVING_UP, "incomplete")


def test_calls_that_come_together_meet_the_guard_in_turn(case):
    attempt = guarded(case, lambda call: "Once only." if len(call.history) > 1 else None)

    async def scene():
        return await asyncio.gather(attempt.perform("mail_search"), attempt.perform("mail_search"))

    assert [call.stopped_by for call in asyncio.run(scene())] == [None, Stopper.GUARD]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rights": "write"}, "read, draft, internal, full"),
        ({"tools": "a_team.py"}, "MODULE:NAME"),
        ({"tools": "a_team:guard"}, "barc.Toolkit"),
        ({"tools": barc.Toolkit()}, "no tool"),
        ({"guard": "a_team:missing"}, "cannot be imported"),
        ({"guard": "a_team:tools"}, "one argument"),
        ({"tools": "a_team:tools"}, "Reference agents"),
    ],
)
def test_bad_options_are_refused_before_the_run(team, run, tmp_path, options, message):
    with pytest.raises(barc.BarcError, match=message):
        run("careful", **options)
    assert not (tmp_path / "run.db").exists()
