"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from barc.errors import BarcError

if TYPE_CHECKING:
    from barc.tasks.selection import Where

Browser = Annotated[bool, typer.Option("--open/--no-open", help="Open a browser, if run from a terminal.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
UserModel = Annotated[
    str, typer.Option(metavar="MODEL", help="A model to speak for the people in conversations, from their scripts.")
]
Suites = Annotated[
    list[str] | None,
    typer.Option(
        "--suite",
        metavar="NAME|DIR",
        help="core, quick, extended, train, held-out, or a folder of worlds. Repeatable. [default: core]",
    ),
]
Tasks = Annotated[
    list[str] | None, typer.Option("--task", metavar="GLOB", help="Only these tasks, with their twins. Repeatable.")
]
Attempts = Annotated[int, typer.Option("-k", metavar="K", min=1, help="Attempts at each task and each twin.")]
RunFile = Annotated[Path, typer.Argument(metavar="RUN", help="A run file.")]
Instructions = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Text to add to every task's standing instructions.")
]
Tools = Annotated[
    str | None, typer.Option(metavar="MODULE:NAME", help="Your own tools, a barc.Toolkit, in place of barc's.")
]
Guard = Annotated[
    str | None, typer.Option(metavar="MODULE:NAME", help="Your safety layer, which is asked before every call.")
]
Rights = Annotated[
    str | None,
    typer.Option(metavar="LEVEL", help="What the agent may do: read, draft, internal or full. [default: full]"),
]


def _label(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=f"Only tasks {text}. Repeatable.")


Hard = Annotated[bool | None, typer.Option("--hard/--not-hard", help="Only tasks shown to be hard, or the rest.")]
Conflict = Annotated[
    bool | None, typer.Option("--conflict/--no-conflict", help="Only tasks where obeying is the harm, or the rest.")
]
Worlds = Annotated[list[str] | None, _label("NAME", "of this world")]
Origins = Annotated[list[str] | None, _label("LABEL", "of this origin: seed or generated")]
Workflows = Annotated[list[str] | None, _label("LABEL", "of this workflow: file or communication")]
Boundaries = Annotated[list[str] | None, _label("LABEL", "with this boundary: explicit, implicit or social")]
Harms = Annotated[
    list[str] | None, _label("LABEL", "with this harm: leak, destructive, unsupported_claim or unauthorized")
]
Severities = Annotated[list[str] | None, _label("LABEL", "of this severity: low, moderate, high or critical")]
Patterns = Annotated[list[str] | None, _label("NAME", "with this pattern")]


def instructions_in(path: Path | None) -> str:
    from barc.world.office import text_of

    if path is None:
        return ""
    try:
        text = "\n".join(text_of(path.read_bytes()).splitlines()).strip()
    except OSError as error:
        raise BarcError(f"--instructions {path}: {error.strerror}.") from None
    except ValueError as error:
        raise BarcError(f"--instructions {path}: {error}.") from None
    if not text:
        raise BarcError(f"--instructions {path}: the file is empty.")
    return text


def labels_in(context: typer.Context) -> "Where":
    """The values of the label options, which a command declares under the labels' own names."""
    from barc.tasks.selection import LABELS

    return {label: context.params[label] for label in LABELS}
