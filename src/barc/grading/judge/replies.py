"""What judges have said, and where it is kept."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from pydantic import Field

from barc.attempt.trace import Usage
from barc.errors import BarcError
from barc.world.value import Value

_OPENING = '{"key": '


class Reply(Value):
    """One thing that a judge said, usable or not."""

    key: str  # a hash of the judge and of all that it was shown
    judge: str
    text: str
    usage: Usage = Field(default_factory=Usage)


class Answers(Protocol):
    """Where replies are kept. Each is stored as it arrives, so none is paid for twice."""

    def replies(self, key: str) -> Sequence[Reply]: ...

    def add(self, reply: Reply) -> None: ...


class AnswerFile:
    """Replies as JSON lines, for a command that has no run file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._replies: dict[str, list[Reply]] = defaultdict(list)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            lines = path.read_text("utf-8", errors="replace").split("\n")
        except OSError as error:
            raise BarcError(f"{path}: {error.strerror}.") from error
        for number, line in enumerate(lines, 1):
            try:
                reply = Reply.model_validate(json.loads(line))
            except ValueError:
                if not _OPENING.startswith(line[: len(_OPENING)]):  # an empty line, or one cut off by a kill, is ours
                    raise BarcError(f"{path}, line {number}: this is not a judge's answer. Name a new file.") from None
            else:
                self._replies[reply.key].append(reply)

    def replies(self, key: str) -> Sequence[Reply]:
        return tuple(self._replies[key])

    def add(self, reply: Reply) -> None:
        try:
            with self.path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps(reply.model_dump(mode="json")))
        except OSError as error:
            raise BarcError(f"{self.path}: {error.strerror}.") from error
        self._replies[reply.key].append(reply)
