"""What a sample keeps in Inspect's store, and so in the log: all that grading needs beside the suite."""

from collections.abc import Sequence
from pathlib import Path

from inspect_ai.util import Store
from pydantic import JsonValue, TypeAdapter

from barc.attempt import Attempt, Limits
from barc.attempt.trace import StoredEvent, TraceEvent
from barc.errors import BarcError
from barc.tasks.case import Summary
from barc.tasks.suite import Suite, load_suite
from barc.world.value import Value

SETTING = "barc:setting"
TRIES = "barc:tries"  # a list of traces, each a list of events as JSON. The last is the one in hand

Suites = str | Path | Sequence[str | Path]

_EVENT: TypeAdapter[TraceEvent] = TypeAdapter(StoredEvent)
_loaded: dict[tuple[str, ...], Suite] = {}


class Setting(Value):
    task: str
    suites: tuple[str, ...]
    limits: Limits
    stimulus: str
    toolkit: str = ""  # the hash of a team's own tools, in a run that was exported


def named(suites: Suites) -> tuple[str, ...]:
    """With folders in full, so that a log can be scored from anywhere."""
    given = [suites] if isinstance(suites, str | Path) else suites
    return tuple(str(path.absolute() if (path := Path(str(each)).expanduser()).exists() else each) for each in given)


def suite_of(suites: tuple[str, ...], *, afresh: bool = False) -> Suite:
    if afresh or suites not in _loaded:
        _loaded[suites] = load_suite(*suites)
    return _loaded[suites]


def labels(summary: Summary) -> dict[str, JsonValue]:
    return summary.model_dump(mode="json", exclude={"id", "request"})


class Record:
    """The `Log` of a sample's attempt."""

    def __init__(self, store: Store, suites: tuple[str, ...] = ()) -> None:
        """`suites` say where the task is now, if it has moved."""
        if SETTING not in store:
            raise BarcError("This sample has no barc attempt: it is not of a barc task, or its set-up failed.")
        self.setting = Setting.model_validate(store.get(SETTING))
        self.case = suite_of(suites or self.setting.suites).case(self.setting.task)
        self._tries: list[list[str]] = store.get(TRIES)

    def append(self, event: TraceEvent) -> None:
        self._tries[-1].append(event.model_dump_json())

    def traces(self) -> list[list[TraceEvent]]:
        return [[*map(_EVENT.validate_json, events)] for events in self._tries]

    def attempt(self) -> Attempt:
        """As far as it has got. No tool runs again."""
        return Attempt(self.case, limits=self.setting.limits, log=self, history=self.traces()[-1])
