"""Runs a user's function, plain or async, where it cannot hold up the scheduler."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future

_LOOPS: dict[str, asyncio.AbstractEventLoop] = {}
_STARTING = threading.Lock()


def settled(value: object, loop: str, on_start: Callable[[Future[object]], None]) -> object:
    """The value itself or, if it is awaitable, its result. This blocks, so it needs a thread of its own."""
    if not inspect.isawaitable(value):
        return value
    on_start(awaited := asyncio.run_coroutine_threadsafe(_contained(value), _loop(loop)))
    if isinstance(result := awaited.result(), BaseException):
        raise result
    return result


async def _contained(value: Awaitable[object]) -> object:
    try:
        return await value
    except (SystemExit, KeyboardInterrupt) as error:  # these two would stop the loop under every other attempt
        return error


def _loop(name: str) -> asyncio.AbstractEventLoop:
    """One for all functions of a kind, since their clients are often bound to the loop that first used them."""
    with _STARTING:
        if name not in _LOOPS:
            _LOOPS[name] = asyncio.new_event_loop()
            threading.Thread(target=_LOOPS[name].run_forever, daemon=True).start()
        return _LOOPS[name]
