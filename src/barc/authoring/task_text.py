"""Changes to a task file's text that leave the rest of it, comments included, as it was typed."""

import re
import sys
from collections.abc import Collection
from dataclasses import dataclass
from textwrap import indent
from typing import Any

import yaml

from barc.tasks.audit import Review
from barc.world.source.problems import Place, Problem, Problems
from barc.world.source.yaml_text import parse_yaml

WIDTH = 114
REST_OF_LINE = re.compile(r"[^\n]*\n")


@dataclass
class _Section:
    """A key at the top of the file, with the parser's events for its value."""

    key: Any
    value: list[Any]

    def end(self, text: str) -> int:
        """Where the line after its last word starts. A comment below that belongs to what follows."""
        # The end of a block is marked at whatever comes next, and has no width.
        mark = next((e for e in self.value[::-1] if e.end_mark.index > e.start_mark.index), self.key).end_mark
        rest = REST_OF_LINE.match(text, mark.index)
        return int(mark.index) if mark.column == 0 else rest.end() if rest else len(text)


def as_yaml(value: Any, flow: bool = False) -> str:
    width = sys.maxsize if flow else WIDTH
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=width, default_flow_style=flow)


def with_review(text: str, review: Review) -> str:
    """Raises Problems unless the result says just what the file said, and the review."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text += newline * (not text.endswith("\n"))
    entry = review.model_dump(mode="json", exclude_defaults=True)
    at, added = _place_for(text, entry)
    result = text[:at] + added.replace("\n", newline) + text[at:]
    before, after = parse_yaml(text, ""), parse_yaml(result, "")
    if after != before | {"reviews": [*(before.get("reviews") or ()), parse_yaml(as_yaml(entry), "")]}:
        raise Problems([Problem(Place(""), "a review cannot be added to a file laid out like this")])
    return result


def without(text: str, keys: Collection[str]) -> str:
    """Of a file whose top level is in block style."""
    for section in _sections(text)[1][::-1]:
        if section.key.value in keys:
            start = section.key.start_mark
            text = text[: start.index - start.column] + text[section.end(text) :]
    return text


def _place_for(text: str, entry: dict[str, Any]) -> tuple[int, str]:
    """Where to insert, and what."""
    root, sections = _sections(text)
    reviews = next((each for each in sections if each.key.value == "reviews"), None)
    flowing = as_yaml(entry, flow=True).strip()
    if reviews is None and root.flow_style:
        return root.end_mark.index, f"reviews: [{flowing}], "
    if reviews is None:
        at, margin = sections[-1].end(text), " " * sections[0].key.start_mark.column
        return at, "\n" + indent("reviews:\n" + indent(as_yaml([entry]), "  "), margin)
    opening, *items, _closing = reviews.value
    if opening.flow_style:
        at = (items[-1] if items else opening).end_mark.index
        return at, ", " * bool(items) + flowing
    dash = text.rfind("-", 0, max(opening.start_mark.index, opening.end_mark.index - 1) + 1)
    return reviews.end(text), indent(as_yaml([entry]), " " * (dash - text.rfind("\n", 0, dash) - 1))


def _sections(text: str) -> tuple[Any, list[_Section]]:
    events = yaml.parse(text, Loader=yaml.BaseLoader)
    root = next(event for event in events if isinstance(event, yaml.MappingStartEvent))
    sections = []
    while isinstance(key := next(events), yaml.ScalarEvent):
        value, depth = [], 0
        for event in events:
            value.append(event)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if not depth:
                break
        sections.append(_Section(key, value))
    return root, sections
