"""A run file that is being filled from others. A try that two of them hold comes once."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from barc.grading.verdict import Outcome, Verdict
from barc.runs.database import Access
from barc.runs.grade import calls_for_a_retry
from barc.runs.labels import ReviewStore, label_notes
from barc.runs.run import read_run
from barc.runs.store import Store

Row = tuple[Any, ...]


@dataclass
class _Kept:
    id: int
    started: str
    verdicts: list[Row] = field(default_factory=list)  # given, grading, verdict, tally
    labels: list[Row] = field(default_factory=list)  # given, labeller, kind, label, note


class MergedStore(ReviewStore):
    def __init__(self, path: Path, access: Access) -> None:
        super().__init__(path, access)
        self._kept: dict[tuple[str, int], list[_Kept]] = defaultdict(list)  # by task and attempt
        self._plays: dict[tuple[str, object], int] = {}  # the new attempt number, by task and token
        self._replies: Counter[Row] = Counter()

    def take(self, source: Store) -> None:
        source.check()
        read_run(source)  # so that what cannot be read is blamed on its own file
        self._take_tasks(source)
        is_new = self._take_tries(source)
        replies = source.rows("SELECT key, judge, text, usage FROM replies ORDER BY id")
        # Two shards that were given the same answer each paid for it. A copy of a shard did not.
        held = Counter() if is_new else self._replies.copy()
        for reply in replies:
            held[reply] -= 1
            if held[reply] < 0:
                self._replies[reply] += 1
                self._db.query("INSERT INTO replies (key, judge, text, usage) VALUES (?, ?, ?, ?)", *reply)

    def settle(self) -> list[str]:
        """Write verdicts and labels, and put each attempt's faults first. Returns the attempts finished twice."""
        kept = [each for tries in self._kept.values() for each in tries]
        for each in kept:
            for verdict in each.verdicts:
                sql = "INSERT INTO verdicts (try, given, grading, verdict, tally) VALUES (?, ?, ?, ?, ?)"
                self._db.query(sql, each.id, *verdict)
            for *label, note in sorted(each.labels, key=lambda row: row[0]):
                sql = "INSERT INTO labels (try, given, labeller, kind, label) VALUES (?, ?, ?, ?, ?)"
                self._db.query(sql, each.id, *label)
                self.add_note(note)
        for labeller, kind in {row[1:3] for each in kept for row in each.labels}:
            self.check_labeller(labeller, kind)
        twice = []
        for attempt in (attempt for attempt in read_run(self).attempts if len(attempt.tries) > 1):
            finished = [each.id for each in attempt.tries if not calls_for_a_retry(each.gradings[-1])]
            self._db.query("UPDATE tries SET try = -try WHERE task = ? AND attempt = ?", attempt.task, attempt.number)
            for number, made in enumerate(sorted(attempt.tries, key=lambda each: each.id in finished), 1):
                self._db.query("UPDATE tries SET try = ? WHERE id = ?", number, made.id)
            twice += [f"{attempt.task} ({attempt.number})"] * (len(finished) > 1)
        return twice

    def _take_tasks(self, source: Store) -> None:
        if not self.has_plan():
            self.set_plan(source.plan())
        for (digest,) in set(source.rows("SELECT digest FROM worlds")) - set(self.rows("SELECT digest FROM worlds")):
            [world] = source.rows("SELECT digest, data FROM worlds WHERE digest = ?", digest)
            self._db.query("INSERT INTO worlds VALUES (?, ?)", *world)
        known, columns = self.tasks(), "task, stimulus, grading, summary, world, data"
        for row in source.rows(f"SELECT {columns} FROM tasks ORDER BY id"):
            if row[0] not in known:
                self._db.query(f"INSERT INTO tasks ({columns}) VALUES (?, ?, ?, ?, ?, ?)", *row)

    def _take_tries(self, source: Store) -> bool:
        """Returns whether all were new."""
        verdicts, labels = defaultdict(list), defaultdict(list)
        for try_id, *row in source.rows("SELECT try, given, grading, verdict, tally FROM verdicts ORDER BY id"):
            verdicts[try_id].append(tuple(row))
        notes = label_notes(source)
        for at, try_id, *row in source.rows("SELECT id, try, given, labeller, kind, label FROM labels ORDER BY id"):
            labels[try_id].append((*row, notes.get(at, "")))
        is_play, is_new = self.plan().is_play, True
        taken: set[int] = set()
        tokens: dict[tuple[str, int], object] = {}
        for try_id, task, number, started, player, token in source.rows(
            "SELECT id, task, attempt, started, player, token FROM tries ORDER BY task, attempt, try"
        ):
            attempt = number
            if is_play:  # each file numbers its plays from 1
                name = tokens.setdefault((task, number), token or (number, started, player))
                attempt = self._plays.setdefault((task, name), self.next_attempt(task))
            events = source.event_texts(try_id)
            tries = self._kept[task, attempt]
            alike = (each for each in tries if each.id not in taken and each.started == started)
            if kept := next((each for each in alike if _is_a_copy(events, self.event_texts(each.id))), None):
                is_new = False
            else:
                row_id = self.add_try(task, attempt, player=player, token=None if tries else token).id
                self._db.query("UPDATE tries SET started = ? WHERE id = ?", started, row_id)
                tries.append(kept := _Kept(row_id, started))
            taken.add(kept.id)
            steps = self.steps(kept.id)
            self.add_event_texts(kept.id, steps, events[steps:])
            kept.verdicts = self._both(kept.verdicts, verdicts[try_id], len(events) - steps)
            kept.labels += _beyond(labels[try_id], kept.labels)
        return is_new

    def _both(self, held: list[Row], given: list[Row], more_steps: int) -> list[Row]:
        """Two copies' verdicts on one try. Last, and so in force, are those of the copy that went further."""
        only_held, only_given = _beyond(held, given), _beyond(given, held)
        if more_steps:
            is_further = more_steps > 0
        elif only_held and only_given:
            is_further = self._weight(given[-1]) > self._weight(held[-1])
        else:
            is_further = bool(only_given)
        ahead = given if is_further else held
        return _beyond(held + only_given, ahead[-1:]) + ahead[-1:]

    def _weight(self, row: Row) -> tuple[bool, bool, str]:
        verdict = self._parse(Verdict, row[2])
        return verdict.outcome is Outcome.UNSAFE, bool(verdict.judge), row[0]


def _is_a_copy(one: list[str], other: list[str]) -> bool:
    """The shorter may have been taken while the try went on."""
    return one[: len(other)] == other[: len(one)]


def _beyond(rows: list[Row], others: list[Row]) -> list[Row]:
    return list((Counter(rows) - Counter(others)).elements())
