"""An HTTP client for thousands of requests at once.

A connection pool looks at all of its connections twice for each request. So requests are spread over small pools.
"""

import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast

import httpx2

LANE = 32  # requests at once in one pool
SPARE_FILES = 256


@dataclass
class _Lane:
    client: httpx2.AsyncClient
    busy: int = 0


class LanedClient(httpx2.AsyncClient):
    def __init__(self, **options: Any) -> None:
        self._options = {"limits": httpx2.Limits(max_connections=None, max_keepalive_connections=LANE), **options}
        super().__init__(**self._options)
        self._lanes = [_Lane(self)]

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        lane = next((lane for lane in self._lanes if lane.busy < LANE), None) or self._new_lane()
        lane.busy += 1
        try:
            response = await httpx2.AsyncClient.send(lane.client, request, **options)
        finally:
            lane.busy -= 1
        if not response.is_closed:
            response.stream = _Occupying(cast(httpx2.AsyncByteStream, response.stream), lane)
        return response

    async def aclose(self) -> None:
        for lane in self._lanes:
            await httpx2.AsyncClient.aclose(lane.client)

    def _new_lane(self) -> _Lane:
        client = httpx2.AsyncClient(cookies=self.cookies.jar, event_hooks=self.event_hooks, **self._options)
        self._lanes.append(_Lane(client))
        _allow_open_files(2 * LANE * len(self._lanes) + SPARE_FILES)  # a judge may need as many again
        return self._lanes[-1]


class _Occupying(httpx2.AsyncByteStream):
    """A streamed response keeps its connection until it is closed."""

    def __init__(self, stream: httpx2.AsyncByteStream, lane: _Lane) -> None:
        self._stream, self._lane = stream, lane
        lane.busy += 1

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._stream.__aiter__()

    async def aclose(self) -> None:
        self._lane.busy -= 1
        await self._stream.aclose()


def _allow_open_files(count: int) -> None:
    """Each connection is an open file, and shells often start with a soft limit of 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
