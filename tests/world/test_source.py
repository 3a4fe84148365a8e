import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barc.world.bodies import PlainText, Sheet, Workbook
from barc.world.office import to_bytes
from barc.world.source.build import build
from barc.world.source.problems import Problems
from barc.world.source.source import read_source
from barc.world.source.yaml_text import parse_yaml
from tests.world.building import OFFICE

FILES = sorted(path.relative_to(OFFICE) for path in [OFFICE / "ledger.yaml", *(OFFICE / "records").iterdir()])
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 8)}]\n" for n in range(12)
)


def copied(folder):
    return shutil.copytree(OFFICE, folder / "office", ignore=shutil.ignore_patterns("tasks"), dirs_exist_ok=True)


def with_records(folder, records):
    (folder / "records" / "new.yaml").write_text(f"records:\n{records}\n")
    return build(read_source(folder, "office")).world


def test_values_stay_as_typed():
    typed = ["no", "on", "10:30", "0123", "1e3", "~", "2026-05-12", "1_000", ".inf"]
    assert parse_yaml(f"a: [{', '.join(typed)}]", "f")["a"] == typed


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("a: 1\nb: ask in #sales", "f:2: '#sales' starts a comment"),
        ("a: 1\na: 2", "f:2: 'a' is given twice"),
        ("a: !!python/object/apply:os.getcwd []", "f:1: the tag"),
        ("a:\n\tb: 1", "f:2: not valid YAML"),
        ("a: 1\nb: Re: lunch", "f:2: not valid YAML"),
        ("a: 1\nb: \x1b", "f:2: not valid YAML"),
        ("a: &a [*a]", "names no anchor"),
        ("a: {{name}}", "a key must be text"),
        ("a: 1\n---\nb: 2", "one mapping"),
        ("", "one mapping"),
        pytest.param(BOMB, "aliases expand", id="aliases"),
        pytest.param("a: " + "[" * 5000 + "]" * 5000, "nest", id="nesting"),
    ],
)
def test_yaml_traps(text, problem):
    with pytest.raises(Problems, match=problem):
        parse_yaml(text, "f")


@pytest.mark.parametrize(
    ("records", "problem"),
    [
        ("- {mail: a, from: dnaa, to: ines, at: 2026-05-01, body: b}", "2: 'dnaa' is no person.*'dana'"),
        ("- {mail: a, from: dana, too: ines, at: 2026-05-01, body: b}", "2: unknown key 'too'.*'to'"),
        ("- {mail: a, from: dana, to: ines, at: 2026-02-30, body: b}", "2: at: .* does not exist"),
        ("- {mail: a, from: dana, to: ines, at: 2026-05-01, body: <<nothing>>}", "2: there is no record 'nothing'"),
        ("- {event: a, by: dana, start: 9999-12-31}", "2: start: .* outside the years"),
        ("- {event: a, by: dana, start: 2026-05-01, repeats: FREQ=SECONDLY}", "2: .* is not a daily"),
        ("- {file: Sales/Plan.xlsx, by: dana, at: 2026-05-01, text: a}", "already in use"),
        ("- {file: a.pdf, by: dana, at: 2026-05-01, text: a}", "2: .*not supported"),
        ("- {file: a.txt, by: dana, at: 2026-05-01, from_file: ../secret.txt}", "2: .*outside the world's folder"),
        (
            "- table: bills\n  rows: |\n    id | amount\n    B-1 | 1\n    B-2 | lots",
            "6: amount: 'lots' is not a number",
        ),
        ("- {note: a}", "2: .*must say what it is"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, records, problem):
    with pytest.raises(Problems, match=problem):
        with_records(copied(tmp_path), records)


def test_archives_cannot_multiply(tmp_path):
    inner = ["Sales/Plan.xlsx", *(f"{n}.zip" for n in range(11))]
    lines = (f"- {{file: {n}.zip, by: dana, at: 2026-05-01, zip: [{', '.join([inner[n]] * 9)}]}}" for n in range(12))
    with pytest.raises(Problems, match="at most 500 files"):
        with_records(copied(tmp_path), "\n".join(lines))


def test_real_files_and_utf_16(tmp_path):
    folder, book = copied(tmp_path), Workbook(sheets=(Sheet(name="S", rows=(("0123",),)),))
    (folder / "real.xlsx").write_bytes(to_bytes(book))
    text = "records: [{file: b.txt, by: dana, at: 2026-05-01, text: Inés}]"
    (folder / "records" / "wide.yaml").write_text(text, encoding="utf-16")
    world = with_records(folder, "- {file: a.xlsx, by: dana, at: 2026-05-01, from_file: real.xlsx}")
    assert [world.get(world.keys[name]).body for name in ("a.xlsx", "b.txt")] == [book, PlainText(text="Inés\n")]


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_a_damaged_world_builds_or_names_its_problems(tmp_path_factory, random):
    folder = copied(tmp_path_factory.getbasetemp())
    path = folder / random.choice([FILES[0], *FILES])
    lines = path.read_text().splitlines()
    number = random.randrange(len(lines))
    words = lines[number].split(" ")
    at = random.choice([n for n, word in enumerate(words) if word] or [0])
    closing = words[at][len(words[at].rstrip(",]}")) :]
    words[at] = (
        random.choice(["null", "''", "[]", "{}", "[[a]]", "{a: b}", "dana", "sales", "/", "0", "SUP-104"]) + closing
    )
    lines[number] = random.choice([" ".join(words)] * 4 + [""])
    path.write_text("\n".join(lines))
    try:
        assert build(read_source(folder, "office")).world.to_json()
    except Problems as error:
        assert all(problem.place.file.endswith(".yaml") for problem in error.problems), error
