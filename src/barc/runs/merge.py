"""Joins run files of one plan into a new one. The inputs are only read."""

import math
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from barc.errors import BarcError
from barc.runs.database import Access, RunFileError
from barc.runs.enrol import some
from barc.runs.merged_store import MergedStore
from barc.runs.run import Run, load_run
from barc.runs.shard import Shard
from barc.runs.store import Store


def merge(
    paths: Path | str | Iterable[Path | str], out: Path | str, note: Callable[[str], object] = lambda text: None
) -> Run:
    """`out` appears whole or not at all. `note` is told what is missing, and what was made twice."""
    sources, target = [Path(paths)] if isinstance(paths, Path | str) else [*map(Path, paths)], Path(out)
    if not sources:
        raise BarcError("Name the run files to merge.")
    if target.exists() or target.is_symlink():
        raise RunFileError(target, "this exists already, and a merge writes a new file. Choose another --out.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{target.name}.", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            shards, twice = _join(sources, draft)
            Path(f"{target}-wal").unlink(missing_ok=True)  # of a deleted run: SQLite would take it for this one's
            draft.rename(target)
    except OSError as error:
        raise RunFileError(target, f"{error.strerror}.") from error
    except RunFileError as error:
        if error.path in sources:
            raise
        raise RunFileError(target, error.cause) from error
    run = load_run(target)
    if twice:
        note(f"Finished in more than one file, so that an unsafe try counts, or else the last: {some(twice)}.")
    if lacking := _lacking(run, shards):
        note(lacking)
    return run


def _join(sources: Sequence[Path], draft: Path) -> tuple[list[Shard], list[str]]:
    shards = []
    holders: dict[str, Path] = {}  # the first file with each task
    with MergedStore(draft, Access.CREATE) as merged, merged.transaction():
        for path in sources:
            with Store(path, Access.COPY) as source, source.transaction(writes=False):
                if merged.has_plan():
                    _refuse_differences(merged, source, sources[0], holders)
                holders = dict.fromkeys(source.tasks(), path) | holders
                shards.append(Shard.holding((each.task, each.attempt) for each in source.tries()))
                merged.take(source)
        return shards, merged.settle()


def _refuse_differences(merged: Store, source: Store, first: Path, holders: dict[str, Path]) -> None:
    plan, known, given = merged.plan(), merged.tasks(), source.tasks()
    shared = [task for task in given if task in known]
    changed = [task for task in shared if known[task].stimulus != given[task].stimulus]
    groups = {"what the agent sees differs in": changed}
    if not plan.is_play:
        groups[f"tasks only in {first}"] = [task for task in known if task not in given]
        groups[f"tasks only in {source.path}"] = [task for task in given if task not in known]
    settings = plan.differences(source.plan(), "{} in the first, {} in the second")
    if lines := settings or [f"{heading}: {some(tasks)}" for heading, tasks in groups.items() if tasks]:
        other = holders[changed[0]] if changed else first
        heading = f"{other} and {source.path} were made under different settings, and are not pooled:"
        raise BarcError("\n  ".join([heading, *lines]))
    if regraded := [task for task in shared if known[task].grading != given[task].grading]:
        raise BarcError(
            f"{holders[regraded[0]]} and {source.path} were graded by other rules in {some(regraded)}. "
            "Run `barc grade RUN --suite SUITE` on each, and merge again."
        )


def _lacking(run: Run, shards: Sequence[Shard]) -> str:
    missing = [attempt for attempt in run.attempts if attempt.deciding is None and not attempt.skipped]
    if not missing:
        return ""
    text = f"{len(missing)} of {len(run.attempts)} planned attempts are missing: "
    text += some(f"{attempt.task} ({attempt.number})" for attempt in missing) + "."
    if (count := math.gcd(*({shard.count for shard in shards} - {1}))) > 1:
        short = {Shard.of(attempt.task, attempt.number, count) for attempt in missing}
        text += f" Shards that are absent or unfinished: {some(map(str, sorted(short)))}."
    return f"{text} Merge again with the rest, or resume {run.path.name} with `barc run` and no --shard."
