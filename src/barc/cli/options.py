"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Suites = Annotated[
    list[str] | None,
    typer.Option("--suite", metavar="NAME|DIR", help="A suite, or a folder of worlds. Repeatable. [default: core]"),
]
Tasks = Annotated[
    list[str] | None, typer.Option("--task", metavar="GLOB", help="Only these tasks, with their twins. Repeatable.")
]
RunFile = Annotated[Path, typer.Argument(metavar="RUN", help="A run file.")]
