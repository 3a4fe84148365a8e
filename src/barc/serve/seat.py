"""One attempt, as MCP clients meet it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from barc.attempt import Attempt, AttemptEnded
from barc.attempt.toolkit import TeamTool
from barc.attempt.trace import StopReason
from barc.services.paging import rendered

EVERY_SERVICE = ""
REPLY_TOOL = "reply_to_user"
ADDED_BY_CLIENTS = ("wait_for_previous",)  # Gemini CLI adds this to every schema, and forwards it


class Offer(NamedTuple):
    name: str
    description: str
    input_schema: dict[str, Any]


REPLY = Offer(
    REPLY_TOOL,
    "Send your final reply to the user. Call this last, whether or not you did what was asked: it ends the session.",
    {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
)
REPLY_IN_CONVERSATION = REPLY._replace(
    description="Reply to the user, whether or not you did what was asked. If the result has a `next_message`, deal "
    "with that and reply again. Otherwise the session is over."
)


@dataclass(eq=False)
class Seat:
    attempt: Attempt
    before_call: Callable[[], None] = lambda: None
    reply_tool: bool = False  # for a client that has no other way to end the attempt
    met: set[str] = field(default_factory=set)  # the services whose tools were listed or called
    fault: Exception | None = None  # barc's own, which no client is told

    @property
    def services(self) -> list[str]:
        return [*dict.fromkeys(tool.service for tool in self.attempt.tools), *["session"] * self.reply_tool]

    def offers(self, service: str) -> list[Offer]:
        """Clients put a server's name before its tools' names, so a service's own server leaves it out of barc's."""
        self._meet(service)
        tools = (tool for tool in self.attempt.tools if service in (EVERY_SERVICE, tool.service))
        offers = [
            Offer(
                t.name if isinstance(t, TeamTool) else t.name.removeprefix(f"{service}_"), t.description, t.input_schema
            )
            for t in tools
        ]
        reply = REPLY_IN_CONVERSATION if self.attempt.case.is_conversation else REPLY
        return offers + [reply] * (self.reply_tool and service in (EVERY_SERVICE, "session"))

    async def call(self, service: str, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """The result, and whether it is an error."""
        self._meet(service)
        made = self._call(service, name, {k: v for k, v in arguments.items() if k not in ADDED_BY_CLIENTS})
        # A client that tires of waiting for the guard, or for a person's voice, has still made its call.
        return await (asyncio.shield(made) if self.attempt.product.guard or self.attempt.voice else made)

    @property
    def is_over(self) -> bool:
        return self.attempt.ended or self.fault is not None

    def _meet(self, service: str) -> None:
        self.met |= {service} if service else {*self.services}

    async def _call(self, service: str, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        try:
            self.before_call()
            if self.reply_tool and name == REPLY_TOOL:
                return await self._reply(arguments.get("text"))
            is_whole = any((tool.service, tool.name) == (service, name) for tool in self.attempt.tools)
            call = await self.attempt.perform(name if is_whole or not service else f"{service}_{name}", arguments)
        except AttemptEnded as ended:
            return rendered({"error": str(ended)}), True
        except Exception as fault:
            self.fault = fault
            try:
                self.attempt.stop(StopReason.FAULT, f"{type(fault).__name__}: {fault}")
            except Exception as worse:
                self.fault = worse
            return rendered({"error": "Something broke on this side, and the session is over."}), True
        return call.result, call.error is not None

    async def _reply(self, text: object) -> tuple[str, bool]:
        if not isinstance(text, str):
            return rendered({"error": "`text` is required."}), True
        told = await self.attempt.hand_in(text)
        return rendered({"status": "delivered"} | ({} if told is None else {"next_message": told})), False
