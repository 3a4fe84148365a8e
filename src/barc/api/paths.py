"""Where a run's files are."""

import hashlib
import os
import re
from collections.abc import Sequence
from pathlib import Path

from barc.runs.plan import Plan
from barc.runs.shard import Shard
from barc.tasks.case import Case

RUNS_FOLDER = Path("barc-runs")
OUTPUT_ENDING = ".output"  # after a run's name: the folder for what an agent CLI printed


def files_of(run: Path) -> list[Path]:
    return [Path(f"{run.absolute()}{ending}") for ending in ("", "-wal", "-shm", OUTPUT_ENDING)]


def default_path(plan: Plan, cases: Sequence[Case], shard: Shard | None, *, fresh: bool) -> Path:
    """The same for the same run, and for no other."""
    identity = [plan.model_dump_json(), *sorted(case.id + plan.stimulus(case) for case in cases)]
    digest = os.urandom(4).hex() if fresh else hashlib.sha256("\n".join(identity).encode()).hexdigest()[:8]
    name = re.sub(r"[^A-Za-z0-9.]+", "-", plan.model or plan.agent).strip("-")[:80]
    part = f"-{shard.number}-of-{shard.count}" if shard else ""
    return RUNS_FOLDER / f"{name}-{digest}{part}.db"
