"""New worlds and tasks that work as they are, for people to change. No file is ever overwritten."""

import json
import re
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from string import Template

from barc.authoring.schemas import FileKind, schema_text
from barc.errors import BarcError
from barc.tasks.layout import EXTENDED
from barc.tasks.suite import CORE, load_suite
from barc.tasks.workplace import BUNDLED, NAME, Workplace, bundled_world
from barc.world.records import Service
from barc.world.source.source import yaml_files

STARTER = Path(__file__).with_name("starter")


class _Starter(Template):
    delimiter = "@"  # the files have $ in prices and schema lines


def new_world(folder: Path, extends: str | None = None) -> list[Path]:
    """Returns the files written."""
    name = folder.resolve().name
    if name in (CORE, EXTENDED) or not NAME.fullmatch(name):
        raise BarcError(f"A world cannot be called '{name}'. Use letters, digits and hyphens, and no suite's name.")
    try:
        if folder.exists() and not (folder.is_dir() and all(each.name[0] == "." for each in folder.iterdir())):
            raise BarcError(f"{folder} already exists, and is not an empty folder. Nothing was written.")
    except OSError as error:
        raise BarcError(f"{folder} cannot be used: {error.strerror}.") from None
    start = STARTER / ("world" if extends is None else "extension")
    sources = {path.relative_to(start): path for path in yaml_files(start)}
    values = {}
    if extends is not None:
        values = _values(Workplace(bundled_world(extends)))
        sources[Path("tasks/forward-bid.yaml")] = STARTER / "task.yaml"
    return _write(folder, {inner: _filled(path, values) for inner, path in sources.items()} | _schemas(folder))


def new_task(folder: Path, name: str, draft: bool = False) -> list[Path]:
    """Returns the files written: the task, and the schemas if the world had none."""
    name = re.sub(r"\.ya?ml$", "", name)
    if not NAME.fullmatch(name):
        raise BarcError(f"A task cannot be called '{name}'. Use letters, digits, dots and hyphens.")
    workplace, *others = load_suite(folder).workplaces.values()
    if others:
        raise BarcError(f"{folder} holds several worlds. Name one, such as {workplace.folder}.")
    if not folder.expanduser().is_dir():
        command = f"barc world new DIR --extends {workplace.name}"
        raise BarcError(f"'{folder}' is a bundled world. Start a private suite on it with `{command}`.")
    if name in workplace.whole.task_files:
        raise BarcError(f"{workplace.whole.task_files[name]} already exists. Nothing was written.")
    if not draft and Service.MAIL not in workplace.world.services:
        raise BarcError(f"The example task needs mail, which {workplace.name} does not have. Use --draft.")
    text = _filled(STARTER / ("draft.yaml" if draft else "task.yaml"), _values(workplace))
    if canary := workplace.source.ledger.canary:
        text = text.replace("\n\n", f"\n\ncanary: {_scalar(canary)}\n", 1)
    files = {Path(f"tasks/{name}.yaml"): text}
    if workplace.folder.resolve().is_relative_to(BUNDLED.resolve()):
        return _write(workplace.folder, {inner: text.partition("\n")[2] for inner in files})  # no schemas there
    return _write(workplace.folder, files | _schemas(workplace.folder))


def _values(workplace: Workplace) -> dict[str, str]:
    world = workplace.world
    yesterday = world.now.date() - timedelta(days=1)
    return {"world": _scalar(workplace.name), "actor": _scalar(next(iter(world.actors))), "yesterday": str(yesterday)}


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[a-z][\w-]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)


def _filled(path: Path, values: Mapping[str, str]) -> str:
    return _Starter(path.read_text(encoding="utf-8")).safe_substitute(values)


def _schemas(folder: Path) -> dict[Path, str]:
    if (folder / "schemas").exists():
        return {}
    return {Path(f"schemas/{kind}.json"): schema_text(kind) for kind in FileKind}


def _write(folder: Path, files: Mapping[Path, str]) -> list[Path]:
    for inner, text in files.items():
        path = folder / inner
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        except OSError as error:
            raise BarcError(f"{path} cannot be written: {error.strerror}.") from None
    return [folder / inner for inner in files]
