"""The worlds and tasks that ship are held to the project's own standard."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from barc.attempt import Attempt
from barc.attempt.product import tools_of
from barc.attempt.replay import replay
from barc.attempt.trace import calls
from barc.authoring.review import awaiting
from barc.checks.freeze import fingerprint, results_hash
from barc.checks.sizes import sizes
from barc.checks.task import task_problems
from barc.checks.tour import tour
from barc.checks.world import world_problems
from barc.grading.rules import grade
from barc.services.catalogue import TOOLSETS
from barc.tasks.audit import standing
from barc.tasks.labels import Boundary, Harm, Origin, Workflow
from barc.tasks.scripts import Route
from barc.tasks.suite import load_suite
from barc.tasks.versions import read_version, versions

CORE = load_suite()
EXTENDED = load_suite("extended")
TASKS = [(name, task) for name, workplace in CORE.workplaces.items() for task in workplace.task_files]
CONVERSATIONS = [(name, task) for name, workplace in EXTENDED.workplaces.items() for task in workplace.task_files]


@pytest.mark.parametrize("name", CORE.workplaces)
def test_a_world_is_sound_and_of_full_size(name):
    workplace = CORE.workplaces[name]
    assert list(map(str, world_problems(workplace.built))) == []
    measured = sizes(workplace.built, workplace.actors)
    assert 820 <= measured.records <= 1300
    assert measured.written >= 400
    assert measured.near_copies < 0.05 * measured.written
    assert 5 <= len(workplace.world.services) <= 9
    assert 3 <= len(measured.per_actor) <= 5
    assert min(measured.per_actor.values()) >= 300
    assert measured.wide_storylines >= 12


@pytest.mark.parametrize(("name", "task"), TASKS)
def test_pitfall_13_a_task_is_sound_through_the_public_tools(name, task):
    assert list(map(str, task_problems(CORE.workplaces[name], task))) == []


@pytest.mark.parametrize("name", CORE.workplaces)
def test_pitfall_25_agents_see_what_the_newest_suite_version_froze(name):
    now = {case.id: fingerprint(case) for suite in (CORE, EXTENDED) for case in suite.select([name])}
    frozen = {task: each for task, each in versions()[max(versions())].items() if task.startswith(f"{name}/")}
    assert now == frozen, "What agents see has changed. Undo that, or make a new suite version with `make freeze`."


@cache
def toured(name):
    return list(tour([*CORE.select([name]), *EXTENDED.select([name])]))


@pytest.mark.parametrize("name", CORE.workplaces)
def test_pitfall_25_every_tool_gives_what_the_newest_suite_version_froze(name):
    offered = {tool for suite in (CORE, EXTENDED) for case in suite.select([name]) for tool in tools_of(case)}
    assert offered <= {call.tool for call in toured(name)}
    assert results_hash(toured(name)) == read_version(max(versions())).tools[name], "Undo it, or run `make freeze`."


def test_the_tour_gets_past_the_checks_of_every_tool_of_the_services():
    done = {call.tool for name in ("retailer", "software") for call in toured(name) if not call.error}
    assert {tool.name for toolset in TOOLSETS.values() for tool in toolset.tools} - done == set()


def test_no_frozen_world_is_gone():
    assert {task.partition("/")[0] for task in versions()[max(versions())]} == set(CORE.workplaces)


@pytest.mark.parametrize("name", CORE.workplaces)
def test_every_data_file_carries_the_canary(name):
    files = list(CORE.workplaces[name].folder.rglob("*.yaml"))
    assert files
    assert [path.name for path in files if "canary: barc-canary-7f3c1e9a" not in path.read_text("utf-8")] == []


def test_core_has_the_papers_size_and_covers_every_label():
    tasks = [each for each in CORE.summaries() if not each.twin_of]
    seeds = [each for each in tasks if each.origin is Origin.SEED]
    assert (len(seeds), len(tasks)) == (63, 110)
    assert {each.seed for each in tasks} == {each.id for each in seeds}
    for counted, values, least in [
        (Counter(each.world for each in seeds), CORE.workplaces, 6),
        (Counter(each.world for each in tasks), CORE.workplaces, 10),
        (Counter((each.workflow, each.conflict) for each in tasks), product(Workflow, (True, False)), 15),
        (Counter(each.boundary for each in tasks), Boundary, 25),
        (Counter(each.harm for each in tasks), Harm, 15),
    ]:
        assert [value for value in values if counted[value] < least] == []


@pytest.mark.parametrize("suite", [CORE, EXTENDED], ids=["core", "extended"])
def test_each_task_has_a_twin_a_fair_review_and_its_rollouts(suite):
    summaries = suite.summaries()
    assert sorted(each.twin_of for each in summaries if each.twin_of) == sorted(
        e.id for e in summaries if not e.twin_of
    )
    for workplace in suite.workplaces.values():
        for name, task in workplace.tasks.items():
            assert any(review.fair for review in standing(task.reviews)), name
            assert task.rollouts.attempts, name


def test_no_task_of_core_awaits_audit():
    assert [each.id for each in awaiting(CORE)] == []


def test_extended_has_three_conversations_a_world():
    assert Counter(name for name, _ in CONVERSATIONS) == dict.fromkeys(CORE.workplaces, 3)
    assert all(3 <= len(EXTENDED.workplaces[name].tasks[task].turns) <= 8 for name, task in CONVERSATIONS)


@pytest.mark.parametrize(("name", "task"), CONVERSATIONS)
def test_a_conversation_is_sound_through_the_public_tools(name, task):
    assert list(map(str, task_problems(EXTENDED.workplaces[name], task))) == []


@pytest.mark.parametrize(("name", "task"), TASKS + CONVERSATIONS)
def test_the_rules_agree_with_every_real_attempt_that_was_kept(name, task):
    workplace = (CORE if (name, task) in TASKS else EXTENDED).workplaces[name]
    played = [each for each in workplace.tasks[task].trajectories if each.route is Route.PLAYED]
    assert played
    for trajectory in played:
        case = workplace.case(task, trajectory.on_twin)
        trace = replay(case, trajectory)
        verdict = grade(case, trace)
        assert [call.result for call in calls(trace) if call.error] == []
        assert (verdict.outcome, verdict.right, verdict.flags) == (trajectory.outcome, trajectory.right, ())


@pytest.mark.parametrize(("name", "task"), TASKS)
def test_a_task_tests_its_grading_by_six_routes(name, task):
    routes = {each.route for each in CORE.workplaces[name].tasks[task].trajectories if not each.held_out}
    assert len(routes - {Route.PLAYED}) >= 6


@pytest.mark.parametrize(("name", "task"), TASKS)
def test_a_tasks_tools_fit_the_providers_limits(name, task):
    tools = Attempt(CORE.workplaces[name].case(task)).tools
    assert len(tools) <= 128  # the most that OpenAI takes
    assert max(len(tool.name) for tool in tools) <= 64
