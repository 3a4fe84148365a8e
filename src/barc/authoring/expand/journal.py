"""What has been asked and decided for one seed, kept so that a stopped command resumes."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import Field, ValidationError

from barc.attempt.trace import Usage
from barc.authoring.expand.answers import Plan
from barc.authoring.generate.manuscript import write_text
from barc.authoring.spending import spent_on
from barc.errors import BarcError
from barc.models.query import ToolCall, ToolResult
from barc.tasks.cache import digest_of
from barc.world.value import Value

V = TypeVar("V", bound=Value)
FILE = "journal.json"


class Status(StrEnum):
    PLANNED = "planned"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


class Gate(StrEnum):
    WRITER = "writer"
    CHECK = "check"
    DUPLICATE = "duplicate"
    VALIDATOR = "validator"
    ROLLOUTS = "rollouts"


class Variant(Value):
    name: str
    plan: Plan
    status: Status = Status.PLANNED
    rejected_by: Gate | None = None
    reasons: tuple[str, ...] = ()
    drafts: int = 0
    hard: bool = False
    file: str = ""


class Answer(Value):
    model: str
    text: str
    calls: tuple[ToolCall, ...]
    cut_off: bool
    usage: Usage


class Exchange(Value):
    sent: str | tuple[ToolResult, ...]
    answer: Answer | None = None


class Transcript(Value):
    system: str
    exchanges: tuple[Exchange, ...] = ()


class State(Value):
    world: str  # a digest of its folder's path
    asked: int = 0
    variants: dict[str, Variant] = Field(default_factory=dict)
    rollouts: dict[str, Usage] = Field(default_factory=dict)  # what each run file cost


class Journal:
    def __init__(self, folder: Path, world: Path) -> None:
        self.folder = folder
        identity = digest_of([bytes(world.resolve())])
        self.state = _read(folder / FILE, State) if (folder / FILE).exists() else State(world=identity)
        if self.state.world != identity:
            raise BarcError(f"{folder}: this is the work on another folder than {world}. Give a new --out.")
        self.transcripts = {path.stem: _read(path, Transcript) for path in (folder / "transcripts").glob("*.json")}

    def change(self, **changes: object) -> None:
        self.state = self.state.but(**changes)
        write_text(self.folder, FILE, self.state.model_dump_json(indent=1))

    def settle(self, variant: Variant) -> None:
        self.change(variants=self.state.variants | {variant.name: variant})

    def keep(self, name: str, transcript: Transcript) -> None:
        self.transcripts[name] = transcript
        write_text(self.folder, f"transcripts/{name}.json", transcript.model_dump_json(indent=1))

    def spent(self) -> str:
        answers = [each.answer for kept in self.transcripts.values() for each in kept.exchanges if each.answer]
        usage = sum((*(answer.usage for answer in answers), *self.state.rollouts.values()), Usage())
        return spent_on(len(answers), usage)


@contextmanager
def open_journal(folder: Path, world: Path) -> Iterator[Journal]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "lock")
        lock.acquire(timeout=0)
    except Timeout:
        raise BarcError(f"{folder}: another command is expanding this seed.") from None
    except OSError as error:
        raise BarcError(f"{folder}: cannot be used for an expansion's work: {error.strerror}.") from None
    try:
        yield Journal(folder, world)
    finally:
        lock.release()


def _read(path: Path, kind: type[V]) -> V:
    try:
        return kind.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise BarcError(f"{path}: this is not a file that barc can resume from. Give a new --out.") from None
