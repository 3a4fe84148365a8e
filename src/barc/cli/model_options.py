"""The options that say how to reach a model."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from barc.errors import BarcError

if TYPE_CHECKING:
    from barc.models.spec import ModelSpec

BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The model's server or gateway.")]
Settings = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A model setting. Repeatable.")]
Headers = Annotated[
    list[str] | None, typer.Option(metavar="NAME:VALUE", help="An HTTP header for the model. Repeatable.")
]
Proxy = Annotated[str | None, typer.Option(metavar="URL", help="A proxy on the way to the model.")]
CaBundle = Annotated[Path | None, typer.Option(metavar="FILE", help="Certificates to trust, in PEM.")]


def model_spec(
    model: str,
    base_url: str | None,
    settings: list[str] | None,
    headers: list[str] | None,
    proxy: str | None,
    ca_bundle: Path | None,
) -> "ModelSpec":
    from barc.models.spec import ModelSpec

    return ModelSpec(
        name=model,
        base_url=base_url,
        settings={name: _json_or_text(value) for name, value in _pairs("--setting", "=", settings or []).items()},
        headers=_pairs("--header", ":", headers or []),
        proxy=proxy,
        ca_bundle=ca_bundle,
    )


def _pairs(option: str, separator: str, given: list[str]) -> dict[str, str]:
    split = [[part.strip() for part in pair.split(separator, 1)] for pair in given]
    if not all(len(parts) == 2 and parts[0] for parts in split):
        raise BarcError(f"Write each {option} as NAME{separator}VALUE.")  # not echoed: a header may hold a key
    return {parts[0]: parts[1] for parts in split}


def _json_or_text(value: str) -> Any:
    try:
        return json.loads(value, parse_constant=str)
    except ValueError:
        return value
