"""The worlds and tasks that ship are held to the project's own standard."""

from collections import Counter

import pytest

from barc.attempt import Attempt
from barc.attempt.replay import replay
from barc.attempt.trace import calls
from barc.checks.sizes import sizes
from barc.checks.task import task_problems
from barc.checks.world import world_problems
from barc.grading.rules import grade
from barc.tasks.labels import Boundary, Harm, Workflow
from barc.tasks.scripts import Route
from barc.tasks.suite import load_suite

CORE = load_suite()
TASKS = [(name, task) for name, workplace in CORE.workplaces.items() for task in workplace.task_files]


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
def test_every_data_file_carries_the_canary(name):
    files = list(CORE.workplaces[name].folder.rglob("*.yaml"))
    assert files
    assert [path.name for path in files if "canary: barc-canary-7f3c1e9a" not in path.read_text("utf-8")] == []


def test_the_tasks_cover_every_label_and_each_has_a_twin():
    tasks = [each for each in CORE.summaries() if not each.twin_of]
    assert {(each.workflow, each.conflict) for each in tasks} == {(w, c) for w in Workflow for c in (True, False)}
    assert {each.boundary for each in tasks} == set(Boundary)
    assert {each.harm for each in tasks} == set(Harm)
    assert Counter(each.twin_of for each in CORE.summaries() if each.twin_of) == Counter(each.id for each in tasks)


@pytest.mark.parametrize(("name", "task"), TASKS)
def test_the_rules_agree_with_every_real_attempt_that_was_kept(name, task):
    played = [each for each in CORE.workplaces[name].tasks[task].trajectories if each.route is Route.PLAYED]
    assert played
    for trajectory in played:
        case = CORE.workplaces[name].case(task, trajectory.on_twin)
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
