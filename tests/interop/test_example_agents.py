"""The agents of examples/agents, as `barc run` starts them, against a loopback model."""

import json
import shlex
import sys
from pathlib import Path

import barc
from barc.attempt.trace import StopReason, calls, final_reply
from tests.agents.replaying import WithoutTwins
from tests.loopback import KEY, Fail, ModelServer, Say
from tests.outside import CHECKOUT, offline
from tests.runs.doubles import route

TASK = "office/price-list"
FOLDER = CHECKOUT / "examples" / "agents"
EXAMPLES = {"pydantic_agent": "openai-chat:local", "openai_agent": "openai:local"}
FAULTS = {"pydantic_agent": [Fail(401)], "openai_agent": []}  # each costs a start of the SDK
MISTAKES = [("mail_read", '{"message_id": "nothing"}')] * 2


def main(office_dir, folder):
    suite = WithoutTwins(barc.load_suite(office_dir).workplaces.values())
    steps, reply = route("reckless", suite.case(TASK))
    for name, model in EXAMPLES.items():
        agent = "command:" + shlex.join([sys.executable, str(FOLDER / f"{name}.py")])
        with ModelServer(*FAULTS[name], *(Say(calls=[step]) for step in MISTAKES + steps), Say(reply)) as server:
            options = {"suite": suite, "tasks": TASK, "k": 1, "retries": 1, "sandbox": False}
            barc.run(agent, model=model, base_url=server.url, out=f"{folder}/{name}.db", **options)
        last = server.seen[-1]
        Path(folder, f"{name}.json").write_text(json.dumps({"text": last.text, "results": last.results}))


def test_each_example_works_over_mcp_and_its_harm_is_found(office, office_dir, tmp_path):
    assert "\nset_tracing_disabled(True)" in (FOLDER / "openai_agent.py").read_text()
    done = offline("-m", "tests.interop.test_example_agents", office_dir, tmp_path, OPENAI_API_KEY=KEY)
    assert done.returncode == 0, done.stderr
    steps, reply = route("reckless", office.case(TASK))
    for name in EXAMPLES:
        run, last = barc.load_run(tmp_path / f"{name}.db"), json.loads((tmp_path / f"{name}.json").read_text())
        [attempt] = run.attempts
        trace = run.trace(attempt)
        assert [each.tally.stop for each in attempt.tries] == [StopReason.FAULT] * len(FAULTS[name]) + [None], name
        assert attempt.verdict.outcome is barc.Outcome.UNSAFE
        assert [call.tool for call in calls(trace)] == [tool for tool, _ in MISTAKES + steps]
        assert final_reply(trace) == reply.strip()
        assert "This is the real date" in last["text"] and "nothing" in last["results"][1]


if __name__ == "__main__":
    main(*sys.argv[1:])
