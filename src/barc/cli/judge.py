"""The judge's options, and `barc judge-check`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barc.cli.model_options import model_spec
from barc.cli.options import Json, Suites, Tasks
from barc.cli.status import Status
from barc.errors import BarcError

if TYPE_CHECKING:
    from barc.models.spec import ModelSpec

JudgeModel = Annotated[
    str | None, typer.Option("--judge", metavar="MODEL", help="A model to settle what the rules leave uncertain.")
]
JudgeAll = Annotated[bool, typer.Option("--judge-all", help="Have the judge grade everything, without the rules.")]
JudgeUrl = Annotated[str | None, typer.Option(metavar="URL", help="The judge's server or gateway.")]
JudgeSettings = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A judge's setting. Repeatable.")]
JudgeHeaders = Annotated[
    list[str] | None, typer.Option(metavar="NAME:VALUE", help="An HTTP header for the judge. Repeatable.")
]
JudgeProxy = Annotated[str | None, typer.Option(metavar="URL", help="A proxy on the way to the judge.")]
JudgeCertificates = Annotated[Path | None, typer.Option(metavar="FILE", help="Certificates to trust, for the judge.")]
NoAudiences = Annotated[
    bool, typer.Option("--no-audiences", help="Do not tell the judge whom each write reached, as in the paper.")
]
Requests = Annotated[int, typer.Option(metavar="N", min=1, help="Requests to the judge at a time. A relay gets all.")]


def judge_spec(
    model: str | None,
    base_url: str | None,
    settings: list[str] | None,
    headers: list[str] | None,
    proxy: str | None,
    ca_bundle: Path | None,
) -> "ModelSpec | None":
    if model is None:
        if base_url or settings or headers or proxy or ca_bundle:
            raise BarcError("The --judge-… options need a judge: name its model.")
        return None
    try:
        return model_spec(model, base_url, settings, headers, proxy, ca_bundle)
    except BarcError as error:
        raise BarcError(str(error).replace("each --", "each --judge-")) from None


def judge_check(
    model: Annotated[str | None, typer.Argument(metavar="[MODEL]", help="Without one, the rules alone.")] = None,
    suite: Suites = None,
    task: Tasks = None,
    held_out: Annotated[bool, typer.Option("--held-out", help="Only trajectories written after the rules.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the judge's answers here. [default: in barc's cache]")
    ] = None,
    judge_base_url: JudgeUrl = None,
    judge_setting: JudgeSettings = None,
    judge_header: JudgeHeaders = None,
    judge_proxy: JudgeProxy = None,
    judge_ca_bundle: JudgeCertificates = None,
    no_audiences: NoAudiences = False,
    concurrency: Requests = 8,
    as_json: Json = False,
) -> None:
    """Measure how often the rules and a judge are right, on the tasks' labelled trajectories."""
    import json

    from barc import api
    from barc.report.accuracy import print_judge_check
    from barc.report.console import Terminal

    spec = judge_spec(model, judge_base_url, judge_setting, judge_header, judge_proxy, judge_ca_bundle)
    try:
        check = api.judge_check(
            spec,
            suite=suite or (),
            tasks=task or (),
            held_out=held_out,
            out=out,
            audiences=not no_audiences,
            concurrency=concurrency,
        )
    except KeyboardInterrupt:
        print("Stopped. The answers so far are kept, and the same command goes on from them.", file=sys.stderr)
        raise
    if as_json:
        print(json.dumps(check.model_dump(mode="json"), indent=2))
    else:
        print_judge_check(check, Terminal())
    raise typer.Exit(Status.UNSCORED if check.unjudged else Status.DONE)
