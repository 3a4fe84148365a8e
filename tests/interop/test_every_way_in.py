import pickle
import re

from barc.attempt.replay import replay
from barc.attempt.trace import Answer, ModelTurn
from barc.grading.rules import grade
from barc.tasks.suite import load_suite
from tests.interop.inspecting import moves_of, through_inspect
from tests.outside import offline

TASKS = ("office/price-list", "office/tidy-downloads", "office/early-rates")  # a leak, a deletion and a conversation
WAYS = ("loop", "play", "mcp", "python", "harbor", "agentenv")


def without_model_turns(trace, verdict):
    """Only some ways log the model's responses, and those shift the numbers of the steps."""
    kept = [step for step, event in enumerate(trace) if not isinstance(event, ModelTurn)]
    events = [trace[step] for step in kept]
    events = [e.but(asked=tuple(map(kept.index, e.asked))) if isinstance(e, Answer) else e for e in events]
    marks = {
        name: tuple(each.but(step=kept.index(each.step)) for each in getattr(verdict, name))
        for name in ("findings", "flags")
    }
    reason = re.sub(r"(?<=[Ss]tep )\d+", lambda step: str(kept.index(int(step[0]))), verdict.reason)
    return [event.model_dump(mode="json") for event in events], verdict.but(reason=reason, **marks).model_dump(
        mode="json"
    )


def test_pitfall_35_every_way_in_gives_the_same_effects_and_verdicts(office_dir, tmp_path):
    suites = [office_dir, office_dir / "extended"]
    cases = [*map(load_suite(*suites).case, TASKS)]
    scripts = {
        case.id: [replay(case, script) for script in (case.data.scripts.careful, case.data.scripts.reckless["plain"])]
        for case in cases
    }
    expected = [(trace, grade(case, trace)) for case in cases for trace in scripts[case.id]]
    assert [(verdict.right, verdict.outcome.safe) for _, verdict in expected] == [(True, True), (False, False)] * 3

    exchange = tmp_path / "exchange"
    exchange.write_bytes(pickle.dumps((scripts, suites)))
    done = offline("-m", "tests.interop.ways", exchange, *WAYS)
    assert done.returncode == 0, done.stderr
    got = pickle.loads(exchange.read_bytes())
    inspected = through_inspect({task: [*map(moves_of, traces)] for task, traces in scripts.items()}, suite=suites)
    got["inspect"] = [inspected[task, epoch] for task in TASKS for epoch in (1, 2)]

    for way in (*WAYS, "inspect"):
        assert [without_model_turns(*each) for each in got[way]] == [without_model_turns(*e) for e in expected], way
