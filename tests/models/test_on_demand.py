import asyncio

from barc.models.on_demand import OnDemand
from barc.models.query import Query
from tests.loopback import Fail, ModelServer, Say

HELLO = Query("", ["Hello?"])


def test_a_rate_limit_that_one_request_meets_is_shown_and_holds_the_next():
    async def main(spec):
        told = asyncio.Event()
        model = OnDemand(spec, lambda seconds, reason: told.set())
        first = asyncio.create_task(model.request(HELLO))
        await asyncio.wait_for(told.wait(), 20)
        done, _ = await asyncio.wait([second := asyncio.create_task(model.request(HELLO))], timeout=0.3)
        first.cancel(), second.cancel()
        await asyncio.wait([first, second])
        return done

    with ModelServer(Fail(429, retry_after=60), Say("Hi.")) as server:
        assert not asyncio.run(main(server.spec()))
    assert len(server.seen) == 1


def test_it_serves_one_event_loop_after_another():
    with ModelServer(Say("One."), Say("Two.")) as server:
        model = OnDemand(server.spec())
        assert [asyncio.run(model.request(HELLO)).text for _ in range(2)] == ["One.", "Two."]
