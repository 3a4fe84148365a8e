"""What the checker makes of a world that is still being written."""

import os
from dataclasses import dataclass
from pathlib import Path

from barc.authoring.generate.answers import Finding
from barc.checks.sizes import Sizes, sizes
from barc.checks.world import world_problems
from barc.world.source.build import build
from barc.world.source.ledger import Ledger
from barc.world.source.problems import Problem, Problems
from barc.world.source.source import LEDGER, Source, read_source
from barc.world.source.yaml_text import parse_yaml

AWAITED = ("there is no record ", "there is no row ")  # a ledger may name records that are yet to be written


@dataclass(frozen=True)
class Inspection:
    problems: list[Problem]
    sizes: Sizes | None = None  # once the world builds


def inspect_world(folder: Path) -> Inspection:
    try:
        return _inspect(read_source(folder, folder.resolve().name))
    except Problems as error:
        return Inspection(error.problems)


def inspect_ledger(text: str, path: Path) -> Inspection:
    """Of a ledger without its records."""
    try:
        return _inspect(Source("draft", (), Ledger.read(parse_yaml(text, str(path))), ()))
    except Problems as error:
        return Inspection([problem for problem in error.problems if not problem.message.startswith(AWAITED)])


def _inspect(source: Source) -> Inspection:
    built = build(source)
    return Inspection(world_problems(built), sizes(built, built.ledger.actors))


def as_finding(problem: Problem, folder: Path, files: dict[str, str]) -> Finding:
    """With the line quoted, as a model cannot count lines, and with no path of the user's machine."""
    name = next((name for name in files if Path(problem.place.file) == folder / name), LEDGER)
    line = problem.place.line
    quote = "".join(files[name].split("\n")[line - 1 : line]).strip()[:200]
    message = problem.message.replace(f"{folder}{os.sep}", "")
    return Finding(file=name, quote=quote, problem=f"line {line}: {message}" if line else message)
