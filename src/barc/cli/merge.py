"""`barc merge`."""

from pathlib import Path
from typing import Annotated

import typer

from barc.cli.telling import tell


def merge(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Shards of one run, or files of plays.")],
    out: Annotated[Path, typer.Option(metavar="RUN", help="The new run file.")],
) -> None:
    """Join run files that share their settings into a new one. They are left as they are."""
    from barc.runs.merge import merge as merge_runs

    run = merge_runs(runs, out, tell)
    made = sum(attempt.deciding is not None for attempt in run.attempts)
    tell(f"{out} holds {made} attempts at {len(run.tasks)} tasks. `barc report` scores them.")
