"""A model that needs no closing, and can be asked from any event loop."""

import asyncio
from collections import Counter

from barc.models.client import Client, OnWait, connect
from barc.models.query import Query, Response
from barc.models.spec import ModelSpec


class OnDemand:
    """Requests that overlap in one event loop share a client, and so its rate limit. The last to end closes it."""

    def __init__(self, spec: ModelSpec, on_wait: OnWait | None = None) -> None:
        self._spec = spec
        self._on_wait = on_wait
        self._clients: dict[asyncio.AbstractEventLoop, Client] = {}
        self._requests: Counter[Client] = Counter()

    async def request(self, query: Query, *, patient: bool = True) -> Response:
        loop = asyncio.get_running_loop()
        if loop not in self._clients:
            self._clients[loop] = connect(self._spec, on_wait=self._on_wait)
        client = self._clients[loop]
        self._requests[client] += 1
        try:
            return await client.request(query, patient=patient)
        finally:
            self._requests[client] -= 1
            if not self._requests[client]:
                del self._clients[loop], self._requests[client]
                await client.aclose()
