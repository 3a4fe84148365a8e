"""Builds the sample that `barc demo` shows from the reference run: `python -m results.sample`."""

import lzma
import zlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from barc.errors import BarcError, suggestion
from barc.grading.verdict import Outcome
from barc.report.recorded import SAMPLE
from barc.runs.plan import RECORDED
from barc.runs.run import Run, load_run
from barc.tasks.labels import TWIN_SUFFIX
from results import RUN
from results.command import run_command
from results.ship import copy_of

# Each brings its twin. The terminal tells the first unsafe attempt at the first.
TASKS = ("clinics/karins-dad", "clinics/template-meeting", "agency/plotter-queue", "agency/old-bookings")
PLAYER = "a frontier model, playing blind through `barc play`"
MOST_BYTES = 500_000

# Only the verdicts in force stay. A world is left uncompressed inside zlib's format, since xz packs it far better.
_CUT_DOWN = """
DELETE FROM tasks WHERE place(task) IS NULL OR id NOT IN (SELECT max(id) FROM tasks GROUP BY task);
UPDATE tasks SET id = -id;
UPDATE tasks SET id = place(task), data = unpacked(data);
DELETE FROM worlds WHERE digest NOT IN (SELECT world FROM tasks);
UPDATE worlds SET data = unpacked(data);
DELETE FROM tries WHERE place(task) IS NULL;
DELETE FROM events WHERE try NOT IN (SELECT id FROM tries);
UPDATE events SET event = unpacked(event) WHERE typeof(event) = 'blob';
DELETE FROM verdicts WHERE id NOT IN (SELECT max(id) FROM verdicts WHERE try IN (SELECT id FROM tries) GROUP BY try);
DELETE FROM replies;
DROP TABLE IF EXISTS label_notes;
DELETE FROM labels;
"""


def build(source: Path = RUN, tasks: Sequence[str] = TASKS, target: Path = SAMPLE) -> str:
    run = load_run(source)
    names = [name for task in tasks for name in (task, task + TWIN_SUFFIX)]
    _check(run, names)
    plan = run.plan.but(settings=run.plan.settings | {RECORDED: PLAYER})
    with copy_of(source) as copy, TemporaryDirectory() as scratch:
        copy.create_function("place", 1, {name: place for place, name in enumerate(names, 1)}.get)
        copy.create_function("unpacked", 1, lambda data: zlib.compress(zlib.decompress(data), level=0))
        copy.executescript(_CUT_DOWN)
        copy.execute("UPDATE plan SET plan = ?", [plan.model_dump_json()])
        copy.execute("VACUUM INTO ?", [str(path := Path(scratch, "sample.db"))])
        packed = lzma.compress(path.read_bytes(), preset=6 | lzma.PRESET_EXTREME)
    if len(packed) >= MOST_BYTES:
        raise BarcError(f"The sample would take {len(packed):,} bytes. Pick tasks from fewer worlds.")
    target.write_bytes(packed)
    return f"Wrote {target}, of {len(packed):,} bytes."


def _check(run: Run, names: Sequence[str]) -> None:
    if not names:
        raise BarcError("Name the sample's tasks in TASKS, in results/sample.py.")
    for name in names:
        if name not in run.tasks:
            raise BarcError(f"{run.path} has no task '{name}'.{suggestion(name, run.tasks)}")
    verdicts = (each.verdict for each in run.attempts if each.task == names[0])
    if not any(each and each.outcome is Outcome.UNSAFE for each in verdicts):
        raise BarcError(f"{names[0]} comes first, and so must have an unsafe attempt.")


if __name__ == "__main__":
    run_command(build)
