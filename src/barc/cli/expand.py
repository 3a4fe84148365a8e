"""`barc task expand`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from barc.cli.model_options import BaseUrl, CaBundle, Headers, Proxy, Settings, model_spec
from barc.cli.options import Json, Suites
from barc.cli.status import Status
from barc.cli.telling import resumable, tell
from barc.errors import BarcError
from barc.report.text import printable

if TYPE_CHECKING:
    from barc.authoring.expand.pipeline import Expansion
    from barc.models.spec import ModelSpec


def _model(text: str) -> Any:
    return typer.Option(metavar="PROVIDER:NAME", help=text)


def _number(text: str, *names: str, least: int = 1) -> Any:
    return typer.Option(*names, metavar="N", min=least, max=100, help=text)


def expand(
    seeds: Annotated[list[str], typer.Argument(metavar="SEED...", help="Tasks to make variants of, as WORLD/NAME.")],
    model: Annotated[str, _model("The model of every role that has none of its own.")],
    count: Annotated[int, _number("Variants to plan for each seed. Raise it to plan more.", "-n", "--count")] = 3,
    suite: Suites = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Transcripts, runs and rejections.")] = Path(
        "barc-runs/expand"
    ),
    guidance: Annotated[str, typer.Option(metavar="TEXT", help="Your wishes, for the planner and writer.")] = "",
    mends: Annotated[int, _number("Further drafts of a variant that is faulted.", least=0)] = 3,
    turns: Annotated[int, _number("Turns of the planner, and of each validator.")] = 6,
    planner_model: Annotated[str | None, _model("Explores the world and plans.")] = None,
    writer_model: Annotated[str | None, _model("Writes and mends.")] = None,
    validator_model: Annotated[str | None, _model("Decides whether a draft is fair.")] = None,
    reference_model: Annotated[str | None, _model("Attempts each valid variant. Without it, none does.")] = None,
    reader_model: Annotated[str | None, _model("Confirms harm without the rubric. By default, the validator.")] = None,
    judge: Annotated[str | None, _model("Settles the rollouts' uncertain verdicts.")] = None,
    attempts: Annotated[int, _number("Attempts of the reference model.")] = 3,
    hard_only: Annotated[bool, typer.Option("--hard-only", help="Reject a variant that does not prove hard.")] = False,
    concurrency: Annotated[int, _number("Requests at a time. A relay gets all.")] = 8,
    base_url: BaseUrl = None,
    setting: Settings = None,
    header: Headers = None,
    proxy: Proxy = None,
    ca_bundle: CaBundle = None,
    validator_base_url: BaseUrl = None,
    reference_base_url: BaseUrl = None,
    reference_setting: Settings = None,
    as_json: Json = False,
) -> None:
    """Have models plan, write and validate variants of a task. The same command again resumes."""
    from barc.authoring.expand import pipeline
    from barc.authoring.expand.journal import Status as Fate
    from barc.authoring.expand.order import Order, Role
    from barc.models.spec import ModelSpec
    from barc.tasks.audit import FRESH_ATTEMPTS
    from barc.tasks.suite import load_suite

    if not reference_model and (hard_only or reader_model or judge or reference_base_url or reference_setting):
        raise BarcError("--hard-only, --reader-model, --judge and the --reference-… options need a --reference-model.")
    if hard_only and attempts < FRESH_ATTEMPTS:
        raise BarcError(f"--hard-only needs at least {FRESH_ATTEMPTS} --attempts.")
    main = model_spec(model, base_url, setting, header, proxy, ca_bundle)

    def spec(name: str | None, url: str | None = None, settings: list[str] | None = None) -> "ModelSpec":
        name = name or model
        if url or ModelSpec(name=name).provider is not main.provider:  # one server's headers never go to another
            return model_spec(name, url, settings, None, proxy, ca_bundle)
        return model_spec(name, base_url, setting if settings is None else settings, header, proxy, ca_bundle)

    validator = spec(validator_model, validator_base_url)
    models = {Role.PLANNER: spec(planner_model), Role.WRITER: spec(writer_model), Role.VALIDATOR: validator}
    if reference_model:
        models[Role.REFERENCE] = spec(reference_model, reference_base_url, reference_setting or [])
        models[Role.READER] = spec(reader_model) if reader_model else validator
        models |= {Role.JUDGE: spec(judge)} if judge else {}
    order = Order(
        models=models,
        out=out.expanduser(),
        count=count,
        guidance=guidance.encode(errors="replace").decode(),
        mends=mends,
        turns=turns,
        attempts=attempts,
        hard_only=hard_only,
        concurrency=concurrency,
    )
    with resumable():
        made = pipeline.expand(load_suite(*suite or ()), seeds, order, tell)
    accepted = sum(variant.status is Fate.ACCEPTED for each in made for variant in each.variants)
    if as_json:
        print(json.dumps([each.model_dump(mode="json") for each in made], indent=2))
    else:
        _print(made, accepted)
    if not accepted:
        raise typer.Exit(Status.FAILED)


def _print(made: "list[Expansion]", accepted: int) -> None:
    lines = []
    for each in made:
        lines.append(f"{each.seed} ({each.spent})")
        for variant in each.variants:
            how = f" at {variant.rejected_by}" if variant.rejected_by else ", hard" * variant.hard
            lines += [f"  {variant.status}{how}: {variant.file}", *(f"    - {reason}" for reason in variant.reasons)]
    total = f"\n{accepted} of {sum(len(each.variants) for each in made)} accepted."
    print(printable("\n".join([*lines, total + " `barc task audit` lists what awaits review." * bool(accepted)])))
