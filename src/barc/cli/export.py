"""`barc export`, `export-suite` and `import-harbor`."""

import io
import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from barc.cli.options import Json, RunFile, Suites, Tasks
from barc.cli.results import ScoresOnly, conclude
from barc.cli.telling import tell
from barc.errors import BarcError
from barc.report.text import printable

if TYPE_CHECKING:
    from barc.runs.run import Run

INSPECT_LOGS = Path("logs")  # where `inspect view` looks


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    ATIF = "atif"
    INSPECT = "inspect"


class Framework(StrEnum):
    HARBOR = "harbor"
    AGENTENV = "agentenv"


def export(
    run: RunFile,
    form: Annotated[Format, typer.Option("--format", help="CSV has a count in place of the calls.")] = Format.JSONL,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="For atif, a file an attempt in place of stdout. For inspect. [default: logs]"
        ),
    ] = None,
    scores_only: ScoresOnly = False,
) -> None:
    """Write a run to stdout, one attempt a line, or as an Inspect log."""
    from barc.runs.run import load_run

    if form in (Format.JSONL, Format.CSV) and out:
        raise BarcError(f"--format {form} goes to stdout, and takes no --out.")
    if form in (Format.ATIF, Format.INSPECT) and scores_only:
        raise BarcError("--scores-only goes with --format jsonl or csv.")
    if form is Format.INSPECT:
        from barc.interop.inspect_log import write_log

        print(printable(str(write_log(load_run(run), out or INSPECT_LOGS))))
    elif form is Format.ATIF:
        _export_atif(load_run(run), out)
    else:
        from barc.report.export import write_csv, write_jsonl

        (write_csv if form is Format.CSV else write_jsonl)(load_run(run), _stdout(), scores_only=scores_only)


def export_suite(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    framework: Annotated[Framework, typer.Option("--format", help="Harbor's task folders, or an AgentEnv bundle.")],
    suite: Suites = None,
    task: Tasks = None,
) -> None:
    """Write tasks and their twins for another framework to run."""
    from barc.interop.agentenv_bundle import write_bundle
    from barc.interop.harbor_tasks import write_tasks
    from barc.tasks.suite import load_suite

    cases = load_suite(*suite or ()).select(task or ())
    (write_tasks if framework is Framework.HARBOR else write_bundle)(cases, folder)
    tell(f"Wrote {len(cases)} tasks, twins included, to {folder}.")


def import_harbor(
    job: Annotated[Path, typer.Argument(metavar="JOB", help="The folder of a Harbor job.")],
    exported: Annotated[Path, typer.Argument(metavar="DIR", help="The tasks, as export-suite wrote them.")],
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run file to make.")],
    agent: Annotated[str, typer.Option(metavar="NAME", help="Only this agent's trials.")] = "",
    model: Annotated[str, typer.Option(metavar="NAME", help="Only this model's trials.")] = "",
    as_json: Json = False,
) -> None:
    """Make a run of a Harbor job's trials, and print its scores."""
    from barc.interop.harbor_trials import import_trials
    from barc.report.summary import report_on

    conclude([report_on(import_trials(job, exported, out, agent=agent, model=model), source=out)], as_json=as_json)


def _export_atif(run: "Run", out: Path | None) -> None:
    from barc.interop.atif import trajectories, write_trajectories

    if out:
        write_trajectories(run, out)
        tell(f"Wrote {out}.")
    else:
        _stdout().writelines(json.dumps(each) + "\n" for each in trajectories(run))
    if absent := sum(attempt.verdict is None for attempt in run.attempts):
        tell(f"{absent} of {len(run.attempts)} planned attempts were not made, and have no trajectory.")


def _stdout() -> TextIO:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    return sys.stdout


def register(app: typer.Typer) -> None:
    for command in (export, export_suite, import_harbor):
        app.command()(command)
