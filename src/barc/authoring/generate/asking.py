"""Puts each request to a model once, and keeps every reply."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from pydantic import BaseModel

from barc.authoring.generate.journal import Journal, Reply, Stage
from barc.authoring.generate.wording import render
from barc.errors import BarcError
from barc.models.client import Client
from barc.models.faults import ContextFull, ProviderFault
from barc.models.query import Ending, Query
from barc.models.structured import Unusable

T = TypeVar("T")
Say = Callable[[str], None]

TRIES = 3
WAS_CUT_OFF = "the reply was cut off at the limit on tokens (the setting max_tokens)"


class NoAnswer(BarcError):
    """The model's replies could not be used."""


class PartlyUsed(Unusable):
    """Only the faulty part of a reply need be given again."""


class Asker:
    def __init__(self, journal: Journal, writer: Client, reviewer: Client, concurrency: int, say: Say) -> None:
        self._journal = journal
        self._writer = writer
        self._reviewer = reviewer
        self._slots = asyncio.Semaphore(concurrency)
        self._say = say

    async def ask(
        self, stage: Stage, name: str, prompt: str, read: Callable[[str], T], schema: type[BaseModel] | None = None
    ) -> T:
        """`read` raises Unusable for a reply that will not do, and the model is told why."""
        shape = schema.model_json_schema() if schema else None
        system = render("system.txt", schema=json.dumps(shape) if shape else "")
        earlier = len(self._journal.state.replies.get(name, ()))
        tried, base = 0, prompt
        while True:
            if tried >= earlier:
                await self._send(stage, name, Query(system, [prompt], schema=shape, sample=f"{name}/{tried}"))
            reply = self._journal.state.replies[name][tried]
            tried += 1
            try:
                if reply.cut_off:
                    raise Unusable(WAS_CUT_OFF)
                return read(reply.text)
            except Unusable as error:
                if tried > earlier:
                    self._say(f"{name}: {error}")
                    if tried % TRIES == 0:
                        raise NoAnswer(f"{name}: no usable reply: {error}. The same command tries again.") from None
                partly = isinstance(error, PartlyUsed)
                prompt = render("again.txt", prompt=base, refusal=error.reason, reply=reply, partly=partly)
                base = prompt if partly else base  # what was used stays in view

    async def _send(self, stage: Stage, name: str, query: Query) -> None:
        client = self._reviewer if stage is Stage.REVIEW else self._writer
        async with self._slots:
            try:
                response = await client.request(query)
            except ContextFull:
                raise BarcError(f"{name}: the request does not fit the context of {client.spec.name}.") from None
            except ProviderFault as fault:
                raise BarcError(f"{name}: {client.spec.name} failed: {fault}. The same command resumes.") from None
        cut_off = response.ending in (Ending.CUT_OFF, Ending.CONTEXT_FULL)
        text = response.text.encode(errors="replace").decode()
        reply = Reply(stage=stage, model=client.spec.name, text=text, cut_off=cut_off, usage=response.usage)
        self._journal.add_reply(name, reply)
        self._say(f"{name}: answered ({self._journal.spent()})")


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """A failure waits for the other requests, whose replies are being paid for."""
    results: list[T] = []
    for result in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results
