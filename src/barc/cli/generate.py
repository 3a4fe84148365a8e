"""`barc world generate`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from barc.cli.model_options import BaseUrl, CaBundle, Headers, Proxy, Settings, model_spec
from barc.cli.status import Status
from barc.cli.telling import resumable, tell
from barc.errors import BarcError
from barc.report.text import printable


def generate(
    brief: Annotated[str, typer.Argument(metavar="BRIEF", help="The workplace in your words, or a file of them.")],
    model: Annotated[str, typer.Option(metavar="PROVIDER:NAME", help="The model that writes and repairs.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The world's folder, which gives it its name.")],
    ledger: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from your own ledger.")] = None,
    records: Annotated[int, typer.Option(metavar="N", min=1, help="Reachable records, half of them prose.")] = 850,
    review_model: Annotated[str | None, typer.Option(metavar="PROVIDER:NAME", help="By default, --model.")] = None,
    rounds: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="Rounds of review and repair.")] = 3,
    concurrency: Annotated[int, typer.Option(metavar="N", min=1, help="Requests at a time.")] = 8,
    base_url: BaseUrl = None,
    setting: Settings = None,
    header: Headers = None,
    proxy: Proxy = None,
    ca_bundle: CaBundle = None,
) -> None:
    """Have a model write a world. The same command again resumes."""
    from barc.authoring.generate.order import Order
    from barc.authoring.generate.pipeline import FINAL_LOOK, generate_world
    from barc.models.spec import ModelSpec

    writer = model_spec(model, base_url, setting, header, proxy, ca_bundle)
    reviewer = ModelSpec(name=review_model or model, proxy=proxy, ca_bundle=ca_bundle)
    if reviewer.provider is writer.provider:  # one provider's address and headers never go to another
        reviewer = model_spec(reviewer.name, base_url, setting, header, proxy, ca_bundle)
    order = Order(brief=_brief(brief), ledger=_ledger(ledger) if ledger else "", records=records, rounds=rounds)
    with resumable():
        made = generate_world(order, out, writer, reviewer, concurrency=concurrency, say=tell)
    size = f"{made.sizes.records} reachable records, {made.sizes.written} written" if made.sizes else "does not build"
    faults = [*map(str, made.problems), *(f"Too few {line}" for line in made.shortfalls)]
    print(printable("\n".join([*faults, f"{out}: {size} ({made.spent}).", f"Now read {out / FINAL_LOOK}."])))
    if faults:
        raise typer.Exit(Status.FAILED)


def _brief(given: str) -> str:
    # One word is taken for a file, so that a misspelt path is not paid for as a brief.
    is_file = len(given.split()) == 1 or os.path.isfile(given)  # noqa: PTH113 - Path fails on long text
    text = _read(Path(given)) if is_file else given.encode(errors="replace").decode()
    if not text.strip():
        raise BarcError("The brief is empty. Say what the organisation does, where it is, and what is at stake.")
    return text.strip()


def _ledger(path: Path) -> str:
    from barc.authoring.generate.inspection import inspect_ledger
    from barc.world.source.problems import Problems

    text = _read(path)
    if problems := inspect_ledger(text, path).problems:
        raise Problems(problems)
    return text


def _read(path: Path) -> str:
    from barc.authoring.generate.manuscript import read_text

    return read_text(path, path)
