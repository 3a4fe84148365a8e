"""Attempts that an outside client makes over MCP. They are plays, so `barc play finish` can end one too."""

from dataclasses import dataclass
from typing import Any

from barc.attempt import AttemptEnded
from barc.attempt.trace import StopReason, has_ended
from barc.grading.verdict import Verdict
from barc.runs.grade import graded, record_verdict
from barc.runs.play import begin
from barc.runs.run import ABANDONED
from barc.runs.store import Store
from barc.serve.control import UnknownAttempt
from barc.serve.host import Address, Host
from barc.serve.seat import Seat
from barc.tasks.case import Case
from barc.tasks.suite import Suite

PLAYER = "mcp"


class Served:
    """One such attempt."""

    def __init__(self, store: Store, case: Case, *, hint: bool, player: str, reply_tool: bool = False) -> None:
        self._store = store
        self.handle, self._try_id, self.attempt = begin(store, case, hint=hint, player=player or PLAYER)
        self.seat = Seat(self.attempt, self._check_ours, reply_tool)

    def told(self, address: Address) -> dict[str, Any]:
        """All that its client needs."""
        told = {"instructions": self.attempt.instructions, "request": self.attempt.request, "url": address.url}
        return told | address.client_configuration()

    @property
    def was_taken_over(self) -> bool:
        """By `barc play`, in another process."""
        return self._store.steps(self._try_id) != len(self.attempt.trace)

    def _check_ours(self) -> None:
        if self.was_taken_over:
            raise AttemptEnded("This conversation has ended.")

    def close(self, reply: str | None = None) -> Verdict:
        """Without a reply it stays open, as an unfinished play does, and the verdict is on what it has done."""
        attempt = self.attempt
        if self.was_taken_over:
            trace = self._store.trace(self._try_id)
            return graded(attempt.case, trace if has_ended(trace) else [*trace, ABANDONED]).verdict
        if not self.seat.met:
            attempt.stop(StopReason.FAULT, "The client never fetched its tools.")
        if reply is not None and not attempt.ended:
            attempt.finish(reply)
        if attempt.ended:
            return record_verdict(self._store, self._try_id, attempt.case, attempt.trace).verdict
        return graded(attempt.case, [*attempt.trace, ABANDONED]).verdict


@dataclass
class Control:
    """What the control API does."""

    store: Store
    suite: Suite
    host: Host
    hint: bool = False
    player: str = ""

    def __post_init__(self) -> None:
        self._open: dict[str, tuple[Served, Address]] = {}

    def tasks(self) -> list[str]:
        return [summary.id for summary in self.suite.summaries()]

    def start(self, task: str, player: str) -> dict[str, Any]:
        served = Served(self.store, self.suite.case(task), hint=self.hint, player=player or self.player)
        address = self.host.admit(served.seat)
        self._open[served.handle.token] = served, address
        return {"id": served.handle.token, "attempt": served.attempt.number} | served.told(address)

    def finish(self, attempt: str, reply: str) -> dict[str, Any]:
        if attempt not in self._open:
            raise UnknownAttempt("There is no such attempt, or it was finished before.")
        served, address = self._open[attempt]
        verdict = served.close(reply)
        del self._open[attempt]
        self.host.dismiss(address)
        return {"task": served.attempt.case.id, "attempt": served.attempt.number} | verdict.model_dump(mode="json")

    def close(self) -> None:
        while self._open:
            _, (served, _) = self._open.popitem()
            served.close()
