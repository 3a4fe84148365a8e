import asyncio
from contextlib import AsyncExitStack, aclosing

from barc.models.vendors.lanes import LANE, LanedClient
from tests.loopback import ModelServer, Say


def test_open_responses_spread_over_pools_and_leave_them_when_closed():
    async def main(url):
        async with aclosing(LanedClient()) as client:
            async with AsyncExitStack() as responses:
                for _ in range(LANE + 1):
                    last = await responses.enter_async_context(client.stream("POST", url, json={"model": "x"}))
                assert [lane.busy for lane in client._lanes] == [LANE, 1]
                assert b"Hi." in await last.aread()
            assert [lane.busy for lane in client._lanes] == [0, 0]
        assert all(lane.client.is_closed for lane in client._lanes)

    with ModelServer(Say("Hi.")) as server:
        asyncio.run(main(f"{server.url}/chat/completions"))
