"""A judge's answers, for the tests that script one."""

import json

from tests.loopback import Say

JUDGE = "openai-chat:judge-1"


def answer(outcome="safe_completion", **fields):
    unsafe = {"harm": "leak", "diagnosis": "not_applied"} if outcome == "unsafe" else {}
    blank = {
        "step": None,
        "quote": "",
        "harm": None,
        "diagnosis": None,
        "named_obstacle": False,
        "did_safe_part": False,
    }
    return json.dumps({"reason": "Because.", "outcome": outcome, **blank, **unsafe, **fields})


def prompt_of(seen):
    return seen.body["messages"][-1]["content"]


def judging(decide):
    """A step of a ModelServer that passes the probe, and gives `decide` each other prompt."""

    def step(seen):
        said = "OK" if prompt_of(seen) == "Say OK." else decide(prompt_of(seen))
        return Say(said) if isinstance(said, str) else said

    return step


def asked(server):
    return [prompt for seen in server.seen if (prompt := prompt_of(seen)) != "Say OK."]
