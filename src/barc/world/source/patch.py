"""Small changes to a world's source, from which everything derived is built again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import Field

from barc.errors import suggestion
from barc.world.source.entries import Entry, RecordEntry, RecordsFile, RowsEntry, table_lines
from barc.world.source.ledger import Ledger
from barc.world.source.located import Located
from barc.world.source.problems import Place, Problem, Problems
from barc.world.source.source import Source
from barc.world.source.typed import Names, Raw, Typed, merged

NESTED = ("replies", "messages", "comments")


class Patch(Typed):
    ledger: Raw = None
    add: tuple[RecordEntry, ...] = ()
    change: dict[str, Raw] = Field(default_factory=dict)
    replace: dict[str, dict[str, str]] = Field(default_factory=dict)
    remove: Names = ()

    @property
    def is_empty(self) -> bool:
        return not (self.ledger or self.add or self.change or self.replace or self.remove)


def patched(source: Source, patch: Patch) -> Source:
    for key, value in {"ledger": patch.ledger or Located(patch.place()), **patch.change}.items():
        if not isinstance(value, Located):
            raise Problems([Problem(patch.place(), f"{key}: expected keys with their new values")])
    editor = _Editor(patch)
    entries = [edited for entry in source.entries if (edited := editor.entry(entry))]
    ledger = Ledger.read(merged(source.ledger.written(), patch.ledger)) if patch.ledger else source.ledger
    rows = {cells[0] for e in entries if isinstance(e, RowsEntry) for cells in _row_ids(e)}
    in_series = [s.id for system in ledger.systems.values() for t in system.tables.values() for s in t.series]
    row_changes, row_places = dict(source.row_changes), dict(source.row_places)
    for verb, keys in (("change", patch.change), ("replace", patch.replace), ("remove", patch.remove)):
        for key in set(keys) - editor.met:
            if verb != "replace" and (key in rows or any(key.startswith(s.partition("{")[0]) for s in in_series)):
                row_changes[key] = None if verb == "remove" else {**(row_changes.get(key) or {}), **patch.change[key]}
                row_places[key] = patch.place(verb)
                if not all(isinstance(value, str | None) for value in (row_changes[key] or {}).values()):
                    editor.problems.append(Problem(patch.place(verb), f"each field of '{key}' takes one value"))
            else:
                cause = f"there is no record '{key}' to {verb}.{suggestion(key, editor.met)}"
                editor.problems.append(Problem(patch.place(verb), cause))
    if editor.problems:
        raise Problems(editor.problems)
    return replace(
        source, ledger=ledger, entries=(*entries, *patch.add), row_changes=row_changes, row_places=row_places
    )


def _row_ids(entry: RowsEntry) -> Iterator[list[str]]:
    lines = [cells for _, cells in table_lines(entry.rows)]
    column = lines[0].index("id") if lines and "id" in lines[0] else 0
    return (cells[column:] for cells in lines[1:] if cells[column:])


class _Editor:
    def __init__(self, patch: Patch) -> None:
        self.patch = patch
        self.met: set[str] = set()
        self.problems: list[Problem] = []

    def entry(self, entry: Entry) -> Entry | None:
        written = entry.written()
        edited = self._edit(written)
        if edited is None or edited is written:
            return None if edited is None else entry
        file = Located(edited.place)
        file["records"] = [edited]
        return RecordsFile.read(file).records[0]

    def _edit(self, node: Any) -> Any:
        """The node itself where nothing in it changes, and None where it is removed."""
        if not isinstance(node, Located):
            return node
        local = f"{node['by']}:{node['local_file']}" if "local_file" in node else None
        keys = [key for key in (node.get("key"), node.get("file"), node.get("ticket"), local) if key]
        self.met.update(keys)
        for name in NESTED:
            if isinstance(items := node.get(name), list):
                edited = [self._edit(item) for item in items]
                if any(new is not old for new, old in zip(edited, items, strict=True)):
                    node = merged(node, {name: [item for item in edited if item is not None]})
        for key in keys:
            if key in self.patch.remove:
                return None
            for old, new in self.patch.replace.get(key, {}).items():
                node = self._replace(node, old, new, key, self.patch.place("replace"))
            if key in self.patch.change:
                node = merged(node, self.patch.change[key])
        return node

    def _replace(self, node: Located, old: str, new: str, key: str, place: Place) -> Any:
        replaced = _replaced(node, old, new)
        if replaced == node:
            self.problems.append(Problem(place, f"'{key}' does not hold the text '{old}', letter for letter"))
        return replaced


def _replaced(node: Any, old: str, new: str) -> Any:
    if isinstance(node, Located):
        result = node.copy()
        result.update({key: _replaced(value, old, new) for key, value in node.items() if key != "key"})
        return result
    if isinstance(node, list):
        return [_replaced(item, old, new) for item in node]
    return node.replace(old, new) if isinstance(node, str) else node
