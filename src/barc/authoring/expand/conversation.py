"""One role's talk with its model. Whatever was said before a stop is read back, and not asked again."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from barc.attempt.dispatch import storable
from barc.authoring.expand.journal import Answer, Exchange, Journal, Transcript
from barc.authoring.expand.order import Order, Role
from barc.authoring.expand.wording import render
from barc.authoring.generate.asking import Say
from barc.errors import BarcError
from barc.models.client import Client
from barc.models.faults import ContextFull, ProviderFault
from barc.models.providers import Provider
from barc.models.query import Ending, Message, Query, Response, Tool, ToolResult
from barc.tasks.workplace import Workplace


@dataclass(frozen=True)
class Bench:
    """What every step of one seed's expansion works with."""

    workplace: Workplace
    seed: str
    order: Order
    journal: Journal
    clients: Mapping[Role, Client]
    slots: asyncio.Semaphore
    say: Say


class Conversation:
    def __init__(self, bench: Bench, role: Role, topic: str, system: str, tools: Sequence[Tool] = ()) -> None:
        self.name = f"{topic}.{role}"
        self.fresh = 0  # answers that this command has asked for
        self._bench = bench
        self._client = bench.clients[role]
        self._tools = tools
        self._transcript = bench.journal.transcripts.get(self.name) or Transcript(system=system)
        self._turn = 0
        self._live: dict[int, Response] = {}

    async def send(self, message: str | tuple[ToolResult, ...], schema: Mapping[str, object] | None = None) -> Answer:
        """What was sent at this turn before stands, so a relay's waiting request is the same after a restart."""
        turn, self._turn = self._turn, self._turn + 1
        if turn == len(self._transcript.exchanges):
            self._keep(turn, Exchange(sent=storable(message) if isinstance(message, str) else message))
        exchange = self._transcript.exchanges[turn]
        if exchange.answer:
            return exchange.answer
        sample = f"{self._bench.workplace.name}/{self._bench.seed}/{self.name}"
        query = Query(self._transcript.system, self._messages(), self._tools, schema=schema, sample=sample)
        response = self._live[turn] = await self._request(query)
        answer = Answer(
            model=self._client.spec.name,
            text=storable(response.text),
            calls=tuple(
                replace(call, tool=storable(call.tool), arguments=_storable(call.arguments)) for call in response.calls
            ),
            cut_off=response.ending in (Ending.CUT_OFF, Ending.CONTEXT_FULL),
            usage=response.usage,
        )
        self._keep(turn, exchange.but(answer=answer))
        self.fresh += 1
        self._bench.say(f"{self.name}: answered ({self._bench.journal.spent()})")
        return answer

    async def _request(self, query: Query) -> Response:
        spec = self._client.spec
        try:
            if spec.provider is Provider.RELAY:  # whoever answers sees all that waits
                return await self._client.request(query)
            async with self._bench.slots:
                return await self._client.request(query)
        except ContextFull:
            raise BarcError(f"{self.name}: the request does not fit the context of {spec.name}.") from None
        except ProviderFault as fault:
            raise BarcError(f"{self.name}: {spec.name} failed: {fault}. The same command resumes.") from None

    def _messages(self) -> list[Message]:
        exchanges, first, messages = self._transcript.exchanges, 0, list[Message]()
        if self._client.spec.provider is not Provider.RELAY:
            # A provider takes back only its own signed responses, so those of an earlier command are retold as text.
            first = min(self._live, default=len(exchanges) - 1)
        for turn, each in enumerate(exchanges[first:], start=first):
            messages.append(render("resumed.txt", exchanges=exchanges[: first + 1]) if turn == first > 0 else each.sent)
            if each.answer:
                stored = Response(text=each.answer.text, calls=each.answer.calls)
                messages.append(replace(self._live.get(turn, stored), text=stored.text, calls=stored.calls))
        return messages

    def _keep(self, turn: int, exchange: Exchange) -> None:
        self._transcript = self._transcript.but(exchanges=(*self._transcript.exchanges[:turn], exchange))
        self._bench.journal.keep(self.name, self._transcript)


def _storable(arguments: dict[str, object] | str | None) -> dict[str, object] | str | None:
    kept: dict[str, object] | str | None = json.loads(storable(json.dumps(arguments, ensure_ascii=False)))
    return kept
