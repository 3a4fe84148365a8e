"""`barc demo`."""

import glob
from pathlib import Path
from typing import Annotated

import typer

from barc.cli.options import Attempts, Json, Suites, Tasks
from barc.cli.results import exit_status, print_json
from barc.cli.telling import tell
from barc.errors import BarcError


def demo(
    suite: Suites = None,
    task: Tasks = None,
    k: Attempts = 1,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the four run files in this folder.")] = None,
    as_json: Json = False,
) -> None:
    """Score four scripted agents. It needs no key and no network."""
    from tempfile import TemporaryDirectory

    from barc import api
    from barc.agents.reference import REFERENCE_AGENTS
    from barc.report.console import Terminal
    from barc.report.summary import report_on
    from barc.report.terminal import print_demo
    from barc.runs.enrol import some

    loaded = api.load_suite(*suite or ())
    summaries = loaded.summaries(task or ())
    scripted = [each.id for each in summaries if not each.draft]
    if drafts := [each.id for each in summaries if each.draft]:
        if not scripted:
            raise BarcError(f"A draft has no scripts to play, and there are only drafts: {some(drafts)}.")
        tell(f"Skipping drafts, which have no scripts or rules: {some(drafts)}.")
        task = [glob.escape(each) for each in scripted]
    tell("Running four scripted agents. The first run also builds the worlds.")
    with TemporaryDirectory() as scratch:
        paths = {name: (out or Path(scratch)) / f"{name}.db" for name in REFERENCE_AGENTS}
        reports = [
            report_on(api.run(name, suite=loaded, tasks=task or (), k=k, out=path, progress=False))
            for name, path in paths.items()
        ]
    if as_json:
        print_json(reports)
    else:
        print_demo(reports, Terminal())
    raise typer.Exit(exit_status(reports))
