"""How a worker speaks to the run's process. Ray cannot call that process, so it keeps a call open to each worker."""

import threading
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from barc.errors import BarcError

QUIET_SECONDS = 5  # after which a worker says that it has nothing to say


class Topic(Enum):
    EVENT = auto()
    OUTPUT = auto()
    NOTE = auto()
    DONE = auto()
    FAILED = auto()
    CASE = auto()
    WORLD = auto()
    REPLIES = auto()
    REPLY = auto()


class Message(NamedTuple):
    topic: Topic
    body: Any
    ticket: int = 0  # of the work that it is about
    waits: bool = False


class Response(NamedTuple):
    body: Any = None
    refused: bool = False


REFUSAL = Response(refused=True)


class Line:
    """Messages arrive in the order in which they were sent."""

    def __init__(self) -> None:
        self._outbox = SimpleQueue[Message]()
        self._responses = SimpleQueue[Response]()
        self._asking = threading.Lock()
        self._closed = False

    def tell(self, topic: Topic, body: object, ticket: int = 0) -> None:
        self._outbox.put(Message(topic, body, ticket))

    def ask(self, topic: Topic, body: object, ticket: int = 0) -> Any:
        """Blocks until the run's process has dealt with this, and so with all that was told before."""
        with self._asking:
            self._outbox.put(Message(topic, body, ticket, waits=True))
            response = REFUSAL if self._closed else self._responses.get()
        if response.refused:
            raise BarcError("The run has stopped.")
        return response.body

    def exchange(self, response: Response | None) -> list[Message]:
        if response is not None:
            self._responses.put(response)
        messages = []
        with suppress(Empty):
            messages.append(self._outbox.get(timeout=QUIET_SECONDS))
            while True:
                messages.append(self._outbox.get_nowait())
        return messages

    def close(self) -> None:
        self._closed = True
        self._responses.put(REFUSAL)
