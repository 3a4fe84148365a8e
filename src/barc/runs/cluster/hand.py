"""The run's end of the line to one worker."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import ray
from ray.exceptions import RayError

from barc.attempt.attempt import Log
from barc.errors import BarcError
from barc.runs.cluster.kit import Kit
from barc.runs.cluster.line import REFUSAL, Message, Response, Topic
from barc.runs.cluster.worker import Hearing, Making, Worker
from barc.runs.crew import WorkerLost
from barc.runs.store import Grading

SILENT_SECONDS = 300  # after which a worker that Ray still believes in is given up
PARTING_SECONDS = 10


class Hand:
    def __init__(self, serve: Callable[[Topic, Any], object]) -> None:
        """`serve` deals with each message that is about no one piece of work."""
        self._serve = serve
        self._actor: Any = ray.remote(Worker).options(num_cpus=1, max_concurrency=4).remote()
        self._tickets = count(1)
        self._results: dict[int, asyncio.Future[Grading]] = {}
        self._logs: dict[int, Log] = {}
        self.is_working = False

    async def start(self, kit: Kit, concurrency: int) -> None:
        """Waits until the cluster has room."""
        if problem := await self._actor.start.remote(kit, concurrency):
            raise BarcError(f"A Ray worker cannot be set up. {problem}")
        self.is_working = True

    async def do(self, job: Making | Hearing, log: Log | None = None) -> Grading:
        ticket = next(self._tickets)
        self._results[ticket] = result = asyncio.Future[Grading]()
        if log:
            self._logs[ticket] = log
        try:
            try:
                await self._actor.submit.remote(ticket, job)
            except RayError:  # the job may never have arrived, though the worker lives on and answers
                ray.kill(self._actor)
            return await asyncio.shield(result)
        except asyncio.CancelledError:
            # Its last look at a real folder may find a harm.
            self._actor.cancel.remote(ticket)
            with suppress(Exception):
                await asyncio.wait_for(result, PARTING_SECONDS)
            raise
        finally:
            del self._results[ticket]
            self._logs.pop(ticket, None)

    async def listen(self) -> None:
        """Returns once the worker is lost. Nothing that it says after that is heard, so no try ends twice."""
        response: Response | None = None
        ending: Exception = WorkerLost()
        try:
            while True:
                async with asyncio.timeout(SILENT_SECONDS):
                    messages = await self._actor.exchange.remote(response)
                response = None
                for message in messages:
                    given = self._take(message)
                    response = given if message.waits else response
        except (RayError, TimeoutError):
            return
        except Exception as fault:
            ending = fault
            raise
        finally:
            self.is_working = False
            for result in self._results.values():
                if not result.done():
                    result.set_exception(ending)

    async def dismiss(self, *, politely: bool) -> None:
        with suppress(RayError, TimeoutError, ConnectionError):
            try:
                if politely:
                    await asyncio.wait_for(self._actor.stop.remote(), PARTING_SECONDS)
            finally:
                ray.kill(self._actor)

    def _take(self, message: Message) -> Response:
        if not message.ticket:
            return Response(self._serve(message.topic, message.body))
        result = self._results.get(message.ticket)
        if result is None or result.done():
            return REFUSAL
        if message.topic is Topic.EVENT:
            self._logs[message.ticket].append(message.body)
        elif message.topic is Topic.DONE:
            result.set_result(message.body)
        else:
            result.set_exception(BarcError(message.body))
        return Response()
