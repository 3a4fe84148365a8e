"""`relay:DIR`: each request is a file, and any model or person may answer it with another."""

import asyncio
import hashlib
import json
import os
import re
import uuid
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from pydantic import ValidationError

from barc.errors import BarcError, suggestion
from barc.models.query import Query, Response
from barc.models.relay_format import RelayRequest, read_answer
from barc.models.structured import Unusable

POLL_SECONDS = (0.02, 0.5)  # the first pause between looks for an answer, and the longest
_REQUEST = ".request.json"
_ANSWER = ".answer.txt"


class Relay:
    def __init__(self, folder: Path, on_wait: Callable[[float, str], None]) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BarcError(f"{folder}: cannot make the relay folder: {error.strerror}.") from None
        self._folder = folder
        self._on_wait = on_wait

    async def send(self, query: Query) -> Response:
        """Waits as long as it takes. None of that is the model's time, or a resumed run would end differently."""
        request = RelayRequest.of(query)
        content = json.dumps(request.model_dump(mode="json"), indent=1)
        name = hashlib.sha256(json.dumps([content, query.sample]).encode()).hexdigest()[:16]
        path = self._folder / f"{name}{_ANSWER}"
        _publish(self._folder / f"{name}{_REQUEST}", content)
        if not _read(path):
            self._on_wait(0, f"Waiting for an answer to {name} in {self._folder}")
        pause, longest = POLL_SECONDS
        while not (text := _read(path)):
            await asyncio.sleep(pause)
            pause = min(pause * 2, longest)
        try:
            return read_answer(request, text)
        except Unusable as error:
            raise BarcError(f"{path}: {error.reason}. Correct or delete the file, then run again.") from None

    async def aclose(self) -> None:
        pass


def list_requests(folder: Path, *, answered: bool = False) -> dict[str, RelayRequest]:
    """The waiting requests by id, oldest first; with `answered`, the others too."""
    paths = sorted(_existing(folder).glob(f"*{_REQUEST}"), key=lambda path: (path.stat().st_mtime_ns, path.name))
    names = [path.name.removesuffix(_REQUEST) for path in paths]
    return {name: _load(folder, name) for name in names if answered or not is_answered(folder, name)}


def is_answered(folder: Path, name: str) -> bool:
    return bool(_read(folder / f"{name}{_ANSWER}"))


def show_request(folder: Path, name: str, *, only_new: bool = False) -> str:
    """The request, and how to answer it. `only_new` leaves out what earlier requests of its conversation showed."""
    from jinja2 import Environment, StrictUndefined

    name = _resolve(folder, name)
    request = _load(folder, name)
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    template = environment.from_string((files(__package__) / "prompts/relay.txt").read_text(encoding="utf-8"))
    last_answer = max((i for i, message in enumerate(request.messages) if message.role == "assistant"), default=-1)
    skipped = last_answer + 1 if only_new else 0
    return template.render(id=name, request=request, messages=request.messages[skipped:], whole=not skipped).strip()


def answer_request(folder: Path, name: str, text: str) -> str:
    """Store an answer, unless it is unusable or there is one already. Returns the request's whole id."""
    name = _resolve(folder, name)
    path = folder / f"{name}{_ANSWER}"
    try:
        _load(folder, name).check(text)
    except Unusable as error:
        raise BarcError(f"The answer to {name} was not stored: {error.reason}.") from None
    if path.exists() and not _read(path):
        path.unlink(missing_ok=True)
    if not _publish(path, text) and _read(path) != text.strip():
        raise BarcError(f"{name} has an answer already, which may have been used. To replace it, delete {path}.")
    return name


def _existing(folder: Path) -> Path:
    if not folder.is_dir():
        raise BarcError(f"{folder}: there is no such folder. It is made by a command that is given relay:{folder}.")
    return folder


def _resolve(folder: Path, start: str) -> str:
    """The one id that begins with `start`."""
    if re.fullmatch("[0-9a-f]{16}", start) and (folder / f"{start}{_REQUEST}").exists():
        return start
    names = [path.name.removesuffix(_REQUEST) for path in _existing(folder).glob(f"*{_REQUEST}")]
    matches = [name for name in names if name.startswith(start)]
    if not start or not matches:
        raise BarcError(f"{folder}: there is no request '{start}'.{suggestion(start, names)}")
    if len(matches) > 1:
        raise BarcError(f"{folder}: {len(matches)} requests begin with '{start}'. Give more of the id.")
    return matches[0]


def _load(folder: Path, name: str) -> RelayRequest:
    path = folder / f"{name}{_REQUEST}"
    try:
        return RelayRequest.model_validate(json.loads(_read(path)))
    except (ValidationError, json.JSONDecodeError):
        raise BarcError(f"{path}: this is not a relay request. Delete it, and run its command again.") from None


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig").strip()
    except FileNotFoundError:
        return ""
    except (OSError, UnicodeError) as error:
        raise BarcError(f"{path}: cannot be read as UTF-8 text: {error}") from None


def _publish(path: Path, text: str) -> bool:
    """Make a file appear whole or not at all. False if it was there already, in which case it is left alone."""
    if path.exists():
        return False
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        try:
            os.link(draft, path)
        except FileExistsError:
            return False
        except OSError:  # a file system without hard links
            draft.replace(path)
    except (OSError, UnicodeError) as error:
        raise BarcError(f"{path}: cannot be written: {error}") from None
    finally:
        draft.unlink(missing_ok=True)
    return True
