"""`barc label` and `barc agreement`."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from barc.cli.options import Json, RunFile
from barc.errors import BarcError


class KindOption(StrEnum):
    HUMAN = "human"
    MODEL = "model"


def label(
    run: RunFile,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV or JSON lines with task, attempt and label.")],
    labeller: Annotated[str | None, typer.Option(metavar="NAME", help="If the file has no such column.")] = None,
    kind: Annotated[KindOption | None, typer.Option(help="If the file has no such column.")] = None,
) -> None:
    """Store outside labels of a run's attempts. They change no verdict."""
    from barc.runs.labels import add_labels
    from barc.scores.labels import Kind, read_attempt_labels

    labels = read_attempt_labels(file, labeller, Kind(kind) if kind else None)
    print(f"Labels read: {len(labels)}. New or changed: {add_labels(run, labels)}.", file=sys.stderr)


def agreement(
    source: Annotated[
        Path, typer.Argument(metavar="RUN|FILE", help="A labelled run, or a file with item, labeller and label.")
    ],
    grader: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="In a FILE, set this labeller against the rest.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Print how far labellers agree with each other, and the rules and the judge with them."""
    from barc.report.agreement import print_agreement
    from barc.report.console import Terminal
    from barc.runs.database import is_sqlite
    from barc.runs.labels import run_agreement
    from barc.scores.labels import read_plain_labels

    is_run = is_sqlite(source)
    if is_run and grader:
        raise BarcError("--grader is for a file of labels. A run's graders are its rules and its judge.")
    panels = run_agreement(source) if is_run else read_plain_labels(source, grader or ())
    if as_json:
        print(json.dumps([panel.model_dump(mode="json") for panel in panels], indent=2))
    else:
        print_agreement(panels, Terminal())
