"""Short ways for a test to use a client."""

import asyncio
from contextlib import aclosing
from types import SimpleNamespace

from barc.models import connect

SEARCH = SimpleNamespace(
    name="search",
    description="Search the mail.",
    input_schema={"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]},
)


def with_client(spec, work, waits=None):
    async def main():
        on_wait = None if waits is None else lambda *wait: waits.append(wait)
        async with aclosing(connect(spec, on_wait=on_wait)) as client:
            return await asyncio.wait_for(work(client), 20)

    return asyncio.run(main())


def complete(spec, waits=None, **options):
    return with_client(spec, lambda client: client.complete("Be brief.", "Hello?", **options), waits)
