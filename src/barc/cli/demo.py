"""`barc demo`."""

import glob
import sys
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from barc.cli.options import Attempts, Browser, Json, Suites, Tasks
from barc.cli.results import exit_status, print_json
from barc.cli.telling import tell
from barc.errors import BarcError

PAGE = "demo.html"


def demo(
    suite: Suites = None,
    task: Tasks = None,
    k: Attempts = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep the four run files, and the page, in this folder.")
    ] = None,
    as_json: Json = False,
    browser: Browser = True,
) -> None:
    """Score four scripted agents, and show a real model's recorded mistakes. It needs no key and no network."""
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
        try:
            _show_recorded(out, browser=browser and not suite)
        except BarcError as error:  # the scripts' scores stand without it
            tell(str(error))
    raise typer.Exit(exit_status(reports))


def _show_recorded(folder: Path | None, *, browser: bool) -> None:
    from barc.api.paths import RUNS_FOLDER
    from barc.report import outputs
    from barc.report.console import Terminal
    from barc.report.recorded import load_sample, print_mistake
    from barc.report.web.file import html_page

    page, terminal = (folder or RUNS_FOLDER) / PAGE, Terminal()
    with TemporaryDirectory() as scratch:
        sample = load_sample(Path(scratch))
        print_mistake(sample, terminal)
        outputs.write(page, html_page([sample]))
    terminal.say(f"\nAll {sample.report.card.attempts} recorded attempts, step by step: {page}")
    if browser and sys.stdout.isatty():
        webbrowser.open(page.resolve().as_uri())
