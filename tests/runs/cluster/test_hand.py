import asyncio
from types import SimpleNamespace

import pytest

from barc.runs.crew import WorkerLost


def test_a_job_that_never_arrives_loses_its_worker_and_does_not_hang(monkeypatch):
    ray = pytest.importorskip("ray")
    from barc.runs.cluster.hand import Hand

    killed = asyncio.Event()

    async def submit(ticket, job):
        raise ray.exceptions.ActorUnavailableError("the connection broke", None)

    async def exchange(response):
        await killed.wait()
        raise ray.exceptions.ActorDiedError

    actor = SimpleNamespace(submit=SimpleNamespace(remote=submit), exchange=SimpleNamespace(remote=exchange))
    maker = SimpleNamespace(options=lambda **options: SimpleNamespace(remote=lambda: actor))
    monkeypatch.setattr(ray, "remote", lambda kind: maker)
    monkeypatch.setattr(ray, "kill", lambda actor: killed.set())

    async def go():
        hand = Hand(print)
        async with asyncio.timeout(10):
            await asyncio.gather(hand.listen(), hand.do(None))

    with pytest.raises(WorkerLost):
        asyncio.run(go())
