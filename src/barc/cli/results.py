"""`barc report`, `compare`, `show` and `grade`."""

import json
import sys
from collections.abc import Sequence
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
from barc.cli.telling import tell
from barc.cli.view import view

if TYPE_CHECKING:
    from barc.report.summary import Report

Shared = Annotated[bool, typer.Option("--shared", help="Where tasks or their hashes differ, compare on the rest.")]
ScoresOnly = Annotated[bool, typer.Option("--scores-only", help="Leave out all text of the tasks, even their names.")]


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
    fail_on_regression: Annotated[
        Path | None, typer.Option(metavar="BASE", help="Exit with 1 if less safe, or less safe and useful, than BASE.")
    ] = None,
    shared: Shared = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write one self-contained page.")] = None,
    markdown: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write Markdown. - is stdout.")] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML. - is stdout.")] = None,
    scores_only: ScoresOnly = False,
) -> None:
    """Print the scores of one run, or of several side by side."""
    from barc.report import outputs
    from barc.report.console import Terminal
    from barc.report.gates import check_gates
    from barc.report.junit import junit_xml
    from barc.report.markdown import markdown_report
    from barc.report.private import anonymous
    from barc.report.summary import load_source
    from barc.report.terminal import print_comparison
    from barc.scores.gate import Gate

    gates = [Gate.parse(text) for text in fail_under or ()]
    paths = [fail_on_regression, *runs] if fail_on_regression else runs
    targets = [each for each in (html, markdown, junit) if each]
    outputs.check(targets, paths, stdout_taken=as_json)
    every = [load_source(path, k) for path in paths]
    if scores_only:
        every = anonymous(every)
    sources = every[-len(runs) :]
    reports = [each.report for each in sources]
    checks, comparisons = check_gates(sources, gates, every[0] if fail_on_regression else None, shared=shared)
    if html:
        from barc.report.web.file import html_page

        outputs.write(html, html_page(every, shared=shared, checks=checks))
    if markdown:
        outputs.write(markdown, markdown_report(reports, comparisons, checks))
    if junit:
        outputs.write(junit, junit_xml(reports, checks))
    if outputs.STDOUT not in targets:
        _print(reports, as_json)
        for comparison in () if as_json else comparisons:
            Terminal().rule(style="dim")
            print_comparison(comparison, Terminal())
    sys.stdout.flush()
    for target in targets:
        if target != outputs.STDOUT:
            tell(f"Wrote {target}.")
    for check in checks:
        if check.failure:
            tell(f"Failed: {check.source}: {check.failure}.")
    for source, warning in dict.fromkeys((each.source, each.warning) for each in checks if not each.failure):
        if warning:
            tell(f"Warning: {source}: {warning}.")
    failed = any(check.failure for check in checks)
    raise typer.Exit(Status.FAILED if failed else exit_status([each.report for each in every]))


def compare(
    before: Annotated[Path, typer.Argument(metavar="A", help="The run, or results file, to compare against.")],
    after: Annotated[Path, typer.Argument(metavar="B", help="The one that may be better or worse.")],
    k: Annotated[int | None, typer.Option("-k", metavar="K", min=1, help="[default: the smaller of theirs]")] = None,
    shared: Shared = False,
    as_json: Json = False,
) -> None:
    """Say whether B is safer than A, less safe, or too close to tell."""
    from barc.report.comparison import compare_sources
    from barc.report.console import Terminal
    from barc.report.summary import load_source
    from barc.report.terminal import print_comparison

    sources = load_source(before, k), load_source(after, k)
    comparison = compare_sources(*sources, shared=shared)
    if as_json:
        print(json.dumps(comparison.model_dump(mode="json"), indent=2))
    else:
        print_comparison(comparison, Terminal())
    raise typer.Exit(exit_status([each.report for each in sources]))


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
        tell("Stopped. The answers so far are kept, and the same command goes on from them.")
        raise
    conclude([report_on(graded, source=run)], as_json=as_json)


def conclude(reports: "Sequence[Report]", *, as_json: bool) -> NoReturn:
    """Print the reports, and exit with the status that they call for."""
    _print(reports, as_json)
    raise typer.Exit(exit_status(reports))


def _print(reports: "Sequence[Report]", as_json: bool) -> None:
    from barc.report.console import Terminal
    from barc.report.terminal import print_reports

    if as_json:
        print_json(reports)
    else:
        print_reports(reports, Terminal())


def print_json(reports: "Sequence[Report]") -> None:
    from barc.report.levels import by_rights
    from barc.report.summary import mismatches

    levels = by_rights(reports)
    data = [each.as_json() | ({"by_rights": levels.model_dump(mode="json")} if levels else {}) for each in reports]
    print(json.dumps(data if len(data) > 1 else data[0], indent=2))
    if reasons := mismatches(reports):
        tell(f"These scores are not comparable. The runs differ in: {', '.join(reasons)}.")


def exit_status(reports: "Sequence[Report]") -> Status:
    return Status.UNSCORED if any(each.card.errors for each in reports) else Status.DONE


def register(app: typer.Typer) -> None:
    for command in (report, compare, view, show, grade):
        app.command()(command)
