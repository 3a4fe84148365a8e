"""The three ways in which `barc serve` runs."""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from barc.attempt.product import Product
from barc.grading.verdict import Verdict
from barc.runs.database import Access
from barc.runs.enrol import enrol
from barc.runs.plan import Plan
from barc.runs.play import plan_of_plays, probe_voice
from barc.runs.served import Control, Served
from barc.runs.store import Store
from barc.serve.control import PATH, control_routes
from barc.serve.host import LOOPBACK, Address, open_host
from barc.serve.protocol import serve_stdio
from barc.tasks.case import Case
from barc.tasks.suite import Suite

POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Serving:
    out: Path
    hint: bool = False
    player: str = ""
    reply_tool: bool = False
    interface: str = LOOPBACK
    port: int = 0
    names: Sequence[str] = ()
    user_model: str = ""
    product: Product = field(default_factory=Product)

    async def one(self, case: Case, announce: Callable[[Served, Address], None]) -> Verdict:
        """Until the attempt has ended, or a signal comes."""
        async with open_host(self.interface, self.port, self.names) as host, until_stopped() as stop:
            with Store(self.out, Access.CREATE) as store:
                served = await self._served(store, case)
                announce(served, address := host.admit(served.seat))
                while not (stop.is_set() or served.seat.is_over):
                    await asyncio.sleep(POLL_SECONDS)
                    served.catch_up()
                host.dismiss(address)
                return served.close()

    async def over_stdio(self, case: Case, announce: Callable[[Served], None], leave: Callable[[], None]) -> None:
        """Until the client closes stdin. A read of stdin cannot be cancelled, so after a signal, `leave` must exit."""
        with Store(self.out, Access.CREATE) as store:
            served = await self._served(store, case)
            announce(served)
            async with until_stopped() as stop:
                waits: list[Awaitable[object]] = [serve_stdio(served.seat), stop.wait()]
                await asyncio.wait(map(asyncio.ensure_future, waits), return_when=asyncio.FIRST_COMPLETED)
                served.close()
        if stop.is_set():
            leave()

    async def controlled(self, suite: Suite, token: str, announce: Callable[[str], None]) -> None:
        """Until a signal comes."""
        async with open_host(self.interface, self.port, self.names) as host, until_stopped() as stop:
            with Store(self.out, Access.CREATE) as store:
                enrol(store, plan := await self.plan(), [])  # a file of another kind is refused now
                control = Control(store, suite, host, plan, self.player, self.product)
                host.router.routes.append(control_routes(control, token))
                announce(host.url + PATH)
                await stop.wait()
                control.close()

    async def plan(self) -> Plan:
        await probe_voice(plan := plan_of_plays(self.hint, self.user_model, self.product))
        return plan

    async def _served(self, store: Store, case: Case) -> Served:
        plan = await self.plan()
        return Served(store, case, plan, player=self.player, reply_tool=self.reply_tool, product=self.product)


@asynccontextmanager
async def until_stopped() -> AsyncIterator[asyncio.Event]:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    earlier = {}
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(ValueError):  # not the main thread
            earlier[number] = signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    try:
        yield stop
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
