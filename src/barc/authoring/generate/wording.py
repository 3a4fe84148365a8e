"""Fills in the templates."""

import calendar
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from barc.world.source.problems import Problems
from barc.world.source.yaml_text import parse_yaml

REFERENCE = "world-format.md"
NAMING_KEYS = ("key", "file", "local_file", "ticket", "mail", "chat", "event", "page", "table")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values).strip()


def format_reference() -> str:
    """The manual's page, which the wheel carries and a checkout has in docs/."""
    packaged = files(__package__) / "prompts" / REFERENCE
    return (packaged if packaged.is_file() else Path(__file__).parents[4] / "docs" / REFERENCE).read_text("utf-8")


def mondays(now: date) -> str:
    """From four months before `now` to two months after, since models get weekdays wrong."""
    monday = date(now.year, now.month, now.day) - timedelta(days=now.weekday())
    days = (monday + timedelta(weeks=weeks) for weeks in range(-18, 9))
    return f"Today is {calendar.day_name[now.weekday()]} {now:%Y-%m-%d}. Mondays: {', '.join(map(str, days))}."


def contents(text: str) -> str:
    """The names, titles and times of a file's entries, for one who is not shown the file."""
    try:
        entries = parse_yaml(text, "").get("records")
    except Problems:
        entries = None
    return "\n".join(
        "- "
        + ", ".join(
            f"{key}: {entry[key]}" for key in (*NAMING_KEYS, "title", "storyline", "at", "start") if key in entry
        )
        for entry in (entries if isinstance(entries, list) else ())
        if isinstance(entry, dict) and entry.keys() & NAMING_KEYS
    )


@cache
def _environment() -> Environment:
    loader = PackageLoader(__package__, "prompts")
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["contents"] = contents
    environment.globals.update(mondays=mondays, format_reference=format_reference)
    return environment
