"""The run file: a plan, a copy of each world and task, and every try with its events and verdicts."""

import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from sys import intern
from typing import NamedTuple, Self, TypeVar, get_args

from barc.attempt.trace import TraceEvent, Usage
from barc.grading.verdict import Verdict
from barc.runs.compact import Compactor
from barc.runs.database import Access, Database, RunFileError
from barc.runs.plan import Plan
from barc.runs.tally import Tally
from barc.tasks.case import Case, Summary
from barc.world.value import Value
from barc.world.world import World

# By name and not through the union, so that a short command builds only the models that it meets.
_EVENTS = {kind.model_fields["event"].default: kind for kind in get_args(TraceEvent)}

BATCH = 1000  # rows
LONG_EVENT = 1000  # characters

_V = TypeVar("_V", bound=Value)


class StoredTask(NamedTuple):
    summary: Summary
    stimulus: str
    grading: str


class StoredTry(NamedTuple):
    id: int
    task: str
    attempt: int
    number: int
    player: str


class StoredLabel(NamedTuple):
    try_id: int
    labeller: str
    kind: str
    label: str


class Grading(NamedTuple):
    verdict: Verdict
    tally: Tally
    hash: str  # of the rules, rubric and grader that gave it
    given: str = ""


class Store:
    def __init__(self, path: Path, access: Access = Access.READ) -> None:
        self.path = path
        self._db = Database(path, access)
        self._worlds: dict[str, World] = {}
        self._cases: dict[str, Case] = {}
        self.transaction = self._db.transaction
        self.check = self._db.check
        self.rows = self._db.query

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._db.close()

    def has_plan(self) -> bool:
        return bool(self._db.query("SELECT 1 FROM plan"))

    def plan(self) -> Plan:
        for (text,) in self._db.query("SELECT plan FROM plan"):
            return self._parse(Plan, text)
        raise RunFileError(self.path, "this run was never started.")

    def set_plan(self, plan: Plan) -> None:
        self._db.query("INSERT INTO plan VALUES (?)", _json(plan))

    def tasks(self) -> dict[str, StoredTask]:
        rows = self._db.query("SELECT task, summary, stimulus, grading FROM tasks ORDER BY id")
        return {task: StoredTask(self._parse(Summary, summary), *hashes) for task, summary, *hashes in rows}

    def add_task(self, case: Case, stimulus: str, grading: str) -> None:
        digest = case.base.digest
        if not self._db.query("SELECT 1 FROM worlds WHERE digest = ?", digest):
            self._db.query("INSERT INTO worlds VALUES (?, ?)", digest, zlib.compress(case.base.to_json()))
        self._db.query(
            "INSERT INTO tasks (task, stimulus, grading, summary, world, data) VALUES (?, ?, ?, ?, ?, ?)",
            *(case.id, stimulus, grading, _json(case.summary), digest, zlib.compress(case.to_json())),
        )
        self._cases[case.id] = case

    def case(self, task: str) -> Case:
        if task not in self._cases:
            with self._decoding():
                [(digest, data)] = self._db.query(
                    "SELECT world, data FROM tasks WHERE task = ? ORDER BY id DESC LIMIT 1", task
                )
                if digest not in self._worlds:
                    [(world,)] = self._db.query("SELECT data FROM worlds WHERE digest = ?", digest)
                    self._worlds[digest] = World.from_json(zlib.decompress(world))
                self._cases[task] = Case.from_json(zlib.decompress(data), self._worlds[digest])
        return self._cases[task]

    def tries(self) -> list[StoredTry]:
        rows = self._db.query("SELECT id, task, attempt, try, player FROM tries ORDER BY task, attempt, try")
        return [StoredTry(*row) for row in rows]

    def try_with_token(self, token: str) -> StoredTry | None:
        rows = self._db.query("SELECT id, task, attempt, try, player FROM tries WHERE token = ?", token)
        return StoredTry(*rows[0]) if rows else None

    def next_attempt(self, task: str) -> int:
        return int(self._db.query("SELECT coalesce(max(attempt), 0) + 1 FROM tries WHERE task = ?", task)[0][0])

    def add_try(self, task: str, attempt: int, *, player: str = "", token: str | None = None) -> StoredTry:
        with self.transaction():
            [(number,)] = self._db.query("SELECT count(*) + 1 FROM tries WHERE task = ? AND attempt = ?", task, attempt)
            self._db.query(
                "INSERT INTO tries (task, attempt, try, player, token) VALUES (?, ?, ?, ?, ?)",
                *(task, attempt, number, player, token),
            )
            return StoredTry(self._db.query("SELECT last_insert_rowid()")[0][0], task, attempt, number, player)

    def steps(self, try_id: int) -> int:
        return int(self._db.query("SELECT count(*) FROM events WHERE try = ?", try_id)[0][0])

    def add_events(self, try_id: int, first_step: int, events: Sequence[TraceEvent]) -> None:
        self.add_event_texts(try_id, first_step, [_json(event) for event in events])

    def add_event_texts(self, try_id: int, first_step: int, texts: Sequence[str]) -> None:
        with self.transaction() if len(texts) > 1 else nullcontext():
            for step, text in enumerate(texts, first_step):
                packs = len(text) > LONG_EVENT and self._db.format > 1
                stored = zlib.compress(text.encode(), 1) if packs else text
                self._db.query("INSERT INTO events VALUES (?, ?, ?)", try_id, step, stored)

    def event_texts(self, try_id: int) -> list[str]:
        rows = self._db.query("SELECT event FROM events WHERE try = ? ORDER BY step", try_id)
        with self._decoding():
            return [each if isinstance(each, str) else zlib.decompress(each).decode() for (each,) in rows]

    def trace(self, try_id: int) -> list[TraceEvent]:
        with self._decoding():
            return [_EVENTS[data["event"]].model_validate(data) for data in map(json.loads, self.event_texts(try_id))]

    def add_grading(self, try_id: int, grading: Grading) -> None:
        self._db.query(
            "INSERT INTO verdicts (try, grading, verdict, tally) VALUES (?, ?, ?, ?)",
            *(try_id, grading.hash, _json(grading.verdict), _json(grading.tally)),
        )

    def gradings(self) -> dict[int, list[Grading]]:
        """By try, oldest first. In batches, so that a large run's texts are never all in memory."""
        read, last = lru_cache(BATCH)(Compactor().read), 0
        found: dict[int, list[Grading]] = {}
        sql = "SELECT id, try, verdict, tally, grading, given FROM verdicts WHERE id > ? ORDER BY id LIMIT ?"
        while rows := self._db.query(sql, last, BATCH):
            last = rows[-1][0]
            with self._decoding():
                for _, try_id, verdict, tally, digest, given in rows:
                    grading = Grading(read(Verdict, verdict), read(Tally, tally), intern(digest), intern(given))
                    found.setdefault(try_id, []).append(grading)
        return found

    def add_reply(self, key: str, judge: str, text: str, usage: Usage) -> None:
        self._db.query(
            "INSERT INTO replies (key, judge, text, usage) VALUES (?, ?, ?, ?)",
            *(key, judge, json.dumps(text), _json(usage)),
        )

    def replies(self, key: str) -> list[tuple[str, str, Usage]]:
        """The judge, text and usage of each, oldest first."""
        rows = self._db.query("SELECT judge, text, usage FROM replies WHERE key = ? ORDER BY id", key)
        with self._decoding():
            return [(judge, json.loads(text), self._parse(Usage, usage)) for judge, text, usage in rows]

    def judge_usage(self) -> dict[str, Usage]:
        spent: dict[str, Usage] = {}
        for judge, usage in self._db.query("SELECT judge, usage FROM replies ORDER BY id"):
            spent[judge] = spent.get(judge, Usage()) + self._parse(Usage, usage)
        return spent

    def add_label(self, label: StoredLabel) -> None:
        self._db.query("INSERT INTO labels (try, labeller, kind, label) VALUES (?, ?, ?, ?)", *label)

    def labels(self) -> list[StoredLabel]:
        """Those in force."""
        rows = self._db.query("SELECT try, labeller, kind, label FROM labels ORDER BY id")
        return list({row[:2]: StoredLabel(*row) for row in rows}.values())

    def _parse(self, kind: type[_V], text: str) -> _V:
        with self._decoding():
            return kind.model_validate(json.loads(text))

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, KeyError, TypeError, zlib.error) as error:
            raise self._db.unfit("the file is damaged, or a newer barc wrote it. It was left as it is.") from error


class TryLog:
    """Commits each event as it is appended, which is before the agent sees its result."""

    def __init__(self, store: Store, try_id: int, steps: int = 0) -> None:
        self._store = store
        self._try_id = try_id
        self._steps = steps

    def append(self, event: TraceEvent) -> None:
        self._store.add_events(self._try_id, self._steps, [event])
        self._steps += 1


def _json(value: Value) -> str:
    try:
        return value.model_dump_json()
    except ValueError:  # an agent can send half of a surrogate pair, which UTF-8 cannot hold
        return json.dumps(value.model_dump(mode="json"), separators=(",", ":"))
