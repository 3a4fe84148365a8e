"""The service that holds the world in a Harbor trial: python -m barc.interop.harbor_sidecar TASK RECORD NAME PORT"""

import asyncio
import signal
import sys
from dataclasses import dataclass, field
from pathlib import Path

from barc.attempt import Attempt
from barc.interop.fixed_route import add_fixed_route
from barc.interop.harbor_record import LISTED, Recorder, mark_of
from barc.interop.packing import read_packed
from barc.runs.serving import POLL_SECONDS
from barc.serve.host import open_host
from barc.serve.seat import Offer, Seat


@dataclass(eq=False)
class _RecordedSeat(Seat):
    recorder: Recorder = field(kw_only=True)

    def offers(self, service: str) -> list[Offer]:
        if not self.met:
            self.recorder.mark(LISTED)
        return super().offers(service)


async def serve(packed: Path, record: Path, name: str, port: int) -> None:
    case, recorder = read_packed(packed), Recorder(record)
    recorder.mark(mark_of(packed))
    seat = _RecordedSeat(Attempt(case, log=recorder), reply_tool=True, recorder=recorder)
    async with open_host("0.0.0.0", port, [name]) as host:
        add_fixed_route(host, seat)
        # After a fault that could not be recorded it goes down, so that the record is never marked as whole.
        while seat.fault is None or seat.attempt.ended:
            await asyncio.sleep(POLL_SECONDS)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a container's first process has no default for it
    asyncio.run(serve(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], int(sys.argv[4])))
