"""YAML as people type it: every scalar stays text, and every value remembers its line."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from barc.world.source.problems import Place, Problem, Problems

MAX_BYTES = 10 * 1024 * 1024
MAX_WEIGHT = 2 * MAX_BYTES  # of the text once aliases are expanded
MAX_DEPTH = 40
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
GLUED_COMMENT = re.compile(r"\s+(#[^\s#]+)")
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Located(dict[str, Any]):
    """A mapping that knows where it, and each of its keys, was written."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def copy(self) -> "Located":
        twin = Located(self.place)
        twin.update(self)
        twin.places = dict(self.places)
        return twin


def read_bytes(path: Path, within: Path) -> bytes:
    """A file of a suite. Nothing outside the suite's folder is ever read."""
    try:
        if not path.resolve().is_relative_to(within.resolve()):
            cause = "this leads outside the world's folder"
        elif not path.is_file():
            cause = "there is no such file"
        elif path.stat().st_size > MAX_BYTES:
            cause = "the file is over 10 MB; split it"
        else:
            return path.read_bytes()
    except (OSError, RuntimeError, ValueError) as error:
        cause = f"the file cannot be read: {error}"
    raise Problems([Problem(Place(str(path)), cause)])


def read_yaml(path: Path, within: Path) -> Located:
    data = read_bytes(path, within)
    try:
        text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(str(path), data.count(b"\n", 0, error.start) + 1)
        raise Problems([Problem(place, "this is not UTF-8; save the file as UTF-8")]) from None
    return parse_yaml(text, str(path))


def parse_yaml(text: str, file: str) -> Located:
    reader = _Reader(text, file)
    try:
        document = reader.document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        hint = "Check the indentation (spaces, not tabs), and quote text that holds ': ' or starts with a symbol."
        raise Problems([Problem(Place(file, line), f"not valid YAML: {error.problem}. {hint}")]) from None
    except yaml.reader.ReaderError as error:
        line = text[: text.find(chr(error.character))].count("\n") + 1 if isinstance(error.character, int) else 0
        raise Problems([Problem(Place(file, line), f"not valid YAML: {error.reason}")]) from None
    if reader.problems:
        raise Problems(reader.problems)
    return document


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = LINE_BREAK.split(text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.weight = 0
        self.problems: list[Problem] = []

    def document(self) -> Located:
        found = [self._value(next(self.events), 0) for event in self.events if type(event) is yaml.DocumentStartEvent]
        found = [each for each in found if each != ""]
        if len(found) != 1 or not isinstance(found[0], Located):
            raise Problems([Problem(Place(self.file, 1), "the file must hold one mapping of keys to values")])
        return found[0]

    def _place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def _value(self, event: Any, depth: int) -> Any:
        before = self.weight
        value: Any
        if depth > MAX_DEPTH:
            raise Problems([Problem(self._place(event), f"values are nested more than {MAX_DEPTH} deep")])
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag:
            self.problems.append(Problem(self._place(event), f"the tag {event.tag} is not allowed; quote the text"))
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(event, depth)
        self.weight += 8
        if event.anchor:
            self.anchors[event.anchor] = value, self.weight - before
        return value

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise Problems([Problem(self._place(event), f"*{event.anchor} names no anchor; quote the text")])
        value, weight = self.anchors[event.anchor]
        self.weight += weight
        if self.weight > MAX_WEIGHT:
            raise Problems([Problem(self._place(event), "aliases expand the file beyond 20 MB")])
        return value

    def _scalar(self, event: Any) -> str | None:
        self.weight += len(event.value)
        if event.style:
            return str(event.value)
        rest = "".join(self.lines[event.end_mark.line : event.end_mark.line + 1])[event.end_mark.column :]
        if comment := GLUED_COMMENT.match(rest):
            cause = f"'{comment[1]}' starts a comment, so the text would be cut there; put the text in quotes"
            self.problems.append(Problem(self._place(event), cause))
        return None if event.value == "null" else str(event.value)

    def _mapping(self, start: Any, depth: int) -> Located:
        mapping = Located(self._place(start))
        for event in self._until(yaml.MappingEndEvent):
            key, place = self._value(event, depth + 1), self._place(event)
            value = self._value(next(self.events), depth + 1)
            if not isinstance(key, str):
                self.problems.append(Problem(place, "a key must be text; quote a value that starts with { or ["))
            elif key in mapping:
                self.problems.append(
                    Problem(place, f"'{key}' is given twice, first at line {mapping.places[key].line}")
                )
            else:
                mapping[key], mapping.places[key] = value, place
        return mapping
