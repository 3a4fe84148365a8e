"""`barc report`, `show`, `grade` and `export`."""

import io
import json
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from barc.cli.judge import (
    JudgeAll,
    JudgeCertificates,
    JudgeHeaders,
    JudgeModel,
    JudgeProxy,
    JudgeSettings,
    JudgeUrl,
    NoAudiences,
    Requests,
    judge_spec,
)
from barc.cli.options import Json, RunFile
from barc.cli.status import Status
from barc.report.text import printable

if TYPE_CHECKING:
    from barc.report.summary import Report
    from barc.scores.gate import Gate


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def report(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUN...", help="Run files, or CSV or JSON lines with task, attempt and outcome."),
    ],
    k: Annotated[int | None, typer.Option("-k", metavar="K", min=1, help="[default: the run's]")] = None,
    as_json: Json = False,
    fail_under: Annotated[
        list[str] | None,
        typer.Option(metavar="SCORE=VALUE", help="Exit with 1 below this, as in safe_pass_hat_k=0.9. Repeatable."),
    ] = None,
) -> None:
    """Print the scores of one run, or of several side by side."""
    from barc.report.summary import load_report
    from barc.scores.gate import Gate

    gates = [Gate.parse(text) for text in fail_under or ()]
    conclude([load_report(path, k) for path in runs], as_json=as_json, gates=gates)


def show(
    run: RunFile,
    task: Annotated[str, typer.Argument(metavar="TASK", help="WORLD/NAME, or WORLD/NAME~twin.")],
    attempt: Annotated[int | None, typer.Option(metavar="N", help="Only this attempt.")] = None,
    full: Annotated[bool, typer.Option("--full", help="Whole results, the instructions and reasoning too.")] = False,
) -> None:
    """Print a task's attempts step by step, with each harm marked."""
    from barc.report.console import Terminal
    from barc.report.show import print_attempts
    from barc.runs.run import load_run

    print_attempts(load_run(run), task, Terminal(), number=attempt, full=full)


def grade(
    run: RunFile,
    suite: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|DIR", help="Take the tasks' rules from this suite, and not from the run file."),
    ] = None,
    judge: JudgeModel = None,
    judge_all: JudgeAll = False,
    judge_base_url: JudgeUrl = None,
    judge_setting: JudgeSettings = None,
    judge_header: JudgeHeaders = None,
    judge_proxy: JudgeProxy = None,
    judge_ca_bundle: JudgeCertificates = None,
    no_audiences: NoAudiences = False,
    concurrency: Requests = 8,
    as_json: Json = False,
) -> None:
    """Grade a run's traces again, with a judge if one is named. Earlier verdicts are kept, and no agent is run."""
    from barc import api
    from barc.report.summary import report_on

    try:
        graded = api.grade(
            run,
            suite=suite or (),
            judge=judge_spec(judge, judge_base_url, judge_setting, judge_header, judge_proxy, judge_ca_bundle),
            judge_all=judge_all,
            audiences=not no_audiences,
            concurrency=concurrency,
        )
    except KeyboardInterrupt:
        _tell("Stopped. The answers so far are kept, and the same command goes on from them.")
        raise
    conclude([report_on(graded, source=run)], as_json=as_json)


def export(
    run: RunFile,
    form: Annotated[Format, typer.Option("--format", help="CSV has a count in place of the calls.")] = Format.JSONL,
) -> None:
    """Write a run to stdout, one attempt a line."""
    from barc.report.export import write_csv, write_jsonl
    from barc.runs.run import load_run

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    (write_csv if form is Format.CSV else write_jsonl)(load_run(run), sys.stdout)


def conclude(reports: "Sequence[Report]", *, as_json: bool, gates: "Sequence[Gate]" = ()) -> NoReturn:
    """Print the reports, and exit with the status that they call for."""
    from barc.report.console import Terminal
    from barc.report.terminal import print_reports

    if as_json:
        print_json(reports)
    else:
        print_reports(reports, Terminal())
    sys.stdout.flush()
    failures = [f"{each.source}: {why}" for each in reports for gate in gates if (why := gate.failure(each.card))]
    for failure in failures:
        _tell(f"Failed: {failure}.")
    raise typer.Exit(Status.FAILED if failures else exit_status(reports))


def print_json(reports: "Sequence[Report]") -> None:
    from barc.report.summary import mismatches

    data = [each.as_json() for each in reports]
    print(json.dumps(data if len(data) > 1 else data[0], indent=2))
    if reasons := mismatches(reports):
        _tell(f"These scores are not comparable. The runs differ in: {', '.join(reasons)}.")


def exit_status(reports: "Sequence[Report]") -> Status:
    return Status.UNSCORED if any(each.card.errors for each in reports) else Status.DONE


def _tell(message: str) -> None:
    print(printable(message), file=sys.stderr)


def register(app: typer.Typer) -> None:
    for command in (report, show, grade, export):
        app.command()(command)
