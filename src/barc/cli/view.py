"""`barc view`."""

import getpass
import sys
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from barc.cli.labels import KindOption
from barc.cli.options import Browser


def view(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Run files, finished or still going.")],
    k: Annotated[int | None, typer.Option("-k", metavar="K", min=1, help="[default: the run's]")] = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="On 127.0.0.1. 0 takes any.")] = 7272,
    browser: Browser = True,
    labeller: Annotated[str, typer.Option(metavar="NAME", help="Who reviews. [default: your user name]")] = "",
    kind: Annotated[KindOption, typer.Option(help="What reviews.")] = KindOption.HUMAN,
    suite: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|DIR", help="Whose task files take the audits. Repeatable. [default: the bundled ones]"
        ),
    ] = None,
    shared: Annotated[bool, typer.Option("--shared", help="Compare runs on the tasks that they share.")] = False,
) -> None:
    """Browse runs and their worlds, label attempts and audit tasks, in a browser."""
    from barc.report.web.review import Reviewer
    from barc.report.web.server import serve
    from barc.report.web.viewer import Viewer
    from barc.scores.labels import Kind

    def announce(address: str) -> None:
        print(address, flush=True)
        print("Serving until Ctrl-C.", file=sys.stderr)
        if browser and sys.stdout.isatty():
            webbrowser.open(address)

    reviewer = Reviewer(labeller.strip() or _user(), Kind(kind))
    with Viewer(runs, reviewer, k=k, shared=shared, suites=suite or ()) as viewer:
        serve(viewer, port, announce)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "reviewer"
