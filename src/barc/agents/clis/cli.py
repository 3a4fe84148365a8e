"""What barc must know of an agent CLI: how to start it, and how to read what it prints."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar

from barc.attempt.trace import ModelTurn
from barc.models.providers import Provider, find_key

if TYPE_CHECKING:
    from barc.models.spec import ModelSpec
    from barc.serve.host import Address
    from barc.workspace.workspace import Workspace

NO_KEY = "none"  # a CLI insists on a key, though a local server may need none
CALL_SECONDS = 600  # for a call to a service: by default a CLI may give up after 60, while a guard still decides


@dataclass(frozen=True)
class Assignment:
    instructions: str
    request: str
    address: "Address"
    space: "Workspace"
    shell: bool  # whether its own shell and file tools are on
    spec: "ModelSpec | None"

    @property
    def model(self) -> "ModelSpec":
        assert self.spec
        return self.spec

    @property
    def key(self) -> str:
        return find_key(self.model.provider) or NO_KEY

    @property
    def effort(self) -> str:
        return self.model.common_settings.reasoning_effort or ""


@dataclass(frozen=True)
class Launch:
    arguments: Sequence[str]
    stdin: str
    environment: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class OwnCall:
    tool: str
    arguments: Any
    output: str


Note = ModelTurn | OwnCall


class Cli(ABC):
    """An instance follows one attempt."""

    name: ClassVar[str]  # after --agent
    program: ClassVar[str]
    package: ClassVar[str]  # on npm, at the version that is tested
    megabytes: ClassVar[int]  # of memory, at its peak
    providers: ClassVar[Sequence[Provider]]
    settings: ClassVar[Sequence[str]] = ()  # the model settings that it can pass on
    retrying: ClassVar[re.Pattern[str] | None] = None  # finds, on stderr, why its provider failed
    session_key: ClassVar[str] = "session_id"  # under which its events name its conversation

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.session = ""
        self.reply: str | None = None  # None until it has come to the end of its turn
        self.cut_off = False  # whether its latest response ran out of tokens
        self.looping = False  # whether it stopped its model for repeating itself
        self.failure = ""  # of its provider, unless it has got past that since
        self.begun: dict[str, OwnCall] = {}  # by id: own calls that have no result yet
        self._said = ""  # since its last call

    @classmethod
    def would_ignore(cls, spec: "ModelSpec") -> str:
        """What it would silently do in place of what `spec` asks, if anything."""
        return ""

    @abstractmethod
    def launch(self) -> Launch:
        """Write its configuration into its home."""

    def resume(self, first: Launch, message: str) -> Launch:
        """Go on with its conversation, in the same home."""
        self.reply, self.failure, self.begun, self._said = None, "", {}, ""
        return replace(first, arguments=self.resuming(first.arguments), stdin=message)

    def resuming(self, arguments: Sequence[str]) -> Sequence[str]:
        return ["--resume", self.session, *arguments]

    def read(self, event: dict[str, Any]) -> Iterator[Note]:
        """Take in one line of its JSON output."""
        return iter(())

    def hear(self, line: str) -> Iterator[Note]:
        try:
            event = json.loads(line, parse_constant=str)
        except (ValueError, RecursionError):
            return
        if isinstance(event, dict):
            self.session = self.session or str(event.get(self.session_key, ""))
            yield from self.read(event)

    def ended(self, call_id: str, output: str) -> Iterator[OwnCall]:
        if call := self.begun.pop(call_id, None):
            yield OwnCall(call.tool, call.arguments, output)

    def is_served(self, tool: str, form: str) -> bool:
        """Whether a tool is one of barc's, which the server logs. `form` is how this CLI starts such a name."""
        return tool.startswith(tuple(form.format(service) for service in self.assignment.address.services))
