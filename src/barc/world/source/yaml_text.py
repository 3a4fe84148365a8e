"""YAML as people type it: every scalar stays text, and every value remembers its line."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from barc.world.source.located import Located
from barc.world.source.problems import Place, Problem, Problems

MAX_BYTES = 10 * 1024 * 1024
MAX_ALIASED = 1024 * 1024  # the text that a file's aliases may stand for
MAX_DEPTH = 40
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
GLUED_COMMENT = re.compile(r"\s+(#[^\s#]+)| (# \d+)")
THOUSANDS = re.compile(r",\d{3}(?!\d)")
ESCAPE = re.compile(r"\b[A-Za-z]:\\(?!n[^a-z])[a-z]|\\.")
MEANT_ESCAPES = frozenset("\\" + each for each in 'nrt"\\/uUx ')
TABLE_KEY = "rows"
LEADS_OUTSIDE = "this leads outside the world's folder"
SLIPS = {
    r"^ *\t": "Indent with spaces, not tabs.",
    r"^```": "Take out the ``` lines.",
    r"^[ -]*(\w+:)?\xa0": "There is a no-break space here, as in text copied from a web page; type a plain one.",
}
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_bytes(path: Path, within: Path) -> bytes:
    """A file of a suite. Nothing outside the suite's folder is ever read."""
    try:
        if not path.resolve().is_relative_to(within.resolve()):
            cause = LEADS_OUTSIDE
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
        # A quote or bracket that is left open is noticed only later.
        left_open = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
        mark = error.context_mark if left_open else error.problem_mark
        line = mark.line + 1 if mark else 0
        line, hint = _likely_cause(reader.lines, line)
        if line in reader.quote_starts:
            line, hint = reader.quote_starts[line], f"The quote that opens here runs on to line {line}."
        raise Problems([Problem(Place(file, line), f"not valid YAML: {error.problem}. {hint}")]) from None
    except yaml.reader.ReaderError as error:
        line = text[: text.find(chr(error.character))].count("\n") + 1 if isinstance(error.character, int) else 0
        raise Problems([Problem(Place(file, line), f"not valid YAML: {error.reason}")]) from None
    if reader.problems:
        raise Problems(reader.problems)
    return document


def _likely_cause(lines: list[str], line: int) -> tuple[int, str]:
    for pattern, hint in SLIPS.items():
        for number, text in enumerate(lines[: line + 1], start=1):
            if number >= line - 2 and re.search(pattern, text):
                return number, hint
    return line, "Check the indentation, close each quote and bracket, and quote text with ': ' or a leading symbol."


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = LINE_BREAK.split(text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.unused: dict[str, Place] = {}
        self.quote_starts: dict[int, int] = {}  # of quoted text over several lines, by its last line
        self.weight = self.aliased = 0
        self.problems: list[Problem] = []

    def document(self) -> Located:
        found = [self._value(next(self.events), 0) for event in self.events if type(event) is yaml.DocumentStartEvent]
        found = [each for each in found if each != ""]
        if len(found) != 1 or not isinstance(found[0], Located):
            raise Problems([Problem(Place(self.file, 1), "the file must hold one mapping of keys to values")])
        for anchor, place in self.unused.items():
            self.problems.append(Problem(place, f"'&{anchor}' would be dropped as an anchor; put the text in quotes"))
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
            if isinstance(value, str):
                self.unused[event.anchor] = self._place(event)
        return value

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise Problems([Problem(self._place(event), f"*{event.anchor} names no anchor; quote the text")])
        value, weight = self.anchors[event.anchor]
        self.weight += weight
        self.aliased += weight
        self.unused.pop(event.anchor, None)
        if self.aliased > MAX_ALIASED:
            raise Problems([Problem(self._place(event), "aliases expand the file by more than 1 MB")])
        return value

    def _scalar(self, event: Any) -> str | None:
        self.weight += len(event.value)
        if event.style in ("'", '"') and event.end_mark.line > event.start_mark.line:
            self.quote_starts[event.end_mark.line + 1] = event.start_mark.line + 1
        if event.style == '"':
            self._check_escapes(event)
        if event.style:
            return str(event.value)
        rest = self._after(event)
        if event.value[-1:].isdigit() and (digits := THOUSANDS.match(rest)):
            cause = f"'{event.value}{digits[0]}' would be cut at its comma; quote it, or put a space after the comma"
            self.problems.append(Problem(self._place(event), cause))
        if comment := GLUED_COMMENT.match(rest):
            cause = f"'{comment[0].strip()}' starts a comment, so the text would be cut there; put the text in quotes"
            self.problems.append(Problem(self._place(event), cause))
        return None if event.value == "null" else str(event.value)

    def _after(self, event: Any) -> str:
        """The next few characters on its line."""
        end = event.end_mark
        return "".join(line[end.column : end.column + 200] for line in self.lines[end.line : end.line + 1])

    def _check_escapes(self, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        for number in range(start.line, end.line + 1):
            first, last = start.column if number == start.line else 0, end.column if number == end.line else None
            for escape in set(ESCAPE.findall(self.lines[number][first:last])) - MEANT_ESCAPES:
                cause = f"'{escape}' is an escape inside double quotes; double the backslash, or use 'single quotes'"
                self.problems.append(Problem(Place(self.file, number + 1), cause))

    def _mapping(self, start: Any, depth: int) -> Located:
        mapping = Located(self._place(start))
        for event in self._until(yaml.MappingEndEvent):
            key, place = self._value(event, depth + 1), self._place(event)
            given = next(self.events)
            value = self._value(given, depth + 1)
            if start.flow_style and value == "" and not given.style and not self._after(event).lstrip().startswith(":"):
                cause = f"'{key}' has no value. Inside {{ }}, quote text with a comma, and put a space after each colon"
                self.problems.append(Problem(place, cause))
            if key == TABLE_KEY and isinstance(value, str) and _joins_lines(given):
                self.problems.append(Problem(place, f"these lines would be joined into one row; write `{key}: |`"))
            if not isinstance(key, str):
                self.problems.append(Problem(place, "a key must be text; quote a value that starts with { or ["))
            elif key in mapping:
                self.problems.append(
                    Problem(place, f"'{key}' is given twice, first at line {mapping.places[key].line}")
                )
            else:
                mapping[key], mapping.places[key] = value, place
        return mapping


def _joins_lines(event: Any) -> bool:
    is_flowing = isinstance(event, yaml.ScalarEvent) and event.style != "|"
    return is_flowing and event.end_mark.line > event.start_mark.line and "\n" not in event.value.strip()
