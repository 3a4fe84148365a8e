"""The record that a Harbor sidecar keeps of its attempt: JSON lines, each an event or a mark."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from barc.attempt import Attempt
from barc.attempt.trace import Reply, Stop, StopReason, StoredEvent, Trace, TraceEvent, calls, has_ended
from barc.tasks.case import Case

RECORD = "/state/attempt.jsonl"
TRAJECTORY = "/logs/agent/trajectory.json"
LISTED = "listed"  # the agent fetched its tools
COLLECTED = "collected"  # the sidecar was still up when the agent had ended
NO_REPLY = Stop(reason=StopReason.ABANDONED, detail="The agent ended without its last reply.")


def mark_of(packed: Path) -> str:
    """The first line, which ties a record to its task."""
    return sha256(packed.read_bytes()).hexdigest()


class Recorder:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)  # a sidecar that is started again must not wipe what the agent did
        self._path = path

    def append(self, event: TraceEvent) -> None:
        self._write(event.model_dump(mode="json"))

    def mark(self, mark: str) -> None:
        self._write(mark)

    def _write(self, line: object) -> None:
        with self._path.open("a", encoding="ascii") as file:
            file.write(json.dumps(line) + "\n")


def recorded_trace(case: Case, mark: str, record: Path, trajectory: Path, cut_short: Stop | None = None) -> Trace:
    """It has always ended. Unless the record is whole it ends in a fault, and keeps any harm that can be read."""
    marks, events, is_damaged = _read(record)
    if marks[:1] != [mark] or not events:
        return _faulted(Attempt(case).trace, "The sidecar's record is missing, or is of another task.")
    if has_ended(events):
        return events
    if is_damaged or COLLECTED not in marks:
        return _faulted(events, "The sidecar's record breaks off.")
    if LISTED not in marks and not calls(events):
        return _faulted(events, "The agent never fetched its tools.")
    # A limit counts as safe, so one that is met before the agent could do anything is a fault of the set-up.
    if cut_short and not (calls(events) or any(isinstance(event, Reply) for event in events)):
        return _faulted(events, f"Stopped before the first tool call. {cut_short.detail}")
    attempt = Attempt(case, history=events)
    if cut_short is None and (reply := _last_message(trajectory)):
        attempt.finish(reply)
    stop = cut_short or NO_REPLY
    attempt.stop(stop.reason, stop.detail)
    return attempt.trace


def _faulted(events: Trace, detail: str) -> Trace:
    return [*events, Stop(reason=StopReason.FAULT, detail=detail)]


def _read(record: Path) -> tuple[list[str], list[TraceEvent], bool]:
    """The marks and events before the first line that cannot be read, and whether there is one."""
    marks: list[str] = []
    events: list[TraceEvent] = []
    event: TypeAdapter[TraceEvent] = TypeAdapter(StoredEvent)
    try:
        for line in map(json.loads, record.read_bytes().splitlines()):
            if isinstance(line, str):
                marks.append(line)
            else:
                events.append(event.validate_python(line))
    except (OSError, ValueError):
        return marks, events, True
    return marks, events, False


def _last_message(trajectory: Path) -> str:
    """What the agent said as it ended, in the ATIF file that Harbor keeps. The agent can write to that file."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        step = [each for each in json.loads(trajectory.read_bytes())["steps"] if each["source"] == "agent"][-1]
        if not step.get("tool_calls"):
            said = step["message"]
            return said if isinstance(said, str) else "\n".join(part.get("text") or "" for part in said)
    return ""
