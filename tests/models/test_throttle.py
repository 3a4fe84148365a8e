"""Rate limits, against a simulated provider on a clock that skips every wait."""

import asyncio
import random

import pytest

from barc.errors import BarcError
from barc.models import Client, ModelSpec, ProviderFault
from barc.models.faults import Transient
from barc.models.query import Query, Response

LATENCY = 5


class SkippingLoop(asyncio.SelectorEventLoop):
    now = 0.0

    def __init__(self):
        super().__init__()
        self._selector.select = self._skip

    def time(self):
        return self.now

    def _skip(self, seconds):
        assert seconds is not None, "Nothing is due, so it would hang."
        self.now += seconds
        return []


class Provider:
    """`refuses` gives a fault, or None, from the time and the number of requests that it is serving."""

    def __init__(self, refuses):
        self.refuses, self.serving = refuses, 0
        self.sent, self.refused, self.waits, self.loads = [], [], [], []
        self.loop = SkippingLoop()
        self.client = Client(ModelSpec(name="vllm:x"), self, lambda seconds, reason: self.waits.append(seconds))
        self._random = random.Random(0)

    async def send(self, query):
        self.sent.append(self.loop.now)
        if fault := self.refuses(self.loop.now, self.serving):
            await asyncio.sleep(0.05)
            self.refused.append(self.loop.now)
            raise fault
        self.serving += 1
        self.loads.append(self.serving)
        await asyncio.sleep(LATENCY * self._random.uniform(0.5, 1.5))
        self.serving -= 1
        return Response("Hi.")

    async def attempt(self, requests=1):
        for _ in range(requests):
            await self.client.request(Query("", ["Hello?"]))

    def run(self, *work):
        async def main():
            async with asyncio.TaskGroup() as group:
                for each in work:
                    group.create_task(each)

        random.seed(0)
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(main())

    def run_attempts(self, count, requests):
        self.run(*(self.attempt(requests) for _ in range(count)))


def busy(retry_after=None):
    return Transient("Slow down.", busy=True, retry_after=retry_after)


def test_nothing_is_held_back_until_the_provider_is_busy():
    provider = Provider(lambda now, serving: None)
    provider.run_attempts(300, 2)
    assert max(provider.loads) == 300 and not provider.waits


def test_pitfall_29_retry_after_is_obeyed_and_otherwise_waits_double():
    faults = iter([Transient("500"), Transient("502"), busy(90), None])
    provider = Provider(lambda now, serving: next(faults))
    provider.run_attempts(1, 1)
    waited = [sent - refused for sent, refused in zip(provider.sent[1:], provider.refused, strict=True)]
    assert provider.waits == pytest.approx(waited)
    assert all(least <= seconds <= least * 1.25 for seconds, least in zip(waited, (1, 2, 90), strict=True))


def test_pitfall_29_retry_after_holds_every_attempt_and_is_shown_once():
    provider = Provider(lambda now, serving: busy(60) if now < 1 and serving >= 50 else None)
    provider.run_attempts(100, 3)
    assert not [sent for sent in provider.sent if 0.05 < sent < 60.05]
    assert len(provider.refused) == 50 and len(provider.waits) == 1


@pytest.mark.parametrize("retry_after", [None, 1])
def test_pitfall_29_concurrency_settles_near_a_standing_limit_and_no_attempt_fails(retry_after):
    provider = Provider(lambda now, serving: busy(retry_after) if serving >= 20 else None)
    provider.run_attempts(200, 10)
    assert len([refused for refused in provider.refused if refused > 1]) < 0.1 * 2000
    assert provider.loop.now < 1.2 * 2000 * LATENCY / 20


def test_pitfall_29_concurrency_recovers_once_the_limit_lifts():
    provider = Provider(lambda now, serving: busy() if now < 60 else None)
    provider.run_attempts(100, 20)
    assert provider.loads[:2] == [1, 1] and max(provider.loads) > 90


def test_a_stray_refusal_costs_little():
    chance = random.Random(1)
    provider = Provider(lambda now, serving: busy() if chance.random() < 0.01 else None)
    provider.run_attempts(100, 20)
    assert provider.loop.now < 1.4 * 20 * LATENCY


@pytest.mark.parametrize("retry_after", [None, 30])
def test_pitfall_30_a_limit_that_never_lifts_stops_the_run(retry_after):
    provider = Provider(lambda now, serving: busy(retry_after))

    async def worker():
        for _ in range(1000):
            with pytest.raises(ProviderFault):
                await provider.attempt()

    with pytest.raises(ExceptionGroup) as stopped:
        provider.run(*(worker() for _ in range(50)))
    assert stopped.group_contains(BarcError, match=r"quota.*same command again")
    assert provider.loop.now < 800 and len(provider.sent) < 250


def test_a_request_that_is_given_up_leaves_its_room():
    provider = Provider(lambda now, serving: busy(10) if now < 1 else None)

    async def impatient(seconds):
        await asyncio.sleep(2)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(provider.attempt(), seconds)

    provider.run(provider.attempt(), impatient(1), impatient(9))
    assert len(provider.sent) == 3
