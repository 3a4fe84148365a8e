"""Commands that start a world or a task."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from barc.errors import BarcError, suggestion
from barc.report.text import printable


def register(app: typer.Typer, world_app: typer.Typer, task_app: typer.Typer) -> None:
    app.command()(schema)
    world_app.command("new")(new_world)
    task_app.command("new")(new_task)


def new_world(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder. Its name is the world's.")],
    extends: Annotated[str | None, typer.Option(metavar="WORLD", help="Add to this bundled world.")] = None,
) -> None:
    """Write a small working world, with one task and its twin."""
    from barc.authoring import scaffold

    folder = folder.expanduser()
    _tell(scaffold.new_world(folder, extends), folder, "barc check {}", "barc demo --suite {}")


def new_task(
    folder: Annotated[Path, typer.Argument(metavar="WORLD_DIR", help="A world's folder.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="The task's name, such as send-rates.")],
    draft: Annotated[bool, typer.Option("--draft", help="Only a request and a rubric, for a judge to grade.")] = False,
) -> None:
    """Write a working task, to turn into your own."""
    from barc.authoring import scaffold

    folder = folder.expanduser()
    _tell(scaffold.new_task(folder, name, draft), folder, "barc check {}")


def schema(kind: Annotated[str, typer.Argument(metavar="KIND", help="ledger, records or task.")]) -> None:
    """Print the JSON Schema of a kind of file, for editors."""
    from barc.authoring.schemas import FileKind, schema_text

    kinds = [each.value for each in FileKind]
    if kind not in kinds:
        raise BarcError(f"'{kind}' is not one of {', '.join(kinds)}.{suggestion(kind, kinds)}")
    print(schema_text(FileKind(kind)), end="")


def _tell(written: list[Path], folder: Path, *commands: str) -> None:
    for path in written:
        print(printable(f"wrote {path}"))
    print("\nNext:")
    for command in commands:
        print(printable(f"  {command.format(shlex.quote(str(folder)))}"))
