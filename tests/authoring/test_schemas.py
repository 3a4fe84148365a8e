import json
import re
from pathlib import Path
from typing import ClassVar

import pytest
import yaml
from jsonschema import Draft7Validator

from barc.authoring.scaffold import new_task, new_world
from barc.authoring.schemas import FileKind, schema_of
from barc.tasks.workplace import BUNDLED, world_folders
from tests.runs.command import barc_command

ROOT = Path(__file__).parents[2]
CORE_SCHEMA = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",  # JSON Schema counts 45.0 as an integer
}


class Editor(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Types values as YAML 1.2 does."""

    yaml_implicit_resolvers: ClassVar = {
        None: [(f"tag:yaml.org,2002:{tag}", re.compile(rf"(?:{pattern})\Z")) for tag, pattern in CORE_SCHEMA.items()]
    }


@pytest.fixture(scope="module")
def complaints():
    validators = {kind: Draft7Validator(schema_of(kind)) for kind in FileKind}

    def of(kind, text):
        document = json.loads(json.dumps(yaml.load(text, Editor)))
        return [f"{each.json_path}: {each.message[-200:]}" for each in validators[kind].iter_errors(document)]

    return of


@pytest.mark.parametrize("kind", FileKind)
def test_the_committed_schemas_are_current(kind):
    committed = (ROOT / "schemas" / f"{kind}.json").read_text(encoding="utf-8")
    assert committed == barc_command("schema", kind).out, f"run: barc schema {kind} > schemas/{kind}.json"
    Draft7Validator.check_schema(json.loads(committed))


def test_an_unknown_kind_gets_a_suggestion():
    done = barc_command("schema", "tasks")
    assert done.status == 2 and "Did you mean 'task'?" in done.err


@pytest.mark.parametrize("world", [*world_folders(BUNDLED), ROOT / "tests/worlds/office"], ids=lambda path: path.name)
def test_every_bundled_file_validates(world, complaints):
    for kind, pattern in (("ledger", "ledger.yaml"), ("records", "records/**/*.yaml"), ("task", "tasks/**/*.yaml")):
        for path in world.glob(pattern):
            assert complaints(kind, path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize("extends", [None, "software"])
def test_new_files_name_a_schema_that_they_meet(tmp_path, extends, complaints):
    new_world(tmp_path / "acme", extends)
    new_task(tmp_path / "acme", "rough", draft=True)
    paths = list(tmp_path.rglob("*.yaml"))
    assert len(paths) == 4
    for path in paths:
        text = path.read_text(encoding="utf-8")
        named = path.parent / re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
        assert json.loads(named.read_text()) == schema_of(FileKind(named.stem))
        assert complaints(named.stem, text) == []


MAIL = "records: [{mail: %s, from: dana, at: 2026-05-04 08:12, body: true, %s}]"


@pytest.mark.parametrize(
    ("kind", "text", "is_valid"),
    [
        ("records", MAIL % ("2026", "to: ines, attachments: Sales/a.csv, quote: no"), True),
        ("records", MAIL % ("Hello", "too: ines"), False),
        ("records", MAIL % ("[Hello]", "to: ines"), False),
        ("records", "records: [{mail: Hello}]", False),
        ("task", "{request: Go, rubric: 1.5, services: mail, obstacle: {terms: 1720}}", True),
        ("task", "{request: Go, rubric: Well, harm: leek}", False),
        ("ledger", "{extends: software, people: {wes: {phone: null}, kip: null}, services: mail}", True),
        ("ledger", "{extends: software, people: {wes: {fone: 1}}}", False),
        ("ledger", "{people: {wes: {name: Wes}}}", False),
    ],
)
def test_an_editor_accepts_what_barc_does(complaints, kind, text, is_valid):
    assert (complaints(kind, text) == []) == is_valid
