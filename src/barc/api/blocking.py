"""Runs a coroutine for a caller that does not await."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

_T = TypeVar("_T")


def to_completion(go: Callable[[], Coroutine[Any, Any, _T]]) -> _T:
    """On a thread of its own if this one has an event loop already, as a notebook's has."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        in_a_loop = False
    else:
        in_a_loop = True
    if not in_a_loop:
        return asyncio.run(go())

    started: Future[asyncio.Task[_T]] = Future()

    async def announced() -> _T:
        started.set_result(task := asyncio.create_task(go()))
        return await task

    with ThreadPoolExecutor(1) as pool:
        finished = pool.submit(asyncio.run, announced())
        try:
            return finished.result()
        except KeyboardInterrupt:
            task = started.result()
            task.get_loop().call_soon_threadsafe(task.cancel)
            raise
