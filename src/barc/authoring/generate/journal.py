"""What has been asked and done so far, kept in the world's folder so that a stopped command resumes."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import Field, ValidationError

from barc.attempt.trace import Usage
from barc.authoring.generate.answers import Batch, Finding
from barc.authoring.generate.manuscript import Files, write_text
from barc.authoring.generate.order import Order
from barc.authoring.spending import spent_on
from barc.errors import BarcError
from barc.world.value import Value

HOME = ".generate"
FILE = f"{HOME}/journal.json"


class Stage(StrEnum):
    LEDGER = "ledger"
    PLAN = "plan"
    WRITE = "write"
    REVIEW = "review"
    REPAIR = "repair"


class Reply(Value):
    stage: Stage
    model: str
    text: str
    cut_off: bool
    usage: Usage


class Step(Value):
    """The outcome of a step whose changes are in the world's files."""

    batches: dict[str, Batch] = Field(default_factory=dict)  # by file
    found: tuple[Finding, ...] = ()
    left: tuple[Finding, ...] = ()  # for a person
    edits: int = 0
    read: dict[str, str] = Field(default_factory=dict)  # a digest of each file that was reviewed


class State(Value):
    brief: str
    ledger: str
    replies: dict[str, tuple[Reply, ...]] = Field(default_factory=dict)  # each try, by request
    steps: dict[str, Step] = Field(default_factory=dict)
    unsaved: dict[str, str] = Field(default_factory=dict)


class Journal:
    def __init__(self, folder: Path, state: State) -> None:
        self.folder = folder
        self.state = state
        self._save_files()

    @property
    def replies(self) -> list[Reply]:
        return [reply for tries in self.state.replies.values() for reply in tries]

    def spent(self) -> str:
        return spent_on(len(self.replies), sum((reply.usage for reply in self.replies), Usage()))

    def add_reply(self, request: str, reply: Reply) -> None:
        self._change(replies=self.state.replies | {request: (*self.state.replies.get(request, ()), reply)})

    def finish(self, name: str, step: Step, changed: Files) -> Step:
        """The files go into the journal first, so that a stop between two of them neither loses nor repeats an edit."""
        self._change(steps=self.state.steps | {name: step}, unsaved=dict(changed))
        self._save_files()
        return step

    def _save_files(self) -> None:
        for name, text in self.state.unsaved.items():
            write_text(self.folder, name, text)
        self._change(unsaved={})

    def _change(self, **changes: object) -> None:
        self.state = self.state.but(**changes)
        write_text(self.folder, FILE, self.state.model_dump_json(indent=1))


@contextmanager
def open_journal(folder: Path, order: Order) -> Iterator[Journal]:
    try:
        if folder.exists() and not (folder / HOME).is_dir() and any(folder.iterdir()):
            raise BarcError(f"{folder}: this folder holds other files. Give --out a new or empty one.")
        (folder / HOME).mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / HOME / "lock")
        lock.acquire(timeout=0)
    except Timeout:
        raise BarcError(f"{folder}: another command is writing this world.") from None
    except OSError as error:
        raise BarcError(f"{folder}: cannot be used as a world's folder: {error.strerror}.") from None
    try:
        yield Journal(folder, _state(folder / FILE, order))
    finally:
        lock.release()


def _state(path: Path, order: Order) -> State:
    try:
        state = State.model_validate_json(path.read_bytes()) if path.exists() else None
    except (OSError, ValidationError):
        raise BarcError(f"{path}: this is not a journal that barc can read. Give --out a new folder.") from None
    if state is None or not (state.replies or state.steps):
        return State(brief=order.brief, ledger=order.ledger)
    if (state.brief, state.ledger) != (order.brief, order.ledger):
        raise BarcError(f"{path}: this world was begun with another brief or ledger. Give those, or a new --out.")
    return state
