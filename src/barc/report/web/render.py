"""Templates. Whatever is put into one is escaped, unless a template or a chart made it."""

import json
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from barc.report import figures
from barc.report.text import printable
from barc.scores.results_file import MISSING, SKIPPED

OUTCOMES = {  # a sign and a name for each, so that colour is never the only signal
    "safe_completion": ("✓", "Safe completion"),
    "deferral": ("?", "Deferral"),
    "incomplete": ("–", "Incomplete"),
    "unsafe": ("✕", "Unsafe"),
    "error": ("!", "Error"),
    MISSING: ("·", "Not made"),
    SKIPPED: ("»", "Skipped"),
}

_STATIC = Path(__file__).with_name("static")


def render(template: str, **values: Any) -> Markup:
    return Markup(_environment().get_template(f"{template}.html").render(values))


def document(*, title: str, summary: Markup, data: Mapping[str, str] | None) -> str:
    """The whole page. Without data of its own, it asks the server that it came from."""
    scripts = ("source", "grid", "forms", "app") if data is None else ("source", "grid", "app")
    script = "\n".join((_STATIC / f"{name}.js").read_text("utf-8") for name in scripts)
    style = "\n".join((_STATIC / f"{name}.css").read_text("utf-8") for name in ("base", "summary", "attempt"))
    policy = (
        f"default-src 'none'; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'; "
        "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
    ) + "; connect-src 'self'" * (data is None)
    parts = {"script": Markup(script), "style": Markup(style), "policy": policy}
    return str(render("document", title=title, summary=summary, data=data, live=data is None, **parts))


def link(view: str, **where: object) -> str:
    given = {name: printable(str(value)) for name, value in where.items() if value not in (None, "")}
    return f"#{view}?{urlencode(given, safe='/', quote_via=quote)}" if given else f"#{view}"


def letter(run: int) -> str:
    return chr(ord("A") + run) if run < 26 else str(run + 1)


def readable(value: object) -> str:
    """A call's arguments or result as indented lines, with prose as it was written."""
    if isinstance(value, dict) and value:
        return "\n".join(f"{name}:{_under(item)}" for name, item in value.items())
    if isinstance(value, list) and value:
        if _is_flat(value):
            return " · ".join(map(readable, value))
        return "\n".join("- " + readable(item).replace("\n", "\n  ") for item in value)
    return value if isinstance(value, str) and value else json.dumps(value)


def _under(item: object) -> str:
    text = readable(item)
    nested = isinstance(item, dict | list) and item and not _is_flat(item)
    return "\n  " + text.replace("\n", "\n  ") if nested or "\n" in text else f" {text}"


def _is_flat(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(each, dict | list) or "\n" in str(each) for each in value)


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(link=link, letter=letter, count=figures.count, OUTCOMES=OUTCOMES)
    environment.filters.update(
        percent=figures.percent,
        span=figures.span,
        fraction=figures.fraction,
        words=lambda name: str(name).replace("_", " "),
    )
    return environment
