"""Full-text search over records, on SQLite's FTS5."""

import json
import re
import sqlite3
import threading
import weakref
from collections.abc import Iterable, Mapping, Set

from barc.world.content import searchable_text
from barc.world.records import Record
from barc.world.view import View
from barc.world.wording import CJK, fold

TITLE_WEIGHT = 6.0
# Chinese and Japanese put no spaces between words, so each character is indexed as one.
UNSPACED = re.compile(f"[{CJK}]")
THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
NOT_TEXT = re.compile('["\x00-\x1f\ud800-\udfff]')
HOLDING = "SELECT json_group_array(rowid) FROM texts WHERE texts MATCH ?"
# The + keeps SQLite from running the match again for each wanted row.
SCORES = (
    f"SELECT rowid, -bm25(texts, {TITLE_WEIGHT}, 1.0) FROM texts WHERE texts MATCH :match"
    " AND (:wanted IS NULL OR +rowid IN (SELECT value FROM json_each(:wanted)))"
)

Texts = Mapping[str, tuple[str, str]]  # by record: its title, and the rest


def indexed_text(view: View, record: Record) -> tuple[str, str]:
    return _prepared(record.title), _prepared(searchable_text(view, record))


class Index:
    def __init__(self, view: View, records: Iterable[Record]) -> None:
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.execute(
            "CREATE VIRTUAL TABLE texts USING fts5(title, body, content='',"
            " tokenize='porter unicode61 remove_diacritics 2')"
        )
        self._ids: list[str] = []
        self._rows: dict[str, int] = {}
        self.add({record.id: indexed_text(view, record) for record in records})

    def add(self, texts: Texts) -> None:
        rows = ((row, *each) for row, each in enumerate(texts.values(), len(self._ids)))
        with self._database:
            self._database.executemany("INSERT INTO texts (rowid, title, body) VALUES (?, ?, ?)", rows)
        self._rows.update((record_id, row) for row, record_id in enumerate(texts, len(self._ids)))
        self._ids += texts

    def copy_to(self, empty: "Index", without: Texts) -> None:
        """FTS5 keeps no text, so it must be told what each record held. Then it scores as if it never had it."""
        with self._lock:
            self._database.backup(empty._database)
        empty._ids, empty._rows = list(self._ids), dict(self._rows)
        rows = {record_id: row for row, record_id in enumerate(self._ids) if record_id in without}
        empty._database.executemany(
            "INSERT INTO texts (texts, rowid, title, body) VALUES ('delete', ?, ?, ?)",
            ((row, *without[record_id]) for record_id, row in rows.items()),
        )

    def holding(self, phrase: str) -> set[str]:
        with self._lock:
            (rows,) = self._database.execute(HOLDING, (_match(phrase),)).fetchone()
        return set(map(self._ids.__getitem__, json.loads(rows)))

    def scores(self, phrase: str, among: Set[str] | None = None) -> dict[str, float]:
        wanted = None if among is None else json.dumps([self._rows[each] for each in self._rows.keys() & among])
        with self._lock:
            rows = self._database.execute(SCORES, {"match": _match(phrase), "wanted": wanted}).fetchall()
        return {self._ids[row]: score for row, score in rows}


def _match(phrase: str) -> str:
    """A phrase's words must stand in order. A trailing * makes the last one a prefix."""
    return f'"{NOT_TEXT.sub(" ", _prepared(phrase))}"' + (" *" if phrase.endswith("*") else "")


def _prepared(text: str) -> str:
    text = THOUSANDS.sub("", text)
    return text if text.isascii() else UNSPACED.sub(r" \g<0> ", fold(text.casefold()))
