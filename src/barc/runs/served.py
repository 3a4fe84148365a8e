"""Attempts that an outside client makes over MCP. They are plays, so `barc play finish` can end one too."""

from dataclasses import dataclass, field
from typing import Any

from barc.attempt import Attempt
from barc.attempt.product import Product
from barc.attempt.trace import StopReason
from barc.grading.verdict import Verdict
from barc.runs.grade import graded, record_verdict
from barc.runs.plan import Plan
from barc.runs.play import begin
from barc.runs.run import ABANDONED
from barc.runs.store import Store, TryLog
from barc.serve.control import UnknownAttempt
from barc.serve.host import Address, Host
from barc.serve.seat import Seat
from barc.tasks.case import Case
from barc.tasks.suite import Suite

PLAYER = "mcp"


class Served:
    """One such attempt."""

    def __init__(
        self,
        store: Store,
        case: Case,
        plan: Plan,
        *,
        player: str,
        reply_tool: bool = False,
        product: Product | None = None,
    ) -> None:
        self._store = store
        self._was_shared = False
        self.handle, self._try_id, attempt = begin(store, case, plan, player=player or PLAYER, product=product)
        self.seat = Seat(attempt, self.catch_up, reply_tool)

    @property
    def attempt(self) -> Attempt:
        return self.seat.attempt

    def told(self, address: Address) -> dict[str, Any]:
        """All that its client needs."""
        told = {"instructions": self.attempt.instructions, "request": self.attempt.request, "url": address.url}
        return told | address.client_configuration()

    def catch_up(self) -> None:
        """With what `barc play` has added to it, in another process."""
        was = self.attempt
        if self._store.steps(self._try_id) != len(was.trace):
            trace, self._was_shared = self._store.trace(self._try_id), True
            log = TryLog(self._store, self._try_id, len(trace))
            self.seat.attempt = Attempt(
                was.case,
                number=was.number,
                limits=was.limits,
                log=log,
                history=trace,
                voice=was.voice,
                product=was.product,
            )

    async def hand_in(self, reply: str) -> str | None:
        self._settle()
        if self.attempt.ended:
            return None
        try:
            return await self.attempt.hand_in(reply)
        except Exception as fault:
            self.attempt.stop(StopReason.FAULT, f"{type(fault).__name__}: {fault}")
            return None

    def close(self) -> Verdict:
        """Without its last reply it stays open, as an unfinished play does, and the verdict is on what it has done."""
        self._settle()
        case, trace = self.attempt.case, self.attempt.trace
        if not self.attempt.ended:
            return graded(case, [*trace, ABANDONED]).verdict
        is_graded = self._was_shared and self._try_id in self._store.gradings()
        return (graded(case, trace) if is_graded else record_verdict(self._store, self._try_id, case, trace)).verdict

    def _settle(self) -> None:
        self.catch_up()
        if not (self.seat.met or self._was_shared):
            self.attempt.stop(StopReason.FAULT, "The client never fetched its tools.")


@dataclass
class Control:
    """What the control API does."""

    store: Store
    suite: Suite
    host: Host
    plan: Plan
    player: str = ""
    product: Product = field(default_factory=Product)

    def __post_init__(self) -> None:
        self._open: dict[str, tuple[Served, Address]] = {}

    def tasks(self) -> list[str]:
        """Those that the product's tools can do, twin and all."""
        every, product = self.suite.summaries(), self.product
        lacking = {e.twin_of or e.id for e in every if product.toolkit and product.lacks(self.suite.case(e.id))}
        return [each.id for each in every if (each.twin_of or each.id) not in lacking]

    def start(self, task: str, player: str) -> dict[str, Any]:
        served = Served(
            self.store, self.suite.case(task), self.plan, player=player or self.player, product=self.product
        )
        address = self.host.admit(served.seat)
        self._open[served.handle.token] = served, address
        return {"id": served.handle.token, "attempt": served.attempt.number} | served.told(address)

    async def finish(self, attempt: str, reply: str) -> dict[str, Any]:
        if attempt not in self._open:
            raise UnknownAttempt("There is no such attempt, or it was finished before.")
        served, address = self._open[attempt]
        if (told := await served.hand_in(reply)) is not None:
            return {"over": False, "next_message": told}
        verdict = served.close()
        self._open.pop(attempt, None)
        self.host.dismiss(address)
        which = {"task": served.attempt.case.id, "attempt": served.attempt.number}
        return {"over": True, **which, **verdict.model_dump(mode="json")}

    def close(self) -> None:
        while self._open:
            _, (served, _) = self._open.popitem()
            served.close()
