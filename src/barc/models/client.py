"""Asks a model, and waits out the faults that pass."""

import asyncio
import itertools
import json
import random
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel

from barc.attempt.trace import Usage
from barc.errors import BarcError
from barc.models.faults import ProviderFault, Transient
from barc.models.providers import Provider
from barc.models.query import Backend, Query, Response
from barc.models.spec import ModelSpec
from barc.models.throttle import Throttle
from barc.world.value import Value

OnWait = Callable[[float, str], None]  # the seconds, or 0 if nobody can say, and the reason

LONGEST_BACKOFF = 60
LONGEST_RETRY_AFTER = 600  # a longer wait is a spent quota, whatever the provider calls it
TURNS_A_RETRY = 5


class Completion(Value):
    text: str
    usage: Usage


class Client:
    """Serves any number of concurrent requests, within one event loop. They share the provider's rate limit."""

    def __init__(self, spec: ModelSpec, backend: Backend, on_wait: OnWait) -> None:
        self.spec = spec
        self._backend = backend
        self._on_wait = on_wait
        self._retries = spec.common_settings.max_retries
        self._throttle = Throttle()
        self._tickets = itertools.count()
        self._shown_until = 0.0

    async def request(self, query: Query, *, patient: bool = True) -> Response:
        """One response. Unless `patient`, only a server that says it is busy is tried more than twice."""
        throttle, ticket = self._throttle, next(self._tickets)
        tries, failures, answers = 0, 0, throttle.answers
        while True:
            async with throttle.room(ticket):
                try:
                    response = await self._backend.send(query)
                except Transient as fault:
                    seconds = _backoff(failures, fault.retry_after)
                    self._check_quota(fault)
                    if fault.busy:
                        throttle.refused(fault.retry_after, seconds)
                    tries += 1
                    # To be refused while others are answered is only to lose a turn.
                    failures += not (fault.busy and throttle.answers > answers)
                    answers = throttle.answers
                    allowed = self._retries if patient or fault.busy else min(self._retries, 1)
                    if failures > allowed or tries > allowed * TURNS_A_RETRY:
                        raise ProviderFault(f"{fault} (tries: {tries})") from None
                    self._show_wait(seconds, fault)
                else:
                    throttle.answered()
                    return response
            await asyncio.sleep(seconds)

    async def complete(
        self, system: str, prompt: str, *, schema: type[BaseModel] | None = None, sample: str = ""
    ) -> Completion:
        """The raw answer to one prompt. With a schema, read it with `barc.models.structured.parse`."""
        shape = schema.model_json_schema() if schema else None
        if shape is not None:
            # Asked for in words, since each provider's JSON mode takes a different part of JSON Schema, or none.
            wording = (files(__package__) / "prompts/structured.txt").read_text(encoding="utf-8")
            system = f"{system}\n\n{wording.format(schema=json.dumps(shape, ensure_ascii=False))}".strip()
        response = await self.request(Query(system, [prompt], schema=shape, sample=sample))
        return Completion(text=response.text, usage=response.usage)

    async def aclose(self) -> None:
        await self._backend.aclose()

    def _check_quota(self, fault: Transient) -> None:
        if (seconds := max(fault.retry_after or 0, self._throttle.starved)) > LONGEST_RETRY_AFTER:
            raise BarcError(
                f"{self.spec.name}: the provider takes no request for {seconds:.0f} seconds, so a quota is used up "
                f"or it is down. Run the same command again later. {fault}"
            ) from None

    def _show_wait(self, seconds: float, fault: Transient) -> None:
        """A thousand requests that are refused together make one line."""
        now = asyncio.get_running_loop().time()
        if now + seconds / 2 >= self._shown_until:
            self._shown_until = now + seconds
            self._on_wait(seconds, str(fault))


def connect(spec: ModelSpec, *, on_wait: OnWait | None = None) -> Client:
    """Sends no request. A missing key or extra, or a setting that the model would ignore, raises a BarcError."""
    notify = on_wait or (lambda seconds, reason: None)
    if spec.provider is Provider.RELAY:
        from barc.models.relay import Relay

        return Client(spec, Relay(Path(spec.model).expanduser(), notify), notify)

    from barc.models.direct import Direct

    return Client(spec, Direct(spec), notify)


def _backoff(retried: int, retry_after: float | None) -> float:
    """Never less than the provider asks, and spread so that concurrent attempts do not all return at once."""
    seconds = min(2.0**retried, LONGEST_BACKOFF) if retry_after is None else retry_after
    return seconds * random.uniform(1, 1.25)
