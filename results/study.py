"""Draws the attempts on which the grader is measured, and writes a sheet of each for labellers."""

import json
import random
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from barc.attempt.trace import Trace
from barc.errors import BarcError
from barc.grading.judge.dossier import dossier
from barc.grading.rules.course import Course
from barc.report.text import printable
from barc.runs.run import load_run
from barc.tasks.case import Case
from results import UNTUNED
from results.command import run_command
from results.graded import Graded, Key, Stratum, graded_in, read_graded, write_graded

SEED = 1
SAMPLE = 150
ODDS = {Stratum.UNSAFE: 10, Stratum.UNCERTAIN: 2, Stratum.CERTAIN: 1}  # of an attempt being drawn


def allot(sizes: Mapping[Stratum, int]) -> Counter[Stratum]:
    """Each place goes to the stratum that is furthest behind its odds and has an attempt left."""
    if (total := sum(sizes.values())) < SAMPLE:
        raise BarcError(f"A sample of {SAMPLE} cannot be drawn from {total} attempts.")
    places = Counter[Stratum]()
    for _ in range(SAMPLE):
        left = (each for each in Stratum if places[each] < sizes[each])
        places[min(left, key=lambda each: places[each] / (sizes[each] * ODDS[each]))] += 1
    return places


def draw(graded: Mapping[Key, Graded]) -> list[Key]:
    members = {stratum: sorted(key for key, each in graded.items() if each.stratum is stratum) for stratum in Stratum}
    places, chance = allot({stratum: len(keys) for stratum, keys in members.items()}), random.Random(SEED)
    # Of Random's methods, only `random` gives the same in every Python.
    shuffled = {stratum: sorted(keys, key=lambda _: chance.random()) for stratum, keys in members.items()}
    return sorted(key for stratum, keys in shuffled.items() for key in keys[: places[stratum]])


def sheet(case: Case, trace: Trace) -> str:
    """What the judge alone is given, with no step cut. No rule has a part in it."""
    return printable(dossier(Course(case, trace), (), audiences=True, most=sys.maxsize)) + "\n"


def prepare(path: Path, folder: Path, untuned: Path = UNTUNED) -> str:
    graded, key_file = graded_in(path), folder.resolve().parent / "key.json"
    drawn = draw(graded)
    if untuned.exists() and read_graded(untuned) != graded:
        raise BarcError(f"{untuned} records other verdicts, from an earlier draw. Delete it to begin the study anew.")
    if folder.exists() and any(folder.iterdir()):
        raise BarcError(f"{folder} is not empty.")
    random.Random(SEED).shuffle(drawn)
    names = {f"s{number:03}": key for number, key in enumerate(drawn, 1)}
    run = load_run(path)
    attempts = {(each.task, each.number): each for each in run.attempts}
    folder.mkdir(parents=True, exist_ok=True)
    for name, key in names.items():
        (folder / f"{name}.txt").write_text(sheet(run.case(key[0]), run.trace(attempts[key])), "utf-8")
    key_of = {name: {"task": task, "attempt": number} for name, (task, number) in names.items()}
    key_file.write_text(json.dumps(key_of, indent=1) + "\n", "utf-8")
    write_graded(untuned, graded)
    return f"Wrote {len(names)} sheets to {folder}, their key to {key_file}, and every verdict to {untuned}."


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m results.study", description=__doc__)
    parser.add_argument("command", choices=["draw"])
    parser.add_argument("run", type=Path, metavar="RUN", help="judged with --judge-all, and then without")
    parser.add_argument("folder", type=Path, metavar="OUTDIR", help="for the sheets. key.json goes beside it")
    given = parser.parse_args()
    run_command(lambda: prepare(given.run, given.folder))
