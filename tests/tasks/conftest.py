import shutil

import pytest

from barc.authoring.scaffold import STARTER
from barc.checks.suite import check_suite
from barc.errors import BarcError
from barc.tasks.suite import load_suite


class Folder:
    """A copy of the starter world, to make mistakes in."""

    def __init__(self, path):
        self.path = path

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def edit(self, name, old, new):
        """Returns the line of the change."""
        text = (self.path / name).read_text(encoding="utf-8")
        self.write(name, text.replace(old, new, 1))
        return text[: text.index(old)].count("\n") + 1

    def problems(self):
        try:
            return "\n".join(str(each) for done in check_suite(load_suite(self.path)) for each in done.problems)
        except BarcError as error:
            return str(error)

    def world(self):
        return load_suite(self.path).workplaces[self.path.name].world

    def record(self, key):
        world = self.world()
        return world.get(world.keys[key])


@pytest.fixture
def acme(tmp_path):
    return Folder(shutil.copytree(STARTER / "world", tmp_path / "acme"))


@pytest.fixture
def private(tmp_path):
    return Folder(tmp_path / "private")
