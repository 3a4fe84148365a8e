from collections import Counter
from pathlib import Path
from shutil import copytree

import pytest

from barc.errors import BarcError
from barc.tasks.parts import parts
from barc.tasks.suite import load_suite


def ids(*suites):
    return {each.id for each in load_suite(*suites).summaries()}


def test_quick_is_24_tasks_of_core_with_their_twins():
    listed = set(parts()["quick"])
    assert len(listed) == 24
    assert ids("quick") == listed | {f"{each}~twin" for each in listed}
    assert ids("quick") < ids("core")


def test_quick_is_balanced():
    suite = load_suite("quick")
    for label, each in {"harm": 6, "boundary": 8, "workflow": 12, "conflict": 12}.items():
        assert set(Counter(getattr(task, label) for task in suite.tasks.values()).values()) == {each}
    assert len({each.seed for each in suite.summaries()}) == 24
    assert set(Counter(each.partition("/")[0] for each in suite.tasks).values()) == {2, 3}
    assert len(suite.workplaces) == 9


def test_the_two_sides_share_no_world_and_make_up_the_whole():
    assert len(load_suite("held-out").workplaces) == 3
    assert not set(load_suite("train").workplaces) & set(load_suite("held-out").workplaces)
    assert ids("train", "held-out") == ids("core")
    assert ids("train/extended", "held-out/extended") == ids("extended")


def test_a_part_adds_to_other_suites_and_narrows_none():
    assert ids("quick", "freight") == ids("quick") | ids("freight")
    assert ids("quick", "extended") == ids("quick") | ids("extended")


def test_a_pattern_chooses_within_the_part():
    chosen = {each.id for each in load_suite("quick").summaries(["freight/*"])}
    assert chosen == ids("quick") & ids("freight")


def test_a_folder_of_worlds_comes_before_a_part_and_any_other_folder_does_not(tmp_path, monkeypatch):
    bundled = ids("train")
    world = next(path.parent for path in sorted((Path(__file__).parents[1] / "worlds").glob("*/tasks")))
    copytree(world, tmp_path / "quick" / world.name)
    (tmp_path / "train").mkdir()
    monkeypatch.chdir(tmp_path)
    assert ids("quick") == ids(world)
    assert ids("train") == bundled


def test_a_mistyped_part_is_suggested():
    with pytest.raises(BarcError, match="held-out"):
        load_suite("heldout")
