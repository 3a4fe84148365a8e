"""`barc relay`: list, show and answer the requests of a `relay:DIR` model."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from barc.errors import BarcError

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Answer for a relay:DIR model, from a shell.")

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder that relay:DIR names.")]
Id = Annotated[str, typer.Argument(metavar="ID", help="A request's id, or enough of its start.")]


@app.command("list")
def list_(
    folder: Folder,
    answered: Annotated[bool, typer.Option("--all", help="Answered requests too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the waiting requests, oldest first: id, state, kind, conversation, and how the prompt begins."""
    from barc.models.relay import is_answered, list_requests
    from barc.report.text import printable

    rows = [
        {
            "id": name,
            "state": "answered" if answered and is_answered(folder, name) else "waiting",
            "kind": request.kind,
            "conversation": request.conversation,
            "prompt": " ".join(request.messages[0].text.split())[:60],
        }
        for name, request in list_requests(folder, answered=answered).items()
    ]
    if as_json:
        print(json.dumps(rows))
    elif rows:
        print(printable("\n".join("  ".join(row.values()) for row in rows)))
    else:
        print("No request is waiting.", file=sys.stderr)


@app.command()
def show(
    folder: Folder,
    name: Id,
    new: Annotated[bool, typer.Option("--new", help="Only what followed the conversation's last answer.")] = False,
) -> None:
    """Print a request, and how to answer it."""
    from barc.models.relay import show_request
    from barc.report.text import printable

    print(printable(show_request(folder, name, only_new=new)))


@app.command()
def answer(
    folder: Folder,
    name: Id,
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="By default, standard input.")] = None,
    file: Annotated[Path | None, typer.Option(help="Read the answer from this file.")] = None,
) -> None:
    """Answer a request. An answer that does not fit is refused at once, and the request goes on waiting."""
    from barc.models.relay import answer_request

    if text is not None and file is not None:
        raise BarcError("Give the answer as TEXT or with --file, not both.")
    if text is None or text == "-":
        try:
            text = (file.read_bytes() if file else sys.stdin.buffer.read()).decode("utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise BarcError(f"{file or 'standard input'}: cannot be read as UTF-8 text: {error}") from None
    print(f"Answered {answer_request(folder, name, text)}.", file=sys.stderr)
