"""Small changes to a file's text, which leave its comments and layout alone."""

import json
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any

import yaml

from barc.authoring.generate.answers import Edit


@dataclass
class Revision:
    """Files under repair."""

    files: dict[str, str]
    applied: list[Edit] = field(default_factory=list)

    def apply(self, edits: Iterable[Edit]) -> list[str]:
        """Makes each edit that names one place in one of the files, and says what is wrong with the others."""
        misses = []
        for number, edit in enumerate(edits, start=1):
            if edit.file not in self.files:
                misses.append(f"edit {number}: the files that you may edit are {', '.join(self.files)}")
            elif (count := self.files[edit.file].count(edit.old)) != 1:
                misses.append(f"edit {number}: {edit.old[:80]!r} occurs {count} times in {edit.file}, and not once")
            else:
                self.files[edit.file] = self.files[edit.file].replace(edit.old, edit.new)
                self.applied.append(edit)
        return misses


def extended(ledger: str, section: str, entries: Mapping[str, Any]) -> str:
    """A sound ledger's text with more entries in one section. Those that it has already stay as they are."""
    root: Any = yaml.compose(ledger, Loader=yaml.BaseLoader)
    node = next((value for key, value in root.value if key.value == section), None)
    known = {key.value for key, _ in node.value} if node else set()
    new = json.loads(json.dumps({key: value for key, value in entries.items() if key not in known}))
    if not new:
        return ledger
    target, added = (node, new) if node else (root, {section: new})
    if target.flow_style:
        start = target.start_mark.index + 1
        return f"{ledger[:start]}{json.dumps(added, ensure_ascii=False)[1:-1]}, {ledger[start:]}"
    text = yaml.dump(added, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
    before, after = ledger[: target.end_mark.index].rstrip(), ledger[target.end_mark.index :]
    gap = "\n" if node else "\n\n"
    return before + gap + indent(text, " " * target.value[0][0].start_mark.column) + (f"\n{after}" if after else "")


class _Dumper(yaml.SafeDumper):
    """Writes as a person would: barc reads every value as text, so dates need no quotes, and names fit on a line."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is yaml.ScalarNode and value not in ("", "null"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]

    def choose_scalar_style(self) -> Any:
        style = super().choose_scalar_style()
        return '"' if style == "'" else style  # single quotes double each apostrophe, which an edit would miss

    def represent_sequence(self, tag: str, sequence: Iterable[Any], flow_style: bool | None = None) -> Any:
        return super().represent_sequence(tag, sequence, all(isinstance(each, str) for each in sequence))
